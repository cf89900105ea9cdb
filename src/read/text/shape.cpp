#include "read/text/shape.hpp"

#include <algorithm>
#include <cstring>

#include "puzzle/plain_line.hpp"
#include "read/text/harmless.hpp"
#include "read/text/runs.hpp"

namespace nonet::read {
namespace {

constexpr CharSet kLabelSymbols(
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz._-");
// Labels and remarks shorter than this cannot hide another run.
constexpr std::size_t kShort = kCells - 1;

// The size of the labels with their separators, or nothing if they are not simple.
std::optional<std::size_t> skip_labels(const Shape& shape, const char* line) {
  std::size_t size = 0;
  for (std::size_t label = 0; label < shape.labels; ++label) {
    const std::size_t start = size;
    while (size < kShort && kLabelSymbols(line[size])) ++size;
    if (size == start || size >= kShort || line[size] != shape.separator) return std::nullopt;
    ++size;
  }
  return size;
}

// A quote may open a field that has line breaks, and a control character may be binary data.
bool is_plain_text(char c) {
  return c != '"' && (static_cast<unsigned char>(c) >= ' ' || c == '\t');
}

bool is_only_a_label(std::string_view text, const Syntax& syntax) {
  if (std::ranges::none_of(text, [](char c) { return is_letter(c) || !is_ascii(c); })) return true;
  const auto holds_code = [&](const Format* format) { return !format->find(text, syntax).empty(); };
  const bool may_hold_code = text.find_first_of(":/_~") != text.npos;
  return !(may_hold_code && std::ranges::any_of(syntax.formats, holds_code)) &&
         !doubt_about(text, Place::beside_puzzle);
}

}  // namespace

std::optional<Shape> shape_of(std::string_view line, std::string_view puzzle,
                              std::string_view answer) {
  if (line.size() == kCells) return Shape{};
  const std::string_view before = line.substr(0, puzzle.data() - line.data());
  const char separator = before.empty() ? line[kCells] : before.back();
  const auto is_simple = [&](char c) { return kLabelSymbols(c) || c == separator; };
  if (!kJoints(separator) || !std::ranges::all_of(before, is_simple)) return std::nullopt;
  const bool has_answer = !answer.empty();
  if (has_answer && (answer.data() != puzzle.data() + kCells + 1 || answer.size() != kCells))
    return std::nullopt;
  if (Grid full; !has_answer && !before.empty() && read_full_line(&puzzle.front(), full))
    return std::nullopt;
  return Shape{has_answer && separator == ',' && line.size() == 2 * kCells + 1, has_answer,
               separator, static_cast<std::size_t>(std::ranges::count(before, separator))};
}

std::optional<LabelledLine> read_labelled_line(const Shape& shape, std::string_view text,
                                               Grid& puzzle, Grid& answer) {
  constexpr std::size_t kLongest = 2 * (kShort + kCells + 2);
  if (text.size() < kLongest) return std::nullopt;
  const char* const line = text.data();
  const auto start = skip_labels(shape, line);
  if (!start || !read_plain_line(line + *start, puzzle)) return std::nullopt;
  std::size_t end = *start + kCells;
  if (shape.has_answer) {
    if (line[end] != shape.separator || !read_full_line(line + end + 1, answer) ||
        may_be_map(answer))
      return std::nullopt;
    end += 1 + kCells;
  }
  // After a label, a full grid may be a solution whose puzzle is spoilt.
  if (*start > 0 && std::memchr(puzzle.cells.data(), 0, kCells) == nullptr) return std::nullopt;

  std::size_t size = end;
  while (size < end + kShort && is_plain_text(line[size])) ++size;
  if (!kLineBreaks(line[size]) || (size > end && line[end] != shape.separator)) return std::nullopt;
  std::string_view after = size > end ? text.substr(end + 1, size - end - 1) : "";
  if (!shape.has_answer && after.size() > 3 && find_damaged_run(after, *shape.syntax))
    return std::nullopt;

  std::string_view before = text.substr(0, *start);
  while (!after.empty() && kJoints(after.back())) after.remove_suffix(1);
  if (before.empty()) after = trim(after, kJoints);
  if (after.empty()) before = trim(before, kJoints);
  if (!is_only_a_label(before, *shape.syntax) || !is_only_a_label(after, *shape.syntax))
    return std::nullopt;
  return LabelledLine{size + (line[size] == '\r' && line[size + 1] == '\n' ? 2 : 1), before, after};
}

}  // namespace nonet::read
