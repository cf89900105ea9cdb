// Every rule comes back from ISS's text with the solutions that the referee allows.
#include <gtest/gtest.h>

#include "read/input_reader.hpp"
#include "variant/samples.hpp"
#include "write/iss/text.hpp"

namespace nonet::test {
namespace {

TEST(IssText, KeepsTheMeaningOfEveryRule) {
  Random random(7);
  for (std::size_t i = 0; i < 6 * variant::kRuleTypes.size(); ++i) {
    const auto kind = static_cast<Rule::Kind>(i / 6);
    const int n = i % 2 == 0 ? 4 : 6;
    const Variant::Digits grid = shuffled_grid(n, random);
    Variant puzzle = with_open_start(grid, n, 16);
    puzzle.rules = {fitting_rule(kind, grid, n, random)};
    if (kind == Rule::Kind::lunchbox)
      puzzle.rules[0].cells = variant::each_once(puzzle.rules[0].cells);
    if (variant::is_for_whole_grid(kind)) {
      puzzle.rules.push_back(fitting_rule(Rule::Kind::difference, grid, n, random));
    } else if (i % 3 == 0) {
      puzzle.rules.push_back({Rule::Kind::odd, {1}});
      puzzle.rules = {{.kind = Rule::Kind::any_of, .parts = puzzle.rules}};
    }
    const std::string text = write::iss_text_of(puzzle);
    const Record again = read::read_one(text);
    ASSERT_TRUE(again.is_puzzle()) << text << ": " << again.problem;
    EXPECT_TRUE(slow_solutions(again.puzzle) == slow_solutions(puzzle)) << text;
  }
}

}  // namespace
}  // namespace nonet::test
