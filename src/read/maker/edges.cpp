// Sudoku Maker's dots, X and V, and its bans on neighbours that have none.
//
// Its bans are lifted by fewer marks than those of f-puzzles. So a ban becomes the rule of
// f-puzzles where there is one, and a table of pairs on each edge where that rule would be too
// lenient.
#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>

#include "read/formats/common/setters.hpp"
#include "read/maker/reading.hpp"

namespace nonet::read::maker {
namespace {

using Edge = std::pair<int, int>;

struct EdgeMark {
  const Json* constraint;
  int type;
  int value;
};

struct Ban {
  const Json* constraint;
  int type;
  std::set<int> values;
};

bool stand_in(int type, int value, int a, int b) {
  if (type == kPairSum) return a + b == value;
  if (type == kDifference) return std::abs(a - b) == value;
  return (a % b == 0 && a / b == value) || (b % a == 0 && b / a == value);
}

bool breaks(const Ban& ban, int a, int b) {
  return std::ranges::any_of(ban.values,
                             [&](int value) { return stand_in(ban.type, value, a, b); });
}

class EdgeReader {
 public:
  explicit EdgeReader(Reading& reading) : reading_(reading) {}

  void read(const Json& constraint, int type) {
    constexpr std::size_t kMostBans = 16;
    Ban ban = {&constraint, type == kNonconsecutive ? kDifference : type, {}};
    if (type == kNonconsecutive) ban.values = {1};
    for (const Json& value : reading_.list(member(constraint, "negative"))) {
      ban.values.insert(std::min(reading_.number(value), 2 * size_));
    }
    if (!ban.values.empty()) bans_.push_back(ban);
    if (bans_.size() > kMostBans) reading_.fail("is one of more than 16 that ban pairs of digits");
    for (const Json& clue : reading_.list(member(constraint, "clues"))) {
      read_clue(clue, {&constraint, ban.type, reading_.number(member(clue, "value"))});
    }
  }

  void add_bans() {
    for (const Ban& ban : bans_) {
      const std::optional<Rule::Kind> kind = kind_of(ban);
      if (kind && std::ranges::count(reading_.puzzle.rules, *kind, &Rule::kind) == 0) {
        reading_.add({*kind});
      }
      std::vector<Rule> tables;
      for (const Edge& edge : variant::adjacent_pairs(size_)) {
        if (!needs_table(ban, marks_[edge], kind.has_value())) continue;
        const auto allows = [&](int a, int b) { return !breaks(ban, a, b); };
        tables.push_back(pairs_rule({edge.first, edge.second}, size_, allows));
      }
      if (!tables.empty()) reading_.add(compound_rule(Rule::Kind::all_of, std::move(tables)));
    }
  }

 private:
  // Edge 2Nr + c is left of a cell, and 2Nr + N + c is below it.
  void read_clue(const Json& clue, EdgeMark mark) {
    const auto [line, column] = variant::point_of(reading_.number(member(clue, "edge")), size_);
    const variant::Point at = {line / 2, column};
    const auto own = variant::cell_at(at, size_);
    const auto other = variant::cell_at(
        at + (line % 2 == 0 ? variant::Point{0, -1} : variant::Point{1, 0}), size_);
    if (!own || !other) return reading_.fail("has an edge that two cells do not share");
    const Edge edge = std::minmax(*own, *other);
    marks_[edge].push_back(mark);
    Rule rule = {Rule::Kind::xv, {edge.first, edge.second}, mark.value};
    if (mark.type == kPairSum && mark.value != 5 && mark.value != 10) {
      reading_.fail("has a sum that is neither 5 nor 10");
    } else if (mark.type != kPairSum) {
      rule.kind = mark.type == kRatio ? Rule::Kind::ratio : Rule::Kind::difference;
      if (mark.value == (mark.type == kRatio ? 2 : 1)) rule.value.reset();
    }
    if (mark.type == kRatio) ratios_.insert(mark.value);
    reading_.add(std::move(rule));
  }

  [[nodiscard]] std::optional<Rule::Kind> kind_of(const Ban& ban) const {
    using enum Rule::Kind;
    const auto if_just = [&](const std::set<int>& values, Rule::Kind kind) {
      return ban.values == values ? std::optional(kind) : std::nullopt;
    };
    if (ban.type == kPairSum) return if_just({5, 10}, negative_xv);
    if (ban.type == kDifference) return if_just({1}, nonconsecutive);
    return if_just(ratios_.empty() ? std::set{2} : ratios_, negative_ratio);
  }

  // Whether two different digits fit the marks and break the ban.
  [[nodiscard]] bool could_break(const Ban& ban, std::span<const EdgeMark> marks) const {
    for (int a = 1; a <= size_; ++a) {
      for (int b = 1; b < a; ++b) {
        const auto fits = [&](const EdgeMark& mark) {
          return stand_in(mark.type, mark.value, a, b);
        };
        if (std::ranges::all_of(marks, fits) && breaks(ban, a, b)) return true;
      }
    }
    return false;
  }

  static bool lifts(const EdgeMark& mark, const Ban& ban) {
    const auto has = [&](const char* key) { return !is_unset(member(*mark.constraint, key)); };
    if (mark.constraint == ban.constraint) return true;
    if (mark.type == kRatio) return ban.type == kDifference && has("overrideNegativeDifferences");
    if (mark.type != kDifference) return false;
    if (ban.type == kRatio) return has("overrideNegativeRatios");
    return ban.type == kDifference && mark.value == 1 && ban.values.contains(1);
  }

  [[nodiscard]] bool needs_table(const Ban& ban, std::span<const EdgeMark> marks,
                                 bool has_rule) const {
    const auto lifts_rule = [&](const EdgeMark& mark) {
      return (mark.type == kPairSum) == (ban.type == kPairSum);
    };
    if (has_rule && std::ranges::none_of(marks, lifts_rule)) return false;
    const auto lifts_ban = [&](const EdgeMark& mark) { return lifts(mark, ban); };
    return std::ranges::none_of(marks, lifts_ban) && could_break(ban, marks);
  }

  Reading& reading_;
  const int size_ = reading_.puzzle.size;
  std::map<Edge, std::vector<EdgeMark>> marks_;
  std::vector<Ban> bans_;
  std::set<int> ratios_;
};

}  // namespace

void read_edges(std::span<const Json* const> constraints, Reading& reading) {
  EdgeReader reader(reading);
  for (const Json* constraint : constraints) {
    const int type = reading.type = number_of(member(*constraint, "type")).value_or(0);
    if (type == kNonconsecutive || (type >= kDifference && type <= kPairSum)) {
      reader.read(*constraint, type);
    }
  }
  if (reading.fault.empty()) reader.add_bans();
}

}  // namespace nonet::read::maker
