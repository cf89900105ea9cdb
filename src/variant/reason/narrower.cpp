#include "variant/reason/narrower.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "variant/engine/range.hpp"
#include "variant/engine/sets.hpp"
#include "variant/reason/tally.hpp"

namespace nonet::reason {
namespace {

constexpr int kRiseBits = 64;
constexpr std::uint64_t kAnyRise = ~std::uint64_t{0};

bool narrow_to_sum(std::span<Mask> cells, int total) {
  if (cells.size() > 1) return variant::narrow_to_total(cells, total).has_value();
  return total >= 1 && total <= Variant::kLargest && (cells[0] &= only(total)) != 0;
}

// The last few cells of a sum, which a person can try in every way.
struct FewTerms {
  static constexpr int kMost = 5;
  using Masks = std::array<Mask, kMost>;

  // Looks for one way to fill the cells from `index` on, and adds its digits to `kept`.
  bool find_way(const Masks& masks, int index, int rest) {
    if (index == count) return true;
    for (const int bit : bits_of(masks[index])) {
      const int later = rest - weights[index] * (bit + 1);
      if (later < least[index + 1] || later > most[index + 1]) continue;
      Masks next = masks;
      for (const int peer : bits_of(later_peers[index])) next[peer] &= ~only(bit + 1);
      if (!find_way(next, index + 1, later)) continue;
      kept[index] |= only(bit + 1);
      return true;
    }
    return false;
  }

  int count;
  std::array<int, kMost> weights = {};
  Masks later_peers = {};                 // A bit for each index.
  std::array<int, kMost + 1> least = {};  // What the cells from each index on can add.
  std::array<int, kMost + 1> most = {};
  Masks kept = {};
};

}  // namespace

Narrower::Narrower(const Rulebook& book) : book_(book), grid_(book.area) {}

void Narrower::load(const Statement& statement, const Candidates& candidates) {
  const Cells& cells = statement.fact.cells;
  left.resize(cells.size());
  for (std::size_t i = 0; i < cells.size(); ++i) left[i] = candidates[cells[i]];
}

bool Narrower::narrow_if(Candidate assumed, const Statement& statement,
                         const Candidates& candidates) {
  load(statement, candidates);
  suppose(assumed, statement);
  return narrow(statement);
}

void Narrower::suppose(Candidate assumed, const Statement& statement) {
  for (std::size_t i = 0; i < left.size(); ++i) {
    const int cell = statement.fact.cells[i];
    if (cell == assumed.cell) left[i] &= only(assumed.digit);
    if (book_.sees(assumed.cell, cell)) left[i] &= ~only(assumed.digit);
  }
}

bool Narrower::narrow(const Statement& statement) {
  if (std::ranges::find(left, Mask{0}) != left.end()) return false;
  switch (statement.kind) {
    case Statement::Kind::digits: return (left[0] &= statement.allowed) != 0;
    case Statement::Kind::links: return narrow_links(statement);
    case Statement::Kind::sum: return narrow_sum(statement);
    case Statement::Kind::leftovers: return narrow_leftovers(statement.fact);
    default: return narrow_custom(statement);
  }
}

bool Narrower::narrow_links(const Statement& statement) {
  const auto& relations = statement.relations;
  for (const int bit : bits_of(left[0])) {
    for (std::size_t i = 0; i < relations.size(); ++i) {
      if ((relations[i][bit] & left[i + 1]) == 0) left[0] &= ~(Mask{1} << bit);
    }
  }
  for (std::size_t i = 0; i < relations.size(); ++i) {
    Mask partners = 0;
    for (const int bit : bits_of(left[0])) partners |= relations[i][bit];
    left[i + 1] &= partners;
  }
  return left[0] != 0;
}

// Each digit is on both sides equally often.
bool Narrower::narrow_leftovers(const Fact& fact) {
  std::array<Tally, 2> sure;
  std::array<Tally, 2> possible;
  const auto side = [&](std::size_t i) { return fact.weights[i] > 0 ? 1 : 0; };
  for (std::size_t i = 0; i < left.size(); ++i) {
    sure[side(i)].add(several(left[i]) ? 0 : left[i]);
    possible[side(i)].add(left[i]);
  }
  if (sure[0].exceeds(possible[1]) || sure[1].exceeds(possible[0])) return false;
  const std::array<Mask, 2> used_up = {sure[0].equals(possible[1]), sure[1].equals(possible[0])};
  for (std::size_t i = 0; i < left.size(); ++i) {
    if (!several(left[i])) continue;
    const Mask owed = left[i] & used_up[1 - side(i)];
    left[i] = (owed != 0 ? owed : left[i]) & ~used_up[side(i)];
    if (left[i] == 0 || several(owed)) return false;
  }
  return true;
}

// What a constraint does to other cells than its own is ignored.
bool Narrower::narrow_custom(const Statement& statement) {
  const Cells& cells = statement.fact.cells;
  changes_.resize(grid_.size() * book_.size + 1);
  std::ranges::fill(grid_, up_to(book_.size));
  for (std::size_t i = 0; i < cells.size(); ++i) grid_[cells[i]] = left[i];
  for (bool changed = true; std::exchange(changed, false);) {
    variant::Board board = {grid_.data(), changes_.data()};
    if (!statement.custom->narrow(board)) return false;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      changed |= std::exchange(left[i], grid_[cells[i]]) != grid_[cells[i]];
      if (left[i] == 0) return false;
    }
  }
  return true;
}

