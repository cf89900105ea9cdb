#include "read/text/margins.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>

#include "read/text/likeness.hpp"
#include "read/text/titles.hpp"

namespace nonet::read {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;
constexpr CharSet kOpeningBrackets("([{");

// A row of empty fields.
std::size_t shortest_row(const Syntax& syntax) { return syntax.side - 1; }

auto is_foreign(const Syntax& syntax) {
  return [&syntax](char c) { return !syntax.is_symbol(c) && !kCellSeparators(c) && c != '-'; };
}

// Beside a frame there may be a coordinate, LaTeX's full stop, or words.
std::string_view within_frame(std::string_view line, const Syntax& syntax) {
  const std::size_t first = line.find_first_of("|!");
  const std::size_t end = line.find_last_of("|!") + 1;
  const auto is_margin = [&](std::string_view text) {
    return trim(text).size() <= 2 || syntax.has_prose(text);
  };
  return is_margin(line.substr(0, first)) && is_margin(line.substr(end))
             ? line.substr(first, end - first)
             : line;
}

// The cells end at the last closing bracket, at a quote that code follows, or where words begin.
std::size_t end_of_cells(std::string_view line, const Syntax& syntax) {
  const std::size_t closing = line.find_last_of("]}\"");
  if (closing != kNowhere && closing >= shortest_row(syntax)) {
    const bool ends =
        line[closing] != '"' || std::ranges::any_of(line.substr(closing), is_foreign(syntax));
    return ends ? closing + 1 : line.size();
  }
  std::size_t cells = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    cells += syntax.is_symbol(line[at]) || line[at] == '-';
    if (cells >= syntax.side && kSpaces(line[at])) {
      const std::string_view next = line.substr(at + 1, line.find_first_of(" \t", at + 1) - at - 1);
      if (std::ranges::any_of(next, is_foreign(syntax)))
        return syntax.has_prose(line.substr(at)) ? at : line.size();
    }
  }
  return line.size();
}

// They start after a label that ends in `=` or `:`, or in a word, or at a bracket after any label.
std::size_t start_of_cells(std::string_view line, const Syntax& syntax) {
  std::size_t start = line.rend() - std::find_if(line.rbegin(), line.rend(), is_foreign(syntax));
  const bool after_sign = start > 0 && (line[start - 1] == '=' || line[start - 1] == ':');
  while (start > 0 && !after_sign && start < line.size() && !kCellSeparators(line[start])) ++start;
  const bool listed = trim(line).starts_with("- [") || trim(line).starts_with("- \"");  // In YAML.
  if (start == 0 && listed) return line.find_first_of("[\"");
  const std::size_t first = line.find_first_not_of(start > 0 ? " \t,!" : " \t,", start);
  if (first != kNowhere && kOpeningBrackets(line[first])) return first;
  const std::string_view label = line.substr(0, start);
  const bool set_off = after_sign ? std::ranges::any_of(label, is_letter) || syntax.has_prose(label)
                                  : syntax.has_prose(label) && line.substr(start).starts_with(' ');
  return set_off ? start : 0;
}

}  // namespace

std::string_view without_remark(std::string_view line, const Syntax& syntax) {
  while (line.starts_with("> ")) line.remove_prefix(2);
  while (trim(line).starts_with("\\hline")) line.remove_prefix(line.find('\\') + 6);
  for (std::size_t at = shortest_row(syntax); (at = line.find_first_of("#%/\\", at)) != kNowhere;
       ++at) {
    const std::string_view remark = line.substr(at);
    if (remark.starts_with("\\\\") || remark.starts_with("\\n\"")) return line.substr(0, at);
    const bool signed_as_one =
        remark.size() > 1 &&
        (remark[0] == '/' ? remark[1] == '/' || remark[1] == '*' : remark[0] != '\\');
    const bool set_off = line[at - 1] == ' ' || syntax.has_prose(remark);
    const bool is_cell = is_blank_in(line, remark[0], syntax) || kBars(trim(remark).back()) ||
                         is_lost_value(remark.substr(0, remark.find_first_of(",;\t")));
    if (signed_as_one && set_off && !is_cell) return line.substr(0, at);
  }
  return line;
}

std::string_view without_margins(std::string_view line, const Syntax& syntax) {
  static constexpr CharSet kBrackets(" \t()[]{}");
  const std::size_t bars = std::ranges::count_if(line, std::cref(kBars));
  const std::size_t end = end_of_cells(line, syntax);
  const std::size_t start = start_of_cells(line.substr(0, end), syntax);
  std::string_view cells = bars == syntax.box_height + 1 || bars == syntax.side + 1
                               ? within_frame(line, syntax)
                               : line.substr(start, end - start);
  // A margin must not hide a second grid.
  if (cells.size() < line.size() &&
      (holds_cells(before(cells, line), syntax) || holds_cells(after(cells, line), syntax)))
    return line;
  return cells.ends_with(']') || cells.ends_with('}') ? trim(cells, kBrackets) : cells;
}

std::string_view with_plain_bars(std::string_view line, const Syntax& syntax, std::string& room) {
  if (!trim(line).starts_with('|') || !trim(line).ends_with('|')) return line;
  const std::size_t bars = std::ranges::count_if(line, std::cref(kBars));
  const std::size_t around_boxes = syntax.box_height + 1;
  const std::size_t within_boxes = syntax.side - syntax.box_height;
  const std::size_t colons = std::ranges::count(line, ':');
  if (bars == around_boxes && colons == within_boxes) {
    room = line;
    std::ranges::replace(room, ':', '|');
    return room;
  }
  if (bars != 2 * around_boxes + within_boxes || !trim(line).starts_with("||") ||
      !trim(line).ends_with("||"))
    return line;
  room = line;
  for (std::size_t at = 0; (at = room.find("||", at)) != kNowhere;) room[++at] = ' ';
  return room;
}

}  // namespace nonet::read
