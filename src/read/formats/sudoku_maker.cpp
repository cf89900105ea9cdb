// Links to Sudoku Maker, which carry a puzzle's JSON packed by lz-string, with '-' for '/'.
#include <algorithm>

#include "base/lz_string.hpp"
#include "read/maker/reading.hpp"
#include "read/text/links.hpp"

namespace nonet::read {
namespace {

std::string_view find_maker_link(std::string_view line, const Syntax&) {
  const std::string_view link = find_link(line, {"sudokumaker.app/"});
  return parameter(link, "puzzle").empty() ? std::string_view() : with_spaces(link, line);
}

void read_maker_link(std::string_view link, const Syntax&, Record& record) {
  std::string data = unescaped(parameter(link, "puzzle"));
  std::ranges::replace(data, ' ', '+');
  std::ranges::replace(data, '-', '/');
  const Unpacked json = lz_unpack(data);
  if (!json.problem.empty()) return record.fail(json.problem);
  maker::read_document(parse_json(json.text).value_or(Json()), record);
}

}  // namespace

extern const Format kSudokuMaker = {find_maker_link, read_maker_link};

}  // namespace nonet::read
