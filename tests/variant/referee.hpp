// Each rule as a plain test of a full grid, and a slow solver made of those tests. It shares no
// code with the library.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>
#include <set>
#include <vector>

#include <nonet/variant.hpp>

#include "variant/further_referee.hpp"

namespace nonet::test {

class Referee {
 public:
  Referee(const Variant& puzzle, const Variant::Digits& grid) : puzzle_(puzzle), grid_(grid) {}

  [[nodiscard]] bool accepts() const {
    return std::ranges::all_of(puzzle_.rules, [&](const Rule& rule) { return obeys(rule); });
  }

 private:
  using enum Rule::Kind;

  [[nodiscard]] bool obeys(const Rule& rule) const {
    const auto holds = [&](const Rule& part) { return obeys(part); };
    if (rule.kind == all_of) return std::ranges::all_of(rule.parts, holds);
    if (rule.kind == any_of) return std::ranges::any_of(rule.parts, holds);
    if (rule.kind >= lockout) return FurtherReferee(rule, grid_, n_).accepts();
    if (rule.cells.empty()) return obeys_everywhere(rule.kind);
    const Numbers digits = at(rule.cells);
    if (rule.kind >= little_killer) return obeys_clue(rule.kind, digits, *rule.value);
    return rule.kind >= thermometer ? obeys_line(rule, digits) : obeys_mark(rule, digits);
  }

  static int total(const Numbers& digits, std::size_t begin = 0, std::size_t end = SIZE_MAX) {
    end = std::min(end, digits.size());
    return begin >= end ? 0 : std::accumulate(&digits[begin], digits.data() + end, 0);
  }
  static Numbers once(const Numbers& numbers) {
    const std::set<int> set(numbers.begin(), numbers.end());
    return {set.begin(), set.end()};
  }
  static bool differ(const Numbers& digits) { return once(digits).size() == digits.size(); }
  static bool steps(const Numbers& digits, std::size_t apart, auto holds) {
    for (std::size_t i = apart; i < digits.size(); ++i) {
      if (!holds(digits[i - apart], digits[i])) return false;
    }
    return true;
  }
  [[nodiscard]] Numbers at(Numbers cells) const {
    for (int& cell : cells) cell = grid_[cell];
    return cells;
  }
  [[nodiscard]] bool marked(Rule::Kind kind, const Numbers& cells) const {
    return std::ranges::any_of(puzzle_.rules, [&](const Rule& rule) {
      return rule.kind == kind && once(rule.cells) == once(cells);
    });
  }
  [[nodiscard]] int rank(int cell) const {
    return std::count(&puzzle_.regions[0], &puzzle_.regions[cell], puzzle_.regions[cell]);
  }
  [[nodiscard]] bool banned_ratio(int x, int y) const {
    Numbers ratios;
    for (const Rule& rule : puzzle_.rules) {
      if (rule.kind == ratio) ratios.push_back(rule.value.value_or(2));
    }
    if (ratios.empty()) ratios = {2};
    return std::ranges::any_of(ratios, [&](int r) { return x == r * y || y == r * x; });
  }

  [[nodiscard]] bool pair_breaks(Rule::Kind kind, int a, int b) const {
    const int rows = std::abs(a / n_ - b / n_);
    const int columns = std::abs(a % n_ - b % n_);
    const int x = grid_[a];
    const int y = grid_[b];
    const auto undotted = [&] { return !marked(difference, {a, b}) && !marked(ratio, {a, b}); };
    const bool adjacent = rows + columns == 1;
    switch (kind) {
      case rising_diagonal: return x == y && a / n_ + a % n_ == n_ - 1 && b / n_ + b % n_ == n_ - 1;
      case falling_diagonal: return x == y && a / n_ == a % n_ && b / n_ == b % n_;
      case antiknight: return x == y && rows * columns == 2;
      case antiking: return x == y && rows <= 1 && columns <= 1;
      case disjoint_groups: return x == y && rank(a) == rank(b);
      case nonconsecutive: return adjacent && std::abs(x - y) == 1 && undotted();
      case negative_ratio: return adjacent && banned_ratio(x, y) && undotted();
      default: return adjacent && (x + y == 5 || x + y == 10) && !marked(xv, {a, b});
    }
  }

