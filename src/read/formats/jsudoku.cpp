// The killers of JSudoku and SumoCue: "3x3::k:", or "3x3:d:k:" with both diagonals, and then for
// each cell its cage's total times 256, plus the cage's number, and a colon. A total of 0 is no
// cage.
#include "read/formats/common/cages.hpp"
#include "read/text/syntax.hpp"
#include "variant/rules/rules.hpp"

namespace nonet::read {
namespace {

std::string_view find_jsudoku(std::string_view line, const Syntax&) {
  const std::size_t start = std::min(line.find("3x3::k:"), line.find("3x3:d:k:"));
  if (start == line.npos) return {};
  return line.substr(start,
                     line.find_first_not_of("0123456789:", line.find('k', start) + 1) - start);
}

void read_jsudoku(std::string_view code, const Syntax&, Record& record) {
  const Words numbers = words_of(code.substr(code.find('k') + 1), CharSet(":"));
  if (numbers.size() != kCells)
    return record.fail("this killer has " + counted(numbers.size(), "cell") + ", not 81");
  record.puzzle = Variant(9);
  std::vector<int> cages;
  std::vector<int> totals;
  for (const std::string_view text : numbers) {
    const std::uint64_t number = whole_number(text).value_or(UINT64_MAX);
    if (number / 256 > 45) return record.fail("this killer has a total above 45");
    totals.push_back(static_cast<int>(number / 256));
    cages.push_back(totals.back() == 0 ? 256 : static_cast<int>(number % 256));
  }
  if (code.starts_with("3x3:d")) (void)variant::add_named_rule(record.puzzle, "diagonal");
  add_cages(cages, totals, record);
}

}  // namespace

extern const Format kJsudoku = {find_jsudoku, read_jsudoku};

}  // namespace nonet::read
