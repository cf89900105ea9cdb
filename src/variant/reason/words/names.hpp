// What the cells, digits, houses and clues of one puzzle are called.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "variant/reason/rulebook.hpp"

namespace nonet::reason {

Cells cells_of(std::span<const Candidate> candidates);
Mask digits_of(std::span<const Candidate> candidates);
std::string capitalised(std::string text);

class Names {
 public:
  // `written` has each digit's symbol, or is empty for 1 to 9 and then A, B, C...
  explicit Names(const Rulebook& rules, std::vector<std::string> written = {});

  [[nodiscard]] std::string cell(int cell) const { return variant::name_of(cell, book.size); }
  [[nodiscard]] std::string cells(const Cells& cells, std::string_view conjunction = "and") const;
  [[nodiscard]] const std::string& digit(int digit) const { return symbols[digit - 1]; }
  [[nodiscard]] std::string digits(Mask digits, std::string_view conjunction = "or") const;
  // "row 4", "the region at r1c4" or "the rising diagonal".
  [[nodiscard]] std::string house(int house) const;
  // "rows 4 and 7", or "row 4 and box 6".
  [[nodiscard]] std::string houses(std::span<const int> houses) const;
  // "the 15 cage at r1c1", or "the non-consecutive rule".
  [[nodiscard]] std::string clue(int rule) const;
  // What a clue says, as a clause: "digits rise from the bulb". It may be empty.
  [[nodiscard]] std::string law(int rule) const;
  // "r1c2 (3 or 5) and r1c7 (3 or 8)".
  [[nodiscard]] std::string cells_with_digits(std::span<const Candidate> candidates) const;
  // "r4c7 is not 2 or 5; r4c8 and r4c9 are not 5".
  [[nodiscard]] std::string denial(std::span<const Candidate> candidates,
                                   std::string_view separator = "; ") const;

  const Rulebook& book;
  std::vector<std::string> symbols;

 private:
  bool has_boxes_;
};

}  // namespace nonet::reason
