// Some houses add up to a known total. Taking the puzzle's sums away from it leaves a sum for the
// few cells that stick in or out: the "innies and outies" of killer Sudoku.
#include <algorithm>
#include <cstdlib>
#include <set>

#include "variant/engine/constraints.hpp"

namespace nonet::variant {
namespace {

// A sum of more cells than this seldom removes a candidate.
constexpr int kMostLeftOver = 6;

// An equation with a weight for every cell.
struct Remainder {
  std::vector<int> weights;
  int total = 0;

  void add(const Equation& equation, int times) {
    for (const auto [cell, weight] : equation.terms) weights[cell] += times * weight;
    total += times * equation.total;
  }

  // How much less the weights would come to after `add`.
  [[nodiscard]] int gain(const Equation& equation, int times) const {
    int gain = 0;
    for (const auto [cell, weight] : equation.terms) {
      gain += std::abs(weights[cell]) - std::abs(weights[cell] + times * weight);
    }
    return gain;
  }

  [[nodiscard]] Equation equation() const {
    Equation equation = {.terms = {}, .total = total};
    for (int cell = 0; cell < std::ssize(weights); ++cell) {
      if (weights[cell] != 0) equation.terms.push_back({cell, weights[cell]});
    }
    return equation;
  }
};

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
  std::set<Equation> found;
  for (const std::vector<int>& area : areas_of(model)) {
    Remainder rest = {.weights = std::vector<int>(model.candidates.size())};
    for (const int house : area) {
      for (const int cell : model.houses[house]) ++rest.weights[cell];
      rest.total += model.size * (model.size + 1) / 2;
    }
    bool used = false;
    const auto take = [&](auto worth) {
      for (const Equation& equation : model.equations) {
        for (const int times : {-1, 1}) {
          if (!worth(rest.gain(equation, times), std::ssize(equation.terms))) continue;
          rest.add(equation, times);
          used = true;
        }
      }
    };
    const auto offer = [&](std::size_t most) {
      Equation equation = rest.equation();
      if (used && !equation.terms.empty() && equation.terms.size() <= most) {
        found.insert(std::move(equation));
      }
    };
    take([](int gain, auto terms) { return gain >= terms; });
    offer(area.size() == 1 ? model.size : kMostLeftOver);
    take([](int gain, auto) { return gain > 0; });
    offer(kMostLeftOver);
  }
  return {found.begin(), found.end()};
}

}  // namespace nonet::variant
