#include "variant/rules/faults.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <numeric>

#include "variant/rules/regex.hpp"
#include "variant/rules/rules.hpp"

namespace nonet::variant {
namespace {

constexpr int kLargestValue = 1'000'000;
constexpr std::size_t kLongestPill = 4;
constexpr int kLongestRun = 36;
constexpr std::int64_t kMostWeight = 10'000;

const char* unless(bool holds, const char* fault) { return holds ? "" : fault; }

bool all_within(const std::vector<int>& numbers, std::int64_t least, std::int64_t most) {
  return std::ranges::all_of(numbers, [&](int n) { return n >= least && n <= most; });
}

std::int64_t absolute_total(const std::vector<int>& numbers) {
  return std::accumulate(numbers.begin(), numbers.end(), std::int64_t{0},
                         [](std::int64_t total, std::int64_t n) { return total + std::abs(n); });
}

bool looks_across(const Rule& clue, bool slanted, int size) {
  const Point step = step_of(clue, size);
  const Point first = point_of(clue.cells[0], size);
  const int rows = std::abs(step.row);
  const int columns = std::abs(step.column);
  return std::max(rows, columns) == 1 && (rows == columns) == slanted &&
         !cell_at(first - step, size) && clue.cells == ray(first, step, size);
}

std::string arrow_fault(const Rule& arrow, int size) {
  if (arrow.more.size() < 2 || std::ranges::count(arrow.cells, arrow.more[0]) == 0) {
    return "needs a line that starts in its bulb and leaves it";
  }
  if (arrow.cells.size() > kLongestPill) return "has a pill of more than 4 cells";
  return arrow.cells.size() > 1 && size > 9 ? "has a pill, which needs digits below 10" : "";
}

std::string shape_fault(const Rule& rule, Shape shape, int size) {
  if (shape == Shape::compound) return {};
  if (!rule.parts.empty()) return "takes no parts";
  if (is_for_whole_grid(rule.kind)) return unless(rule.cells.empty(), "takes no cells");
  if (rule.cells.empty()) return "has no cells";
  switch (shape) {
    case Shape::cell: return unless(rule.cells.size() == 1, "needs one cell");
    case Shape::pair:
      return unless(rule.cells.size() == 2 && rule.cells[0] != rule.cells[1], "needs two cells");
    case Shape::clone: return unless(rule.cells.size() == rule.more.size(), "differs in length");
    case Shape::arrow: return arrow_fault(rule, size);
    case Shape::diagonal:
      return unless(looks_across(rule, true, size), "needs a diagonal from edge to edge");
    case Shape::outside: return unless(looks_across(rule, false, size), "needs a row or a column");
    default: return {};
  }
}

bool are_counted_digits(const std::vector<int>& numbers, int size) {
  for (std::size_t i = 1; i < numbers.size(); i += 2) {
    if (numbers[i - 1] < 0 || numbers[i] < 1 || numbers[i] > size) return false;
  }
  return numbers.size() % 2 == 0;
}

bool are_groups(const std::vector<int>& sets, int size) {
  if (sets.empty() || !all_within(sets, 1, up_to(size))) return false;
  return absolute_total(sets) == std::accumulate(sets.begin(), sets.end(), 0, std::bit_or());
}

std::string more_fault(const Rule& rule, int size) {
  const std::vector<int>& more = rule.more;
  const auto cells = std::ssize(rule.cells);
  switch (type_of(rule.kind).more) {
    case More::nothing: return unless(more.empty(), "takes no more");
    case More::cells:
      return unless(all_within(more, 0, size * size - 1), "has a cell outside the grid");
    case More::digits:
      return unless(all_within(more, 1, size), "has a digit that the grid has not");
    case More::counted_digits:
      return unless(are_counted_digits(more, size), "needs pairs of a count and a digit");
    case More::groups:
      return unless(are_groups(more, size), "needs groups of digits that do not overlap");
    case More::table:
      return unless(std::ssize(more) == size && all_within(more, 0, up_to(size)),
                    "needs a set of digits for each digit");
    case More::weights:
      if (absolute_total(more) > kMostWeight) return "has weights that come to over 10,000";
      return unless(more.empty() || std::ssize(more) == cells, "needs a weight for each cell");
    case More::lengths:
      return unless(all_within(more, 1, cells) && absolute_total(more) == cells,
                    "needs lists that have cells, and that make up all of its own");
    case More::breaks:
      return unless(all_within(more, 0, cells) && std::ranges::is_sorted(more),
                    "needs its breaks in order, and on its line");
  }
  return {};
}

std::string value_fault(const Rule& rule) {
  const Valued valued = type_of(rule.kind).value;
  if (!rule.value) return unless(valued != Valued::always, "needs a value");
  if (valued == Valued::never) return "takes no value";
  const bool is_run = rule.kind == Rule::Kind::sum_line || rule.kind == Rule::Kind::sum_loop;
  const int least = rule.kind == Rule::Kind::sum ? -kLargestValue : is_run ? 1 : 0;
  const int most = is_run ? kLongestRun : kLargestValue;
  if (*rule.value >= least && *rule.value <= most) return {};
  return "has a value outside " + std::to_string(least) + " to " + std::to_string(most);
}

std::string kind_fault(const Rule& rule, const Variant& puzzle) {
  using enum Rule::Kind;
  const auto in_no_region = [&](int cell) { return puzzle.regions[cell] == Variant::kNoRegion; };
  const auto is_bad_move = [](Automaton::Move move) {
    return std::min(move.from, move.to) < 0 || std::max(move.from, move.to) >= kMostStates;
  };
  switch (rule.kind) {
    case box_indexer:
      return unless(std::ranges::none_of(rule.cells, in_no_region),
                    "has a cell that is in no region");
    case same_values:
      return unless(*rule.value > 0 && rule.cells.size() % *rule.value == 0,
                    "cannot be cut into so many lists of one length");
    case lockout:
    case count_distinct: return unless(rule.cells.size() >= 2, "needs two cells or more");
    case value_indexer: return unless(rule.cells.size() >= 3, "needs three cells or more");
    case connected: return unless(!rule.more.empty(), "needs a digit");
    case automaton:
      return unless(all_within(rule.machine.starts, 0, kMostStates - 1) &&
                        all_within(rule.machine.accepting, 0, kMostStates - 1) &&
                        std::ranges::none_of(rule.machine.moves, is_bad_move),
                    "has a state outside 0 to 4095");
    default: return {};
  }
}

std::string rule_fault(const Rule& rule, const Variant& puzzle) {
  const int size = puzzle.size;
  if (!all_within(rule.cells, 0, size * size - 1)) return "has a cell outside the grid";
  std::string fault = more_fault(rule, size);
  if (fault.empty()) fault = value_fault(rule);
  if (fault.empty()) fault = shape_fault(rule, type_of(rule.kind).shape, size);
  return fault.empty() ? kind_fault(rule, puzzle) : fault;
}

// How many cells a rule names, or has to do with.
std::size_t extent_of(const Rule& rule, const Variant& puzzle) {
  const std::size_t cells = rule.cells.size();
  if (is_for_whole_grid(rule.kind)) return puzzle.regions.size();
  if (rule.kind == Rule::Kind::all_pairs) return cells * (cells + 1) / 2;
  if (rule.kind == Rule::Kind::group_line) return cells * rule.more.size();
  return type_of(rule.kind).more == More::table ? cells : cells + rule.more.size();
}

class Inspection {
 public:
  explicit Inspection(const Variant& puzzle) : puzzle_(puzzle) {}

