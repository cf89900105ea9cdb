#include "variant/rules/wording.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "variant/rules/rules.hpp"

namespace nonet::variant {
namespace {

struct Wording {
  Rule::Kind kind;
  std::string_view name;
  std::string_view sentence;  // `detail_of` gives what stands for "{}".
};

// The colours are those of write/picture/marks_drawing.cpp and write/clue_mark.cpp.
constexpr auto kWordings = [] {
  using enum Rule::Kind;
  return std::to_array<Wording>({
      {rising_diagonal, "Diagonal", "No digit repeats on a marked diagonal."},
      {falling_diagonal, "Diagonal", "No digit repeats on a marked diagonal."},
      {antiknight, "Anti-knight", "Cells a chess knight's move apart hold different digits."},
      {antiking, "Anti-king", "Cells that touch at a corner hold different digits."},
      {disjoint_groups, "Disjoint groups",
       "Cells in the same position of their {} hold different digits."},
      {nonconsecutive, "Non-consecutive", "Cells that share an edge{} never differ by 1."},
      {negative_ratio, "All black dots",
       "Cells that share an edge and have no dot between them are not in the ratio of a black "
       "dot{}."},
      {negative_xv, "All X and V",
       "Cells that share an edge and have no X or V between them add up to neither 10 nor 5."},
      {killer_cage, "Killer",
       "The digits in a dashed cage differ, and add up to the number in its corner{}."},
      {extra_region, "Extra region", "No digit repeats in a shaded region{}."},
      {odd, "Odd", "A grey circle with a dotted rim holds an odd digit."},
      {even, "Even", "A grey square holds an even digit."},
      {minimum, "Minimum",
       "A cell with arrows that point in is less than each cell beside it that has no such "
       "arrows."},
      {maximum, "Maximum",
       "A cell with arrows that point out is greater than each cell beside it that has no such "
       "arrows."},
      {difference, "White dot", "The digits on either side of a white dot differ by 1{}."},
      {ratio, "Black dot",
       "Of the digits on either side of a black dot, one is twice the other{}."},
      {xv, "XV", "The digits on either side of an X add up to 10, and of a V to 5."},
      {quadruple, "Quadruple", "Each digit in a circle stands in the four cells around it."},
      {clone, "Clone", "Outlined yellow areas of one shape and letter match, digit for digit."},
      {arrow, "Arrow", "The digits along an arrow add up to the number in its bulb{}."},
      {column_indexer, "Column indexer",
       "A red cell gives the column where its own column's number stands in its row."},
      {row_indexer, "Row indexer",
       "A green cell gives the row where its own row's number stands in its column."},
      {box_indexer, "Box indexer",
       "A blue cell gives the position where its own position's number stands in its box."},
      {thermometer, "Thermometer", "Digits rise along a grey thermometer, from its bulb."},
      {palindrome, "Palindrome", "A grey line with no bulb reads the same from both ends."},
      {between_line, "Between line",
       "The digits on a grey line between two circles lie strictly between those in the circles."},
      {renban, "Renban", "A pink line holds consecutive digits, in any order and none twice."},
      {whispers, "Whispers", "Neighbours on a green line differ by at least {}."},
      {region_sum_line, "Region sum line",
       "The thick borders cut a blue line into parts that all have the same sum."},
      {slow_thermometer, "Slow thermometer",
       "Digits rise or stay the same along a blue thermometer, from its bulb."},
      {entropic_line, "Entropic line",
       "Any three cells in a row on a peach line hold a low, a middle and a high digit: {}."},
      {modular_line, "Modular line",
       "Any three cells in a row on a teal line leave different remainders when divided by 3."},
      {nabner, "Nabner", "Any two digits on a yellow line differ by at least 2."},
      {zipper_line, "Zipper line",
       "Pairs of cells equally far from the middle of a violet line have one sum, which is the "
       "middle digit if there is one."},
      {double_arrow, "Double arrow",
       "The digits on a magenta line between two circles add up to the same as the circles."},
      {little_killer, "Little killer",
       "A number with an arrow, outside the grid, is the sum of the diagonal that it points "
       "along."},
      {sandwich, "Sandwich",
       "A plain number outside the grid is the sum of the digits between the 1 and the {} of its "
       "row or column."},
      {x_sum, "X-sum",
       "A circled number outside the grid is the sum of the nearest X digits, where X is the "
       "nearest digit."},
      {skyscraper, "Skyscraper",
       "A number on a grey block outside the grid counts the digits of its row or column that are "
       "greater than all nearer ones."},
      {lockout, "Lockout line",
       "The diamonds at the ends of a line differ by at least {}, and no digit on the line lies "
       "between them or equals one."},
      {sequence, "Sequence",
       "Digits along a tan line go up or down in equal steps, or stay the same."},
      {sum_line, "Sum line", "An olive line divides into runs that each have its sum: {}."},
      {sum_loop, "Sum loop", "An olive loop divides into runs that each have its sum: {}."},
      {group_line, "Group line",
       "Along a red line, each run of as many cells as it has groups holds a digit of each: {}."},
      {value_indexer, "Value indexing",
       "A line's second digit says how many cells after it the first digit comes again: {}."},
      {lunchbox, "Lunchbox",
       "The digits of a cage marked L differ, and those that stand between the least and the "
       "greatest have its sum: {}."},
      {rellik_cage, "Rellik cage",
       "The digits of a cage marked R differ, and no one or more of them add up to its number."},
      {equality_cage, "Equality cage",
       "The digits of a cage marked = differ. Half are odd, half are low and half are high."},
      {equal_sums, "Equal sums", "These lists of cells have the same sum: {}."},
      {same_values, "Same digits", "These lists of cells hold the same digits, in any order: {}."},
      {counting_circles, "Counting circles",
       "A digit in a circle says how many circles of its set hold that digit: {}."},
      {count_distinct, "Count of digits",
       "The first cell says how many different digits the others hold: {}."},
      {look_and_say, "Look and say",
       "The number of a cage marked # is read aloud: 1203 says that it holds one 2 and no 3."},
      {hidden_skyscraper, "Hidden skyscraper",
       "A number marked H outside the grid is the first digit of its row or column that is less "
       "than a nearer one."},
      {numbered_room, "Numbered room",
       "A number marked N outside the grid is the X-th digit from there, where X is the nearest "
       "digit."},
      {full_rank, "Full rank",
       "Read the rows and columns from both ends as numbers. A clue marked # is the rank of its "
       "number, from the least, and no other ties with it."},
      {tied_rank, "Rank with ties",
       "Read the rows and columns from both ends as numbers. A clue marked # is one more than how "
       "many are less than its number."},
      {distinct_ranks, "No ties",
       "No row or column, read from either end, is the same as another."},
      {antitaxicab, "Anti-taxicab",
       "Two cells with the digit X are never just X steps apart, along rows and columns."},
      {dutch_flatmates, "Dutch flatmates", "Each 5 has a 1 just above it or a 9 just below it."},
      {group_squares, "Groups in squares",
       "Each 2x2 square holds a digit of each of these groups or, if they are over four, no two of "
       "one: {}."},
      {connected, "Connected digits",
       "The cells with these digits form one area, joined by their edges: {}."},
      {one_of, "One of", "A cell holds one of its small digits: {}."},
      {pairs, "Pairs",
       "Along a slate line, each digit is followed by one that its table allows: {}."},
      {all_pairs, "All pairs",
       "Along a slate line, each digit is followed only by those that its table allows: {}."},
      {automaton, "Automaton", "The setter's automaton accepts the digits of a slate line: {}."},
      {regex, "Pattern", "The digits of a slate line match its regular expression: {}."},
      {sum, "Sum", "Digits, which may repeat, have a sum, marked S where it has no weights: {}."},
      {contain_at_least, "Contains",
       "Cells hold each listed digit at least as often as it is listed: {}."},
      {contain_exactly, "Contains exactly",
       "Cells hold each listed digit just as often as it is listed: {}."},
      {all_of, "All of", "All of these hold: {}."},
      {any_of, "Either", "At least one of each of these holds: {}."},
  });
}();

Wording wording_of(Rule::Kind kind) {
  const auto found = std::ranges::find(kWordings, kind, &Wording::kind);
  return found != kWordings.end() ? *found : Wording{kind, type_of(kind).name, {}};
}

std::vector<Rule> rules_of_kind(const Variant& puzzle, Rule::Kind kind) {
  std::vector<Rule> rules = puzzle.rules;
  std::erase_if(rules, [&](const Rule& rule) { return rule.kind != kind; });
  return rules;
}

// No picture shows a line's least difference, so the words must.
std::string least_gaps(const std::vector<Rule>& lines, int usual, int size) {
  const auto gap = [&](const Rule& line) { return line.value.value_or(usual); };
  const auto is_as_first = [&](const Rule& line) { return gap(line) == gap(lines[0]); };
  if (std::ranges::all_of(lines, is_as_first)) return std::to_string(gap(lines[0]));
  std::string text;
  for (const Rule& line : lines) {
    text += (text.empty() ? "" : ", ") + std::to_string(gap(line)) + " on the line from " +
            name_of(line.cells[0], size);
  }
  return text;
}

std::string thirds_of(int size) {
  const auto run = [](int low, int high) {
    return std::to_string(low) + (low == high ? "" : " to " + std::to_string(high));
  };
  const int outer = (size + 1) / 3;
  return run(1, outer) + ", " + run(outer + 1, size - outer) + " and " +
         run(size - outer + 1, size);
}

// Shading alone does not tell such areas apart.
bool any_touch(const std::vector<Rule>& areas, int size) {
  std::vector<const Rule*> owners(size * size);
  for (const Rule& area : areas) {
    for (const int cell : each_once(area.cells)) {
      if (std::exchange(owners[cell], &area) != nullptr) return true;
    }
  }
  return std::ranges::any_of(adjacent_pairs(size), [&](const auto& pair) {
    const auto [a, b] = std::pair(owners[pair.first], owners[pair.second]);
    return a != nullptr && b != nullptr && a != b;
  });
}

// The part of a sentence that depends on the puzzle.
std::string detail_of(Rule::Kind kind, const Variant& puzzle) {
  using enum Rule::Kind;
  const std::vector<Rule> rules = rules_of_kind(puzzle, kind);
  const auto has_number = [](const Rule& rule) { return rule.value.value_or(0) != 0; };
  const auto has_pill = [](const Rule& rule) { return each_once(rule.cells).size() > 1; };
  const auto is_dot = [](const Rule& rule) {
    return rule.kind == difference || rule.kind == ratio;
  };
  switch (kind) {
    case disjoint_groups: return has_usual_boxes(puzzle) ? "boxes" : "regions";
    case nonconsecutive:
      return std::ranges::any_of(puzzle.rules, is_dot) ? " and have no dot between them" : "";
    case killer_cage: return std::ranges::all_of(rules, has_number) ? "" : ", if it has one";
    case difference: return std::ranges::any_of(rules, has_number) ? ", or by its number" : "";
    case ratio:
      return std::ranges::any_of(rules, has_number) ? ", or the dot's number times it" : "";
    case arrow:
      return std::ranges::any_of(rules, has_pill)
                 ? ". A long bulb is one number, read from the left or the top"
                 : "";
    case negative_ratio:
      return std::ranges::any_of(rules_of_kind(puzzle, ratio), has_number) ? "" : ", 1 to 2";
    case extra_region:
      return any_touch(rules, puzzle.size) ? ": " + clues_in_words(rules, puzzle.size) : "";
    case whispers: return least_gaps(rules, (puzzle.size + 1) / 2, puzzle.size);
    case lockout: return least_gaps(rules, puzzle.size / 2, puzzle.size);
    case entropic_line: return thirds_of(puzzle.size);
    case sandwich: return std::to_string(puzzle.size);
    default: return clues_in_words(rules, puzzle.size);
  }
}

bool has_no_regions(const Variant& puzzle) {
  return std::ranges::count(puzzle.regions, Variant::kNoRegion) == std::ssize(puzzle.regions);
}

bool is_windoku(const Variant& puzzle) {
  Variant windoku(puzzle.size);
  if (add_named_rule(windoku, "windoku")) return false;
  return std::ranges::is_permutation(
      rules_of_kind(puzzle, Rule::Kind::extra_region), windoku.rules,
      [](const Rule& a, const Rule& b) { return each_once(a.cells) == each_once(b.cells); });
}

// " A = 10, and so on to G = 16.", if some rule counts with digits that are not written as numbers.
std::string values_of(const std::vector<std::string>& symbols, const Variant& puzzle) {
  const auto value = [&](int digit) { return symbols[digit - 1] + " = " + std::to_string(digit); };
  const int last = static_cast<int>(symbols.size());
  int first = 1;
  while (first <= last && symbols[first - 1] == std::to_string(first)) ++first;
  if (first > last || !has_rule_on_values(puzzle)) return {};
  return " In the clues, " + value(first) + (first < last ? ", and so on to " + value(last) : "") +
         '.';
}

}  // namespace

std::string_view name_for_people(Rule::Kind kind) { return wording_of(kind).name; }

std::string basic_rule(const Variant& puzzle, const std::vector<std::string>& symbols) {
  const bool usual = has_usual_boxes(puzzle);
  const bool only_lines = (usual && box_rows(puzzle.size) == 1) || has_no_regions(puzzle);
  const std::string houses = only_lines ? "row and column"
                             : usual    ? "row, column and box"
                                        : "row, column and region";
  std::string digits = "1 to " + std::to_string(puzzle.size);
  if (!symbols.empty()) {
    const bool is_mixed = symbols.front() <= "9" && symbols.back() >= "B";
    digits = symbols.front() + (is_mixed ? " to 9 and A to " : " to ") + symbols.back();
    if (symbols.back() == "A") digits = symbols.front() + " to 9 and A";
  }
  return "Fill the grid so that each " + houses + " holds " + digits + " once each." +
         values_of(symbols, puzzle);
}

std::vector<RuleWords> rules_in_words(const Variant& puzzle) {
  std::vector<RuleWords> all;
  if (has_no_regions(puzzle)) {
    all.push_back({"Latin square", "There are no boxes."});
  } else if (!has_usual_boxes(puzzle)) {
    all.push_back({"Jigsaw", "The regions, which have thick borders, take the place of boxes."});
  }
  std::set<Rule::Kind> kinds;
  for (const Rule& rule : puzzle.rules) kinds.insert(rule.kind);
  for (const Rule::Kind kind : kinds) {
    const Wording wording = wording_of(kind);
    RuleWords words = {std::string(wording.name), std::string(wording.sentence)};
    if (const std::size_t gap = words.sentence.find("{}"); gap != std::string::npos) {
      words.sentence.replace(gap, 2, detail_of(kind, puzzle));
    }
    if (kind == Rule::Kind::extra_region && is_windoku(puzzle)) words.name = "Windoku";
    if (all.empty() || all.back().name != words.name) all.push_back(std::move(words));
  }
  return all;
}

std::string rules_text(const Variant& puzzle) {
  std::string text = basic_rule(puzzle);
  for (const auto& [name, sentence] : rules_in_words(puzzle)) {
    text += '\n' + name + (sentence.empty() ? "" : ": " + sentence);
  }
  return text;
}

}  // namespace nonet::variant
