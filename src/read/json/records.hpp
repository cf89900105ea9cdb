// Turns JSON values, as a `JsonSplitter` cuts them, into records.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "read/json/search.hpp"
#include "read/text/scanner.hpp"

namespace nonet::read {

class JsonRecords {
 public:
  JsonRecords(const Options& options, Scanner& scanner) : options_(options), scanner_(scanner) {}

  // Hands out the records of a value that starts at `line`, and is written as `json`.
  void read(const Json& value, std::string_view json, std::uint64_t line, const JsonPlace& place);
  void refuse(std::uint64_t line, std::string why);

  // Says that the next values are the parts of one that is read piece by piece: a member of a large
  // object, which may hold the solutions of the member before it, or else a new document.
  void begin_member();
  void begin_document();
  [[nodiscard]] bool member_has_records() const { return member_has_records_; }

  [[nodiscard]] bool is_row(const Json& array, bool in_list) const {
    return search_.is_row(array, in_list);
  }
  // Whether any record so far was only a part of a document, so that copies of records are not one.
  [[nodiscard]] bool took_apart() const { return took_apart_; }

 private:
  void read_record(const JsonRecord& parts, Record& record) const;
  void read_columns(const JsonRecord& parts, Record& record) const;
  bool is_in_member_of_solutions(const JsonRecord& parts, const Record& record);

  const Options& options_;
  Scanner& scanner_;
  JsonSearch search_{options_};

  bool in_pieces_ = false;
  bool took_apart_ = false;
  bool member_has_records_ = false;
  bool member_has_solutions_ = false;
  Digits first_puzzle_;  // Of the last member that had puzzles.
};

}  // namespace nonet::read
