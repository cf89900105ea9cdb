// The results for some consecutive records, written in the format of a `Document`.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "write/document.hpp"
#include "write/text_buffer.hpp"

namespace nonet::write {

// The messages that are shown in one run; the rest are only counted.
inline constexpr std::size_t kMostMessages = 20;

class Report : public Results {
 public:
  void restart(const Document& document);

  void add(const Item& item, const Result& result) override;
  void add_word(const Item& item, std::string_view word) override;
  void warn(const Item& item, std::string_view message) override;
  char* room_for_lines(const Batch& batch) override;
  void keep_lines(const Batch& batch) override;
  void divide(std::string_view line) override;
  void copy(std::string_view lines) override;
  void tally(std::string_view name, std::uint64_t amount) override { tallies[name] += amount; }

  TextBuffer text;
  std::vector<Card> cards;
  std::optional<Spacing> first;
  Spacing last = Spacing::none;
  std::vector<std::string> messages;  // The first few, as "FILE:LINE: message".
  std::uint64_t message_count = 0;
  Status status = Status::ok;
  std::map<std::string_view, std::uint64_t> tallies;

 private:
  void add_piece(Spacing spacing, std::string_view piece);
  void add_row(const Item& item, const Result& result);
  void add_kept_row(const Item& item, const Result& result);
  void add_card(const Item& item, const Result& result);
  void add_to_page(const Item& item, const Result& result);
  void add_text(const Item& item, const Result& result);

  const Document* document_ = nullptr;
  Format format_ = Format::automatic;
  std::vector<Value> values_;  // Room for one row.
  std::string piece_;          // Room for one result.
};

}  // namespace nonet::write
