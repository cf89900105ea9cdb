// Sums whose cells see each other cannot all be low at once, or all high. Added up, they may leave
// less room than each does alone, which is how many puzzles with arrows are meant to be broken
// into.
#include <algorithm>
#include <cstdlib>

#include "variant/engine/constraints.hpp"
#include "variant/engine/range.hpp"

namespace nonet::variant {
namespace {

// An equation, and by how much its total is above the least that its terms can come to.
struct Pressed {
  Equation equation;
  int slack;
};

Pressed pressed(Equation equation, const Model& model, const Mask* cells) {
  int slack = equation.total;
  for (const Part& part : parts_of(equation, model)) {
    Least least(up_to(model.size));
    for (const int cell : part.cells) {
      least.add(part.weight < 0 ? mirrored(cells[cell], model.size) : cells[cell]);
    }
    const int full = static_cast<int>(part.cells.size()) * (model.size + 1);
    slack -= part.weight * (part.weight < 0 ? full - least.sum : least.sum);
  }
  return {std::move(equation), slack};
}

// How many pairs of terms, one from each, press on each other or cancel.
int contacts(const Equation& a, const Equation& b, const Model& model) {
  int count = 0;
  for (const Equation::Term& x : a.terms) {
    for (const Equation::Term& y : b.terms) {
      if (x.cell == y.cell) count += x.weight == -y.weight ? model.size : 0;
      count += x.weight == y.weight && model.sees(x.cell, y.cell) ? 1 : 0;
    }
  }
  return count;
}

}  // namespace

std::vector<Equation> crowded_equations(const Model& model, const Mask* cells) {
  constexpr std::size_t kMostEquations = 64;
  constexpr std::size_t kMostTerms = 30;
  constexpr int kMostSlackKept = 8;
  constexpr int kMostSlackOnTheWay = 14;
  if (model.equations.size() > kMostEquations) return {};
  std::vector<Pressed> basic;
  for (const Equation& equation : model.equations) {
    for (const int sign : {1, -1}) {
      basic.push_back(pressed(Equation().add(equation, sign), model, cells));
    }
  }
  std::vector<Equation> found;
  for (std::size_t first = 0; first < basic.size(); ++first) {
    // Adds whichever leaves the least slack, and keeps the best sum on the way.
    Pressed sum = basic[first];
    Pressed best = {{}, kMostSlackKept};
    int most = sum.slack;
    std::vector<bool> used(model.equations.size());
    used[first / 2] = true;
    while (sum.equation.terms.size() < kMostTerms) {
      Pressed next = {{}, kMostSlackOnTheWay};
      std::size_t taken = basic.size();
      for (std::size_t i = 0; i < basic.size(); ++i) {
        if (used[i / 2] || contacts(sum.equation, basic[i].equation, model) < 3) continue;
        Pressed tried = pressed(Equation(sum.equation).add(basic[i].equation, 1), model, cells);
        if (tried.slack >= next.slack || tried.slack >= sum.slack + basic[i].slack) continue;
        next = std::move(tried);
        taken = i;
      }
      if (taken == basic.size()) break;
      used[taken / 2] = true;
      most = std::max(most, basic[taken].slack);
      sum = std::move(next);
      if (sum.slack <= best.slack && sum.slack <= most) best = sum;
    }
    std::ranges::sort(best.equation.terms);
    if (!best.equation.terms.empty() && std::ranges::count(found, best.equation) == 0) {
      found.push_back(std::move(best.equation));
    }
  }
  return found;
}

}  // namespace nonet::variant
