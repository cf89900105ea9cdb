// Links to f-puzzles and SudokuPad, which carry a puzzle's JSON packed by lz-string.
#include <algorithm>

#include "base/lz_string.hpp"
#include "read/json/fpuzzles.hpp"
#include "read/text/links.hpp"

namespace nonet::read {
namespace {

// The keys of a server are much shorter than any packed puzzle.
constexpr std::size_t kLongestKey = 40;

// A short link beside other text only says where a puzzle came from.
std::string_view find_fpuzzles_link(std::string_view line, const Syntax&) {
  const std::string_view link =
      find_link(line, {"f-puzzles.com/", "sudokupad.app/", "crackingthecryptic.com/",
                       "tinyurl.com/", "sudoku.coach/en/s/"});
  if (link.empty() || contains(link, "sudokupad.app/penpa")) return {};
  if (contains(link, "N4Ig")) return with_spaces(link, line);
  return trim(line, CharSet(" \t\"")).size() == link.size() ? link : std::string_view();
}

Unpacked unpack_fpuzzles_link(std::string_view link) {
  std::string_view rest = link.substr(link.find('/', link.find('.')) + 1);
  eat(rest, "sudoku/");
  for (const std::string_view key : {"?load=", "&load=", "?puzzleid=", "&puzzleid="}) {
    if (const std::size_t at = rest.find(key); at != rest.npos) rest.remove_prefix(at + key.size());
  }
  const bool named = eat(rest, "fpuzzles") || eat(rest, "fpuz");
  std::string data = unescaped(rest.substr(0, rest.find_first_of("&?#")));
  std::ranges::replace(data, ' ', '+');
  const bool loads = contains(link, "f-puzzles.com") && contains(link, "load=");
  if (named || loads || data.starts_with("N4Ig")) return lz_unpack(data);
  if (data.size() > kLongestKey && (data.starts_with("scl") || data.starts_with("ctc"))) {
    return {{},
            "this link is in SudokuPad's own format, which only draws its rules; " +
                std::string(kHowToStateRules)};
  }
  return {{},
          "this short link is only a key, which its server alone can open; "
          "give the long link of f-puzzles or Sudoku Maker; or " +
              std::string(kHowToStateRules)};
}

void read_fpuzzles_link(std::string_view link, const Syntax&, Record& record) {
  const Unpacked json = unpack_fpuzzles_link(link);
  if (!json.problem.empty()) return record.fail(json.problem);
  read_fpuzzles(parse_json(json.text).value_or(Json()), record);
  record.notation.form = Notation::Form::link;
}

}  // namespace

extern const Format kFpuzzlesLink = {find_fpuzzles_link, read_fpuzzles_link};

}  // namespace nonet::read
