// The JSON of f-puzzles as text, in a field of a table or in a string of other JSON.
#include "read/json/fpuzzles.hpp"
#include "read/text/syntax.hpp"

namespace nonet::read {
namespace {

std::string_view find_fpuzzles_text(std::string_view line, const Syntax&) {
  line = trim(line, kWhiteSpace);
  const bool may_be = line.starts_with('{') && contains(line, "\"grid\"");
  return may_be && is_fpuzzles(parse_json(line).value_or(Json())) ? line : std::string_view();
}

void read_fpuzzles_text(std::string_view text, const Syntax&, Record& record) {
  read_fpuzzles(parse_json(text).value_or(Json()), record);
}

}  // namespace

extern const Format kFpuzzlesText = {find_fpuzzles_text, read_fpuzzles_text};

}  // namespace nonet::read
