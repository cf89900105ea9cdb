// Grids of any size as plain text.
#pragma once

#include <cstdint>
#include <string>

#include <nonet/variant.hpp>

namespace nonet::variant {

enum class Alphabet : std::uint8_t {
  usual,      // 1-9, then A, B, C...
  letters,    // A, B, C...
  from_zero,  // 0-9, then A, B, C...
  numbers,    // 1 to 25 in decimal, with spaces between.
};

struct Notation {
  Layout layout = Layout::line;
  Alphabet alphabet = Alphabet::usual;
  bool lower_case = false;
  char blank = '.';
};

// An alphabet's symbols in order, in capitals. `numbers` has the usual ones.
std::string_view symbols_of(Alphabet alphabet);

// None of these ends in a newline. A grid is drawn in the layout of `notation`, and `shape` gives
// its size and boxes.
std::string write_grid(const Variant::Digits& digits, const Variant& shape, Notation notation);
std::string write_marks(const Variant::Candidates& candidates, int size, Notation notation);
std::string write_labels(const Variant& puzzle);

// Whether some cell has fewer than all digits, and not exactly one.
bool has_pencil_marks(const Variant& puzzle);

}  // namespace nonet::variant
