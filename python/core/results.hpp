// Where a job's results go, beside jobs::Rows and write::Report.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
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
    const std::size_t i = item.index() * places_.copies + copy_;
    if (++copy_ == places_.copies) copy_ = 0;
    if (const auto* cells = std::get_if<write::Cells>(&result.shown)) {
      const std::size_t size = cells->digits.size();
      if ((i + 1) * size <= places_.grids.size()) {
        std::ranges::copy(cells->digits, &places_.grids[i * size]);
      }
    }
    if (i < places_.numbers.size() && result.values.size() > 0) {
      places_.numbers[i] = std::get<std::uint64_t>(*result.values.begin());
    }
    if (i < places_.verdicts.size() && (result.verdict || result.status == name(Verdict::unique))) {
      places_.verdicts[i] = 1 + static_cast<int>(result.verdict.value_or(Verdict::unique));
    }
  }
  void warn(const Item& /*item*/, std::string_view /*message*/) override {}

  Status status = Status::ok;

 private:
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
    this->status = Status::ok;
    Base::add(item, result);
    own_message_ = {};
    // A layout that cannot hold the result has said so with a warning.
    if (this->status == Status::error && !notices.empty()) {
      notices.back().kind = Notice::Kind::bad_input;
    }
  }

  void warn(const Item& item, std::string_view message) override {
    if (message != own_message_) note(item, Notice::Kind::warning, message);
    Base::warn(item, message);
  }

  std::vector<Notice> notices;

 private:
  static bool is_unfinished(std::string_view word) {
    return word == placeholder(Kind::gave_up) || word == "stalled";
  }

  void note(const Item& item, Notice::Kind kind, std::string_view message) {
    notices.push_back({item.index(), kind, std::string(message)});
  }

  std::string_view own_message_;  // A report passes this on to `warn`.
};

}  // namespace nonet::python
