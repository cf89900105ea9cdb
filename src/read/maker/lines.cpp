// The lines and arrows of Sudoku Maker.
#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "puzzle/iss_types.hpp"
#include "read/formats/common/setters.hpp"
#include "read/maker/reading.hpp"
#include "variant/rules/rules.hpp"

namespace nonet::read::maker {
namespace {

using variant::Cells;
using enum Rule::Kind;

std::optional<Rule::Kind> kind_of_lines(int type) {
  static const std::map<int, Rule::Kind> kinds = {
      {300, thermometer},  {400, renban},          {401, whispers},    {402, palindrome},
      {403, between_line}, {404, region_sum_line}, {405, sequence},    {406, group_line},
      {407, lockout},      {408, arrow},           {409, double_arrow}};
  const auto found = kinds.find(type);
  return found == kinds.end() ? std::nullopt : std::optional(found->second);
}

// Lines that share a cell are one shape.
class Network {
 public:
  explicit Network(const std::vector<Cells>& lines) {
    for (const Cells& line : lines) {
      for (std::size_t i = 1; i < line.size(); ++i) {
        next_[line[i - 1]].insert(line[i]);
        next_[line[i]].insert(line[i - 1]);
      }
    }
  }

  // A walk along the lines over all that can be reached from a cell, and is `inside`. It turns back
  // at each dead end but the last.
  Cells walk_from(int start, const std::function<bool(int)>& inside) {
    Cells walk;
    std::set<int> seen;
    std::size_t to_last_new = 0;
    const auto visit = [&](const auto& self, int cell) -> void {
      seen.insert(cell);
      walk.push_back(cell);
      to_last_new = walk.size();
      for (const int next : next_[cell]) {
        if (seen.contains(next) || !inside(next)) continue;
        self(self, next);
        walk.push_back(cell);
      }
    };
    visit(visit, start);
    walk.resize(to_last_new);
    return walk;
  }

 private:
  std::map<int, std::set<int>> next_;
};

// Each piece of a shape that lies in one region; or, if they are `pooled`, all its cells there.
std::vector<Cells> pieces_of(const Cells& shape, bool pooled, Network& network,
                             const Variant& puzzle) {
  std::vector<Cells> pieces;
  std::set<int> taken;
  for (const int start : shape) {
    if (taken.contains(start)) continue;
    const auto inside = [&](int cell) { return puzzle.regions[cell] == puzzle.regions[start]; };
    Cells piece = variant::each_once(pooled ? shape : network.walk_from(start, inside));
    std::erase_if(piece, std::not_fn(inside));
    taken.insert(piece.begin(), piece.end());
    pieces.push_back(std::move(piece));
  }
  return pieces;
}

// It stays a line if the borders of the regions cut that into the same pieces.
Rule region_sum_rule(const Cells& walk, const std::vector<Cells>& pieces, const Variant& puzzle) {
  const bool is_simple = variant::each_once(walk).size() == walk.size() &&
                         variant::segments_of(walk, puzzle).size() == pieces.size();
  return is_simple ? Rule{region_sum_line, walk} : equal_sums_rule(pieces);
}

void read_shapes(Rule::Kind kind, const Json& constraint, Reading& reading) {
  const std::vector<Cells> lines = reading.lines(member(constraint, "lines"));
  const bool pooled = !is_unset(member(constraint, "singleRegionTotals"));
  Network network(lines);
  std::set<int> taken;
  for (const Cells& line : lines) {
    if (taken.contains(line[0])) continue;
    const Cells walk = network.walk_from(line[0], [](int) { return true; });
    taken.insert(walk.begin(), walk.end());
    if (kind == renban) {
      reading.add({renban, variant::each_once(line) == variant::each_once(walk) ? line : walk});
      continue;
    }
    const std::vector<Cells> pieces = pieces_of(walk, pooled, network, reading.puzzle);
    const bool is_ring = variant::is_loop(line) && !pooled && line.size() == walk.size() + 1 &&
                         variant::each_once(line).size() == walk.size();
    reading.add(is_ring ? Rule{kind, line} : region_sum_rule(walk, pieces, reading.puzzle));
  }
}

void read_arrows(const Json& constraint, Reading& reading) {
  for (const Json& entry : reading.list(member(constraint, "bulbsWithArrows"))) {
    const Cells bulb = reading.cells(member(entry, "bulbCells"));
    if (std::ssize(bulb) > reading.puzzle.size) return reading.fail("has too large a bulb");
    for (const Cells& line : reading.lines(member(entry, "arrows"))) {
      if (line.size() > 1) reading.add({arrow, bulb, {}, line});
    }
  }
}

// The rule of each line, without its cells.
Rule line_rule(Rule::Kind kind, const Json& constraint, Reading& reading) {
  const int size = reading.puzzle.size;
  Rule rule = {kind};
  if (kind == thermometer && !is_unset(member(constraint, "slow"))) rule.kind = slow_thermometer;
  if (kind == whispers) rule.value = reading.number(member(constraint, "minDifference"));
  if (rule.value == (size + 1) / 2) rule.value.reset();
  if (kind != group_line) return rule;
  rule.more = groups_in(constraint, reading);
  if (size == 9 && std::ranges::is_permutation(rule.more, nonet::iss::thirds()))
    return {entropic_line};
  return std::ranges::is_permutation(rule.more, nonet::iss::remainders(3, size))
             ? Rule{modular_line}
             : rule;
}

}  // namespace

bool read_lines(const Json& constraint, Reading& reading) {
  const std::optional<Rule::Kind> kind = kind_of_lines(reading.type);
  if (!kind) return false;
  if (kind == arrow) {
    read_arrows(constraint, reading);
  } else if (kind == renban || kind == region_sum_line) {
    read_shapes(*kind, constraint, reading);
  } else {
    Rule rule = line_rule(*kind, constraint, reading);
    if (rule.more.size() > Variant::kLargest) reading.fail("has too many groups");
    const std::size_t shortest = kind == between_line || kind == double_arrow ? 3 : 2;
    const char* const key = kind == thermometer ? "thermometers" : "lines";
    for (const Cells& line : reading.lines(member(constraint, key))) {
      rule.cells = line;
      if (line.size() >= shortest && reading.fault.empty()) reading.add(rule);
    }
  }
  return true;
}

}  // namespace nonet::read::maker
