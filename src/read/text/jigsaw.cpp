// A jigsaw on a line: its cells, and then a label for each cell's region. It is read only where
// the size is stated, since nothing else says that the second grid is a map.
#include <algorithm>

#include "read/text/cells.hpp"
#include "read/text/syntax.hpp"
#include "variant/geometry.hpp"

namespace nonet::read {
namespace {

// A solution has no equal neighbours, or a few. Regions have many, and there are about as many
// labels as rows.
bool look_like_labels(std::string_view symbols, const Syntax& syntax) {
  std::size_t alike = 0;
  for (const auto& [a, b] : variant::adjacent_pairs(static_cast<int>(syntax.side))) {
    alike += symbols[a] == symbols[b] ? 1 : 0;
  }
  const auto is_label = [&](char c) {
    const std::size_t cells = std::ranges::count(symbols, c);
    return (is_digit(c) || is_letter(c)) && cells < 2 * syntax.side;
  };
  return 2 * alike > syntax.cells && std::ranges::all_of(symbols, is_label);
}

std::string_view find_jigsaw(std::string_view line, const Syntax& syntax) {
  if (!syntax.stated) return {};
  const auto in_word = [&](char c) { return syntax.is_symbol(c) || is_letter(c) || c == '-'; };
  std::string_view previous;
  for (const std::string_view word : stretches_of(line, in_word)) {
    const bool apart = word.size() == syntax.cells && previous.size() == syntax.cells;
    if ((apart || word.size() == 2 * syntax.cells) &&
        look_like_labels(word.substr(word.size() - syntax.cells), syntax)) {
      return {apart ? previous.data() : word.data(), word.data() + word.size()};
    }
    previous = word;
  }
  return {};
}

void read_jigsaw(std::string_view code, const Syntax& syntax, Record& record) {
  if (auto fault = read_symbols(code.substr(0, syntax.cells), syntax, record)) {
    return record.fail(std::move(fault->message));
  }
  const std::string_view map = code.substr(code.size() - syntax.cells);
  std::string labels;
  for (std::size_t cell = 0; cell < syntax.cells; ++cell) {
    const char label = map[cell];
    if (const std::size_t cells = std::ranges::count(map, label); cells != syntax.side) {
      return record.fail("the region '" + std::string(1, label) + "' has " +
                         counted(cells, "cell") + syntax.not_side());
    }
    if (labels.find(label) == labels.npos) labels += label;
    record.puzzle.regions[cell] = static_cast<int>(labels.find(label));
  }
  record.notation.form = Notation::Form::labelled;
}

}  // namespace

extern const Format kJigsaw = {find_jigsaw, read_jigsaw};

}  // namespace nonet::read
