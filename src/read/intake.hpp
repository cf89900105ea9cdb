// Stands before the reader of classic puzzles, and takes what is for other sizes and rules.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "read/text/variant_options.hpp"
#include "variant/plain/sized_scanner.hpp"

namespace nonet::formats {

using text::VariantOptions;

// Whether a text, such as an argument, is a link or f-puzzles JSON.
bool is_link_or_fpuzzles(std::string_view text);

// The same, or else cells and nothing but cells, if a size was stated.
bool is_meant_as_variant(std::string_view text, int size);

class Intake {
 public:
  using Sink = variant::SizedScanner::Sink;

  Intake(VariantOptions options, Sink sink);
  Intake(const Intake&) = delete;
  Intake& operator=(const Intake&) = delete;

  // Whether a line or a JSON value is for this, and not for the classic reader.
  [[nodiscard]] bool wants_line(std::string_view line) const;
  [[nodiscard]] bool wants_json(std::string_view json) const;
  void read_line(std::uint64_t number, std::string_view line);
  void read_json(std::uint64_t number, std::string_view json);

  // Hands on a record of the classic reader, with the rules that the options add.
  void pass(const text::Record& record);
  // Whether `pass` changes nothing and plain lines are not wanted, so that they may go round it.
  [[nodiscard]] bool idle() const { return options_.size == 0 && !takes_classic(); }

  [[nodiscard]] bool row_is_due() const { return scanner_.row_is_due(); }
  void finish() { scanner_.finish(); }

 private:
  [[nodiscard]] bool sized() const { return options_.size != 0 && options_.size != 9; }
  [[nodiscard]] bool takes_classic() const {
    return !options_.rules.empty() || options_.take == VariantOptions::Take::all;
  }
  void read_link(std::uint64_t number, std::string_view text);
  void read_sized_json(std::uint64_t number, std::string_view json);
  void hand_out(text::Record record, variant::Posed& posed, std::optional<std::string> fault);

  const VariantOptions options_;
  Sink sink_;
  variant::SizedScanner scanner_;
};

}  // namespace nonet::formats
