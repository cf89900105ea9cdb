// Where a job's results go, beside jobs::Rows and write::Report.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "write/result.hpp"

namespace nonet::python {

// Writes into arrays that start as zeros. Any of them may be empty.
class Arrays : public write::Results {
 public:
  struct Places {
    std::span<std::uint8_t> grids;
    std::span<std::uint64_t> numbers;
    std::span<std::uint8_t> verdicts;  // One more than the `Verdict`, so that 0 is unknown.
    std::size_t copies = 1;            // The results for each puzzle.
  };

  void restart(const Places& places) { places_ = places; }

  void add(const Item& item, const write::Result& result) override {
    const auto* const grid = std::get_if<write::Cells>(&result.shown);
    if (!places_.numbers.empty() && result.values.size() > 0) {
      const auto* const number = std::get_if<std::uint64_t>(result.values.begin());
      if (number == nullptr)
        throw std::overflow_error("a count does not fit in an array; give the puzzles as a list");
      places_.numbers[item.index()] = *number;
    }
    put(item, grid != nullptr ? *grid : write::Cells(), result.verdict);
  }
  void add_word(const Item& item, std::string_view word) override {
    put(item, {}, word == unique_ ? std::optional(Verdict::unique) : std::nullopt);
  }
  void add_grid(const Item& item, write::Cells grid, std::optional<Verdict> verdict) override {
    put(item, grid, verdict);
  }
  void warn(const Item& /*item*/, std::string_view /*message*/) override {}

  Status status = Status::ok;

 private:
  void put(const Item& item, write::Cells grid, std::optional<Verdict> verdict) {
    const std::size_t i = item.index() * places_.copies + copy_;
    if (++copy_ == places_.copies) copy_ = 0;
    if (verdict && i < places_.verdicts.size())
      places_.verdicts[i] = 1 + static_cast<int>(*verdict);
    const std::size_t size = grid.digits.size();
    if ((i + 1) * size <= places_.grids.size()) {
      std::ranges::copy(grid.digits, places_.grids.data() + i * size);
    }
  }

  const std::string_view unique_ = name(Verdict::unique);
  Places places_;
  std::size_t copy_ = 0;
};

// What Python turns into a warning or an exception.
struct Notice {
  enum class Kind : std::uint8_t { warning, gave_up, bad_input };

  std::uint64_t index;
  Kind kind;
  std::string message;
};

// Any kind of results, with their notices.
template <class Base>
class Noticing final : public Base {
 public:
  void add(const Item& item, const write::Result& result) override {
    if (result.outcome == Status::error) {
      note(item, Notice::Kind::bad_input, result.message);
    } else if (result.outcome == Status::unmet && is_unfinished(result.status)) {
      note(item, Notice::Kind::gave_up, result.message);
    }
    own_message_ = result.message;
    Base::add(item, result);
    own_message_ = {};
    note_refusal();
  }

  void warn(const Item& item, std::string_view message) override {
    if (message != own_message_) note(item, Notice::Kind::warning, message);
    Base::warn(item, message);
  }

  std::vector<Notice> take_notices() {
    note_refusal();
    return std::exchange(notices_, {});
  }

 private:
  // A layout that cannot hold a result says why with `warn`, and then sets the status.
  void note_refusal() {
    if (std::exchange(this->status, Status::ok) == Status::error && !notices_.empty()) {
      notices_.back().kind = Notice::Kind::bad_input;
    }
  }

  static bool is_unfinished(std::string_view word) {
    return word == placeholder(Kind::gave_up) || word == "stalled";
  }

  void note(const Item& item, Notice::Kind kind, std::string_view message) {
    notices_.push_back({item.index(), kind, std::string(message)});
  }

  std::vector<Notice> notices_;
  std::string_view own_message_;  // A report passes this on to `warn`.
};

}  // namespace nonet::python