bool Narrower::narrow_sum(const Statement& statement) {
  int total = *statement.fact.total;
  groups_.clear();
  places_.clear();
  int begin = 0;
  for (const int end : statement.group_ends) {
    Group group = {static_cast<int>(places_.size()), 0, statement.fact.weights[begin]};
    Mask decided = 0;
    for (int i = begin; i < end; ++i) {
      if (several(left[i])) {
        places_.push_back(i);
        ++group.count;
        continue;
      }
      if ((decided & left[i]) != 0) return false;
      decided |= left[i];
      total -= group.weight * lowest(left[i]);
    }
    for (const int place : std::span(places_).subspan(group.begin)) {
      left[place] &= ~decided;
      if (left[place] == 0) return false;
    }
    if (group.count > 0) groups_.push_back(group);
    begin = end;
  }
  if (groups_.empty()) return total == 0;
  if (groups_.size() > 1)
    return narrow_groups(total) && narrow_across_groups(statement.fact, total);
  Group& group = groups_[0];
  group.least = total / group.weight;
  return total % group.weight == 0 && keep_rises(group, 0, 0, kAnyRise);
}

// Cells of different groups may see each other too. `total` is that of the undecided cells.
bool Narrower::narrow_across_groups(const Fact& sum, int total) {
  FewTerms terms = {static_cast<int>(places_.size())};
  if (terms.count > FewTerms::kMost) return true;
  int further_pairs = 0;
  for (const Group& group : groups_) further_pairs -= group.count * (group.count - 1) / 2;
  FewTerms::Masks masks = {};
  for (int i = terms.count; i-- > 0;) {
    masks[i] = left[places_[i]];
    terms.weights[i] = sum.weights[places_[i]];
    const int low = terms.weights[i] * lowest(masks[i]);
    const int high = terms.weights[i] * highest(masks[i]);
    terms.least[i] = terms.least[i + 1] + std::min(low, high);
    terms.most[i] = terms.most[i + 1] + std::max(low, high);
    for (int j = i + 1; j < terms.count; ++j) {
      if (!book_.sees(sum.cells[places_[i]], sum.cells[places_[j]])) continue;
      terms.later_peers[i] |= Mask{1} << j;
      ++further_pairs;
    }
  }
  if (further_pairs == 0) return true;
  for (int i = 0; i < terms.count; ++i) {
    for (const int bit : bits_of(masks[i] & ~terms.kept[i])) {
      FewTerms::Masks supposed = masks;
      supposed[i] = only(bit + 1);
      terms.find_way(supposed, 0, total);
    }
    left[places_[i]] = masks[i] = terms.kept[i];
    if (masks[i] == 0) return false;
  }
  return true;
}

// Keeps the candidates with which a group can rise by some number of times its weight, from `least`
// to `most`, to an amount that is `wanted`.
bool Narrower::keep_rises(Group& group, int least, int most, std::uint64_t wanted) {
  const std::span<const int> places = std::span(places_).subspan(group.begin, group.count);
  HouseMasks kept;
  HouseMasks cells;
  std::fill_n(kept.begin(), group.count, 0);
  group.rises = 0;
  for (int times = least; times <= most; ++times) {
    const int rise = times * std::abs(group.weight);
    const std::uint64_t bit = rise < kRiseBits ? std::uint64_t{1} << rise : 0;
    if ((bit & ~wanted) != 0) continue;
    for (int i = 0; i < group.count; ++i) cells[i] = left[places[i]];
    const int total = group.least + (group.weight > 0 ? times : group.span - times);
    if (!narrow_to_sum(std::span(cells).first(group.count), total)) continue;
    group.rises |= bit;
    for (int i = 0; i < group.count; ++i) kept[i] |= cells[i];
  }
  for (int i = 0; i < group.count; ++i) left[places[i]] = kept[i];
  return kept[0] != 0;
}

bool Narrower::narrow_groups(int total) {
  int slack = total;  // How far the total is above the least that the groups can make.
  int range = 0;
  for (Group& group : groups_) {
    variant::Least low;
    variant::Least high;
    for (const int place : std::span(places_).subspan(group.begin, group.count)) {
      low.add(left[place]);
      high.add(variant::mirrored(left[place], book_.size));
    }
    group.least = low.sum;
    group.span = group.count * (book_.size + 1) - high.sum - low.sum;
    slack -= group.weight * (group.least + (group.weight > 0 ? 0 : group.span));
    range += std::abs(group.weight) * group.span;
  }
  if (slack < 0 || slack > range) return false;
  std::uint64_t reached = 1;
  for (Group& group : groups_) {
    const int step = std::abs(group.weight);
    const int least = std::max(0, group.span - (range - slack) / step);
    if (!keep_rises(group, least, std::min(group.span, slack / step), kAnyRise)) return false;
    group.before = std::exchange(reached, 0);
    for (const int rise : bits_of(group.rises)) reached |= group.before << rise;
  }
  if (slack >= kRiseBits) return true;
  // Going back, these are the amounts from which the later groups can make up the slack.
  std::uint64_t goals = std::uint64_t{1} << slack;
  for (std::size_t i = groups_.size(); i-- > 0;) {
    Group& group = groups_[i];
    std::uint64_t wanted = 0;
    std::uint64_t earlier = 0;
    for (const int rise : bits_of(group.rises)) {
      if ((group.before << rise & goals) != 0) wanted |= std::uint64_t{1} << rise;
      earlier |= goals >> rise;
    }
    const int most = std::min(group.span, slack / std::abs(group.weight));
    if (wanted != group.rises && !keep_rises(group, 0, most, wanted)) return false;
    goals = earlier;
  }
  return true;
}

}  // namespace nonet::reason