  std::optional<std::string> fault_in(const std::vector<Rule>& rules, int depth) {
    if (depth > kDeepestParts && !rules.empty()) return "the rules are nested more than 16 deep";
    parts_ += depth > 0 ? rules.size() : 0;
    if (parts_ > kMostParts) return "the rules have more than 2,000 parts";
    for (const Rule& rule : rules) {
      if (auto fault = fault_in(rule, depth)) return fault;
    }
    return std::nullopt;
  }

 private:
  std::optional<std::string> fault_in(const Rule& rule, int depth) {
    if (static_cast<std::size_t>(rule.kind) >= kRuleTypes.size()) return "an unknown rule";
    cells_ += extent_of(rule, puzzle_);
    if (cells_ > kMostCellsInRules) return "the rules name more than 20,000 cells";
    std::string fault = rule_fault(rule, puzzle_);
    if (depth > 0 && is_for_whole_grid(rule.kind)) fault = "cannot be part of another rule";
    std::uint64_t moves = rule.machine.moves.size();
    if (fault.empty() && rule.kind == Rule::Kind::regex) {
      const Compiled compiled = compile_regex(rule.pattern, puzzle_.size);
      fault = compiled.fault;
      moves = compiled.machine.moves.size();
    }
    if (!fault.empty()) return describe(rule, puzzle_.size) + ' ' + fault;
    moves_ += moves * (rule.cells.size() + rule.more.size());
    if (moves_ > kMostMovesOnLines) {
      return "the moves of the automata and patterns, times their cells, come to over 4,000,000";
    }
    return fault_in(rule.parts, depth + 1);
  }

  const Variant& puzzle_;
  std::size_t cells_ = 0;
  std::size_t parts_ = 0;
  std::uint64_t moves_ = 0;
};

}  // namespace

std::optional<std::string> why_rules_invalid(const Variant& puzzle) {
  return Inspection(puzzle).fault_in(puzzle.rules, 0);
}

}  // namespace nonet::variant