  [[nodiscard]] bool obeys_everywhere(Rule::Kind kind) const {
    for (int a = 0; a < n_ * n_; ++a) {
      for (int b = 0; b < a; ++b) {
        if (pair_breaks(kind, a, b)) return false;
      }
    }
    return true;
  }

  [[nodiscard]] bool obeys_fortress(const Rule& rule) const {
    const int cell = rule.cells[0];
    for (int other = 0; other < n_ * n_; ++other) {
      if (std::abs(cell / n_ - other / n_) + std::abs(cell % n_ - other % n_) != 1) continue;
      if (marked(rule.kind, {other})) continue;
      if ((grid_[cell] < grid_[other]) != (rule.kind == minimum)) return false;
    }
    return true;
  }

  [[nodiscard]] bool indexes(Rule::Kind kind, int cell) const {
    const int v = grid_[cell] - 1;
    if (kind == column_indexer) return grid_[cell / n_ * n_ + v] == cell % n_ + 1;
    if (kind == row_indexer) return grid_[v * n_ + cell % n_] == cell / n_ + 1;
    int target = 0;
    while (puzzle_.regions[target] != puzzle_.regions[cell] || rank(target) != v) ++target;
    return grid_[target] == rank(cell) + 1;
  }

  [[nodiscard]] bool obeys_mark(const Rule& rule, const Numbers& d) const {
    const Numbers distinct = at(once(rule.cells));
    const auto often_enough = [&](int digit) {
      return std::ranges::count(distinct, digit) >= std::ranges::count(rule.more, digit);
    };
    const int times = rule.value.value_or(2);
    switch (rule.kind) {
      case killer_cage:
        return differ(distinct) && (rule.value.value_or(0) == 0 || total(distinct) == *rule.value);
      case extra_region: return differ(distinct);
      case odd: return d[0] % 2 == 1;
      case even: return d[0] % 2 == 0;
      case minimum:
      case maximum: return obeys_fortress(rule);
      case difference: return std::abs(d[0] - d[1]) == rule.value.value_or(1);
      case ratio: return d[0] == times * d[1] || d[1] == times * d[0];
      case xv: return total(d) == *rule.value;
      case quadruple: return std::ranges::all_of(rule.more, often_enough);
      case clone: return d == at(rule.more);
      case arrow:
        return total(at(rule.more), 1) == std::accumulate(distinct.begin(), distinct.end(), 0,
                                                          [](int a, int b) { return 10 * a + b; });
      default:
        return std::ranges::all_of(rule.cells, [&](int cell) { return indexes(rule.kind, cell); });
    }
  }

  [[nodiscard]] bool obeys_region_sums(Numbers line) const {
    const auto region = [&](int cell) { return puzzle_.regions[cell]; };
    if (line.size() > 2 && line.front() == line.back()) {
      line.pop_back();
      for (std::size_t i = 0; i < line.size() && region(line.front()) == region(line.back()); ++i) {
        std::ranges::rotate(line, line.begin() + 1);
      }
    }
    Numbers sums;
    for (std::size_t i = 0; i < line.size(); ++i) {
      if (i == 0 || region(line[i]) != region(line[i - 1])) sums.push_back(0);
      sums.back() += grid_[line[i]];
    }
    return once(sums).size() == 1;
  }

