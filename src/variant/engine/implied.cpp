// Some houses add up to a known total. Taking the puzzle's sums away from it leaves a sum for the
// few cells that stick in or out: the "innies and outies" of killer Sudoku.
#include <algorithm>
#include <cstdlib>
#include <set>
#include <utility>

#include "variant/engine/constraints.hpp"

namespace nonet::variant {
namespace {

// A sum of more cells than this seldom removes a candidate.
constexpr int kMostLeftOver = 6;

// An equation with a weight for every cell.
struct Remainder {
  explicit Remainder(const Model& model) : weights(model.candidates.size()) {}

  std::vector<int> weights;
  int total = 0;

  void add(const Equation& equation, int times) {
    for (const auto [cell, weight] : equation.terms) weights[cell] += times * weight;
    total += times * equation.total;
  }

  // Whether it is adding or subtracting that would cancel weights. It is 0 if neither.
  [[nodiscard]] int sign_against(const Equation& equation) const {
    int agreement = 0;
    for (const auto [cell, weight] : equation.terms) agreement += weights[cell] * weight;
    return std::clamp(-agreement, -1, 1);
  }

  // How much less the weights would come to after `add`.
  [[nodiscard]] int gain(const Equation& equation, int times) const {
    int gain = 0;
    for (const auto [cell, weight] : equation.terms) {
      gain += std::abs(weights[cell]) - std::abs(weights[cell] + times * weight);
    }
    return gain;
  }

  [[nodiscard]] std::size_t size() const { return weights.size() - std::ranges::count(weights, 0); }

  [[nodiscard]] bool has_up_to(std::size_t most) const { return size() > 0 && size() <= most; }

  [[nodiscard]] Equation equation() const {
    Equation equation = {.terms = {}, .total = total};
    equation.terms.reserve(size());
    for (int cell = 0; cell < std::ssize(weights); ++cell) {
      if (weights[cell] != 0) equation.terms.push_back({cell, weights[cell]});
    }
    return equation;
  }
};

std::vector<Equation> sums_of_houses(const Model& model) {
  std::vector<Equation> sums;
  for (const Cells& house : model.houses) {
    sums.emplace_back().add(house).total = model.size * (model.size + 1) / 2;
  }
  return sums;
}

// Runs of rows, runs of columns, each other house, and two such that touch.
std::vector<std::vector<int>> areas_of(const Model& model) {
  const int size = model.size;
  std::vector<std::vector<int>> areas;
  for (const int first_line : {0, size}) {
    for (int begin = first_line; begin < first_line + size; ++begin) {
      std::vector<int> run;
      for (int end = begin; end < first_line + size; ++end) {
        run.push_back(end);
        areas.push_back(run);
      }
    }
  }
  for (int house = 2 * size; house < std::ssize(model.houses); ++house) {
    areas.push_back({house});
    for (int other = 2 * size; other < std::min(house, 3 * size); ++other) {
      areas.push_back({house, other});
    }
  }
  return areas;
}

}  // namespace

std::vector<Equation> implied_equations(const Model& model) {
  if (model.equations.empty() || model.size == 1) return {};
  const std::vector<Equation> houses = sums_of_houses(model);
  std::set<Equation> found;
  for (const std::vector<int>& area : areas_of(model)) {
    Remainder rest(model);
    for (const int house : area) rest.add(houses[house], 1);
    bool used = false;
    const auto take = [&](auto worth) {
      for (const Equation& equation : model.equations) {
        const int times = rest.sign_against(equation);
        if (times == 0 || !worth(rest.gain(equation, times), std::ssize(equation.terms))) continue;
        rest.add(equation, times);
        used = true;
      }
    };
    const auto offer = [&](std::size_t most) {
      if (std::exchange(used, false) && rest.has_up_to(most)) found.insert(rest.equation());
    };
    take([](int gain, auto terms) { return gain >= terms; });
    offer(area.size() == 1 ? model.size : kMostLeftOver);
    take([](int gain, auto) { return gain > 0; });
    offer(kMostLeftOver);
  }
  return {found.begin(), found.end()};
}

// Long sums, such as those of diagonals, stick far out of a house that they cover, but may then
// fill other houses. The idea is from the Interactive Sudoku Solver.
std::vector<Equation> covering_equations(const Model& model) {
  constexpr int kMostStickingOut = 12;
  const std::vector<Equation> houses = sums_of_houses(model);
  std::set<Equation> found;
  for (const Equation& covered : houses) {
    Remainder rest(model);
    rest.add(covered, 1);
    const auto is_free = [&](Equation::Term term) {
      return term.weight == 1 && rest.weights[term.cell] >= 0;
    };
    for (const Equation& sum : model.equations) {
      if (rest.sign_against(sum) < 0 && std::ranges::all_of(sum.terms, is_free)) rest.add(sum, -1);
    }
    int cancelled = 0;
    for (int pass = 0; pass < 2; ++pass) {
      for (const Equation& house : houses) {
        const int times = rest.sign_against(house);
        if (rest.gain(house, times) <= 0) continue;
        rest.add(house, times);
        ++cancelled;
      }
    }
    if (cancelled > 1 && rest.has_up_to(kMostStickingOut)) found.insert(rest.equation());
  }
  return {found.begin(), found.end()};
}

}  // namespace nonet::variant
