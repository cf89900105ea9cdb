// Finds the text of the Interactive Sudoku Solver (ISS), and says which lines make one puzzle.
#include <algorithm>
#include <functional>

#include "base/lines.hpp"
#include "read/iss/item.hpp"
#include "read/text/syntax.hpp"

namespace nonet::read {
namespace {

constexpr CharSet kAroundIss(" \t\r\n,;|\"<>");

std::string_view first_line_of(std::string_view text) {
  return {text.begin(), std::ranges::find_if(text, std::cref(kLineBreaks))};
}

// A dot and then "~R", "Cage~", or a word like "AntiKnight" with no arguments.
bool starts_iss_item(std::string_view text) {
  if (!eat(text, ".")) return false;
  const std::string_view type(text.begin(), std::ranges::find_if_not(text, is_letter));
  const std::string_view rest = text.substr(type.size());
  if (type.empty()) return rest.starts_with("~R") || rest.starts_with("~r");
  const bool is_word = type.size() > 1 && !is_small_letter(type[0]) && is_small_letter(type[1]);
  return trim(rest).starts_with('~') ||
         (is_word && (rest.empty() || rest[0] == '.' || kAroundIss(rest[0])));
}

// "Rice" could be a cell of a large grid, but is more likely a word.
bool starts_with_plain_cell(std::string_view text) {
  return iss::starts_with_cell(text) && (is_digit(text[1]) || is_digit(text[3]) || text[2] == 'C');
}

// Such as "Cage~7~R1C1" and "Shape~4x4".
bool lacks_its_dot(std::string_view line) {
  const std::string_view type(line.begin(), std::ranges::find_if_not(line, is_letter));
  const std::string_view rest = line.substr(type.size());
  if (!rest.starts_with('~') || type.empty() || is_small_letter(type[0])) return false;
  return is_among(type, {"Shape", "Diagonal", "Jigsaw"}) || contains(rest, "~R") ||
         contains(rest, "~C");
}

// Among other items, also a word such as "NoBoxes".
bool is_item_without_dot(std::string_view line) {
  line = trim(line);
  const bool is_flag = line.starts_with("Anti") || line.starts_with("Strict") ||
                       line.starts_with("Global") ||
                       is_among(line, {"NoBoxes", "Windoku", "DisjointSets", "And", "Or", "End"});
  return lacks_its_dot(line) || (is_flag && std::ranges::all_of(line, is_letter));
}

bool is_iss_line(std::string_view line) {
  line = trim(line);
  return starts_iss_item(line) || is_item_without_dot(line) ||
         (line.starts_with('~') && line.find_first_not_of("~ ") != line.npos) ||
         starts_with_plain_cell(line);
}

bool is_idle_line(std::string_view line) { return trim(line).empty() || trim(line)[0] == '#'; }

// The length of the items with which one line starts. What looks like more of them belongs to them,
// even after a wrong separator, so that a slip is a fault and never a shorter rule.
std::size_t length_of_items(std::string_view line) {
  static constexpr CharSet kSlips(" \t,;|");
  std::size_t end = 0;
  for (std::size_t next = 0; next < line.size();) {
    end = std::find_if(line.begin() + next, line.end(), std::cref(kAroundIss)) - line.begin();
    next = std::find_if_not(line.begin() + end, line.end(), std::cref(kSlips)) - line.begin();
    const std::string_view gap = line.substr(end, next - end);
    const std::string_view rest = line.substr(next);
    const bool is_spaced = gap.find_first_not_of(' ') == gap.npos;
    const bool goes_on = starts_with_plain_cell(rest) || rest.starts_with('~') ||
                         (is_spaced && (rest.starts_with('.') || line[end - 1] == '~'));
    if (gap.empty() || !goes_on) break;
  }
  return end;
}

// Text with line breaks is all one puzzle, as far as the last of its lines of items.
std::size_t length_of_iss(std::string_view text) {
  std::size_t last_line = 0;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view line = first_line_of(text.substr(at));
    if (is_iss_line(line)) {
      last_line = at + line.find_first_not_of(" \t");
    } else if (!is_idle_line(line)) {
      break;
    }
    at += line.size() + 1;
  }
  return last_line + length_of_items(first_line_of(text.substr(last_line)));
}

// A word such as ".Net" is ISS's text only if it is all there is.
std::string_view find_iss(std::string_view line, const Syntax&) {
  const std::size_t tilde = line.rfind('~');
  if (tilde != line.npos && lacks_its_dot(trim(line))) return trim(line);
  if (tilde == line.npos && !trim(line, CharSet(" \t\"'")).starts_with('.')) return {};
  for (std::size_t at = line.find('.'); at != line.npos; at = line.find('.', at + 1)) {
    const char before = at == 0 ? ' ' : line[at - 1];
    const bool may_start = kAroundIss(before) || before == '\'' || before == '`';
    if (!may_start || !starts_iss_item(line.substr(at))) continue;
    std::string_view code = line.substr(at, length_of_iss(line.substr(at)));
    if (!kAroundIss(before) && code.ends_with(before)) code.remove_suffix(1);
    const bool stands_alone = is_idle_line(after(code, line)) && trim(line.substr(0, at)).empty();
    if (contains(code, "~") || stands_alone) return code;
    at += code.size() - 1;
  }
  return {};
}

void read_iss(std::string_view code, const Syntax& syntax, Record& record) {
  const Words lines = words_of(code, kLineBreaks);
  if (const auto slip = std::ranges::find_if(lines, is_item_without_dot); slip != lines.end()) {
    record.line += std::ranges::count(before(*slip, code), '\n');
    return record.fail("an item must start with a dot, as in ." + printable(trim(*slip), 40));
  }
  iss::read_text(code, static_cast<int>(syntax.side), record);
}

// Whether a line can only be part of a puzzle: it is one item, or a group is open at either end.
// The exception is one item that is long enough to be a whole puzzle.
bool is_iss_piece(std::string_view line) {
  constexpr int kFewestGivens = 17;
  constexpr int kFewestCellsOfRule = 30;
  line = trim(line);
  if (!line.starts_with('.')) return true;
  const Words items = words_of(line.substr(0, length_of_items(line)), CharSet("."));
  if (items.size() == 1) {
    const bool is_givens = items[0][0] == '~';
    return std::ranges::count(items[0], '~') < (is_givens ? kFewestGivens : kFewestCellsOfRule);
  }
  int open = 0;
  for (const std::string_view item : items) {
    open += is_among(trim(item), {"And", "Or"}) || item.starts_with("Replicate") ? 1 : 0;
    open -= trim(item) == "End" ? 1 : 0;
  }
  return open != 0;
}

// A file may list a puzzle on each line, or spread one over many. Lines go together if one of the
// first few is only a piece. A new .Shape at the start of a line always begins another puzzle.
std::optional<std::size_t> join_iss_lines(std::string_view text, Rest rest) {
  constexpr int kLinesToTell = 8;
  const std::string_view first = first_line_of(text);
  if (!starts_iss_item(trim(first)) && !lacks_its_dot(trim(first))) return first.size();
  std::size_t end = 0;
  int lines = 0;
  bool has_piece = false;
  bool has_shape = false;
  for (std::size_t at = 0; has_piece || lines < kLinesToTell;) {
    const std::string_view line = first_line_of(text.substr(at));
    const bool is_last = at + line.size() == text.size();
    if (is_last && (rest == Rest::coming || (rest == Rest::late && has_piece))) return std::nullopt;
    if (is_last && rest == Rest::late) break;
    if (!is_idle_line(line)) {
      if (!is_iss_line(line)) break;
      const bool is_piece = is_iss_piece(line);
      if (lines > 0 && trim(line).starts_with(".Shape") && (has_shape || !is_piece)) break;
      has_piece |= is_piece;
      has_shape |= contains(line, ".Shape");
      end = at + line.size();
      ++lines;
    }
    if (is_last) break;
    at += line.size() + 1;
  }
  return has_piece ? end : first.size();
}

}  // namespace

extern const Format kIssText = {find_iss, read_iss, join_iss_lines};

}  // namespace nonet::read