  [[nodiscard]] bool obeys_line(const Rule& rule, Numbers d) const {
    const Numbers distinct = at(once(rule.cells));
    const Numbers sorted = once(d);
    const std::size_t last = d.size() - 1;
    const auto classes_differ = [&](auto class_of) {
      if (d.size() > 3 && rule.cells.front() == rule.cells.back()) d.push_back(d[1]);
      const auto holds = [&](int a, int b) { return class_of(a) != class_of(b); };
      return steps(d, 1, holds) && steps(d, 2, holds);
    };
    const int third = (2 * n_ + 3) / 6;
    const int gap = rule.value.value_or(n_ - n_ / 2);
    const auto between = [&](int digit) { return (digit - d[0]) * (d[last] - digit) > 0; };
    Numbers sums;
    for (std::size_t i = 0; 2 * i <= last; ++i)
      sums.push_back(2 * i == last ? d[i] : d[i] + d[last - i]);
    switch (rule.kind) {
      case thermometer: return steps(d, 1, std::less());
      case slow_thermometer: return steps(d, 1, std::less_equal());
      case palindrome: return std::equal(d.begin(), d.end(), d.rbegin());
      case between_line: return std::all_of(d.begin() + 1, d.end() - 1, between);
      case renban: return differ(distinct) && sorted.back() - sorted[0] + 1 == std::ssize(sorted);
      case whispers: return steps(d, 1, [&](int a, int b) { return std::abs(a - b) >= gap; });
      case region_sum_line: return obeys_region_sums(rule.cells);
      case entropic_line:
        return classes_differ([&](int v) { return v <= third ? 'L' : v > n_ - third ? 'H' : 'M'; });
      case modular_line: return classes_differ([](int v) { return v % 3; });
      case nabner:
        return differ(distinct) && steps(sorted, 1, [](int a, int b) { return b > a + 1; });
      case zipper_line: return once(sums).size() == 1;
      default: return d[0] + d[last] == total(d, 1, last);
    }
  }

  [[nodiscard]] bool obeys_clue(Rule::Kind kind, const Numbers& d, int value) const {
    if (kind == little_killer) return total(d) == value;
    if (kind == x_sum) return total(d, 0, d[0]) == value;
    if (kind == sandwich) {
      const auto place = [&](int digit) { return std::ranges::find(d, digit) - d.begin(); };
      return total(d, std::min(place(1), place(n_)) + 1, std::max(place(1), place(n_))) == value;
    }
    Numbers tallest;
    std::partial_sum(d.begin(), d.end(), std::back_inserter(tallest), std::ranges::max);
    return std::ssize(once(tallest)) == value;
  }

  const Variant& puzzle_;
  const Variant::Digits& grid_;
  const int n_ = puzzle_.size;
};

// All solutions, smallest first: every grid that fits the candidates is put to the referee.
inline std::vector<Variant::Digits> slow_solutions(const Variant& puzzle) {
  const int n = puzzle.size;
  std::vector<Variant::Digits> solutions;
  Variant::Digits grid = puzzle.givens();
  std::vector<std::uint32_t> used(3 * n);
  const auto houses_of = [&](int cell) {
    return std::array{&used[cell / n], &used[n + cell % n], &used[2 * n + puzzle.regions[cell]]};
  };
  // The givens come first, so that they cut the search short.
  Numbers order(grid.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_partition(order, [&](int cell) { return grid[cell] != 0; });
  const auto fill = [&](const auto& self, std::size_t done) -> void {
    if (done == order.size()) {
      if (Referee(puzzle, grid).accepts()) solutions.push_back(grid);
      return;
    }
    const auto [row, column, region] = houses_of(order[done]);
    const std::uint32_t allowed = puzzle.candidates[order[done]] & ~(*row | *column | *region);
    for (int digit = 1; digit <= n; ++digit) {
      const std::uint32_t bit = 1U << (digit - 1);
      if ((allowed & bit) == 0) continue;
      grid[order[done]] = digit;
      for (std::uint32_t* house : {row, column, region}) *house ^= bit;
      self(self, done + 1);
      for (std::uint32_t* house : {row, column, region}) *house ^= bit;
    }
  };
  fill(fill, 0);
  return solutions;
}

}  // namespace nonet::test
