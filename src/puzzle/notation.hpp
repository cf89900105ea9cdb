// How a puzzle was written, so that it can be answered in the same way.
#pragma once

#include <cstdint>
#include <string_view>

#include <nonet/text.hpp>

namespace nonet {

enum class Alphabet : std::uint8_t {
  usual,      // 1-9, then A, B, C...
  letters,    // A, B, C...
  from_zero,  // 0-9, then A, B, C...
  numbers,    // 1 to 25 in decimal, with spaces between.
};

// An alphabet's symbols in order, in capitals. `numbers` has the usual ones.
constexpr std::string_view symbols_of(Alphabet alphabet) {
  if (alphabet == Alphabet::letters) return "ABCDEFGHIJKLMNOPQRSTUVWXY";
  return alphabet == Alphabet::from_zero ? "0123456789ABCDEFGHIJKLMNO"
                                         : "123456789ABCDEFGHIJKLMNOP";
}

constexpr bool spans_lines(Layout layout) {
  return layout != Layout::line && layout != Layout::marks;
}

struct Notation {
  enum class Form : std::uint8_t {
    cells,
    labelled,  // Cells, and then a jigsaw's regions.
    fpuzzles,
    link,
    iss,
  };

  Layout layout = Layout::line;
  Alphabet alphabet = Alphabet::usual;
  bool lower_case = false;
  Form form = Form::cells;

  [[nodiscard]] bool has_usual_symbols() const {
    return alphabet == Alphabet::usual && !lower_case;
  }
};

}  // namespace nonet
