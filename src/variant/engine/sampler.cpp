#include "variant/engine/sampler.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>

#include "grid/bits.hpp"

namespace nonet::variant {
namespace {

// 16 times the binary logarithm of a number of candidates.
constexpr std::array<int, Variant::kLargest + 1> kFreedom = {0,  0,  16, 25, 32, 37, 41, 45, 48,
                                                             51, 53, 55, 57, 59, 61, 63, 64, 65,
                                                             67, 68, 69, 70, 71, 72, 73, 74};
constexpr int kFreedomPerStratum = 64;

}  // namespace

Sampler::Sampler(const Model& model, Random random, Spend spend)
    : Sampler(model, constraints_of(model), random, std::move(spend)) {}

Sampler::Sampler(const Model& model, const Constraints& constraints, Random random, Spend spend)
    : model_(model),
      propagator_(model),
      chooser_(model, constraints),
      random_(random),
      spend_(std::move(spend)),
      strata_(model.candidates.size() * kFreedom[model.size] / kFreedomPerStratum + 1),
      reached_(strata_.size()) {
  propagator_.add(constraints);
  Constraints implied;
  add_links(model, implied);
  add_locked_candidates(model, implied);
  for (const Equation& sum : implied_equations(model)) add_sum(sum, Cost::high, model, implied);
  propagator_.add(implied, /*optional=*/true);
}

double Sampler::sample(double unit, double width) {
  if (!spend_(std::exchange(guesses_, 0))) return 0;
  solutions_ = 0;
  child_ = model_.candidates;
  if (propagator_.settle(child_.data())) file(child_, unit);
  for (std::size_t level = strata_.size(); level-- > 0;) {
    // A small step leads to the same stratum.
    while (!strata_[level].weights.empty()) {
      Stratum taken = std::exchange(strata_[level], {});
      reached_[level] += std::accumulate(taken.weights.begin(), taken.weights.end(), 0.0);
      thin(taken.weights, width * widening(level));
      for (std::size_t node = 0; node < taken.weights.size(); ++node) {
        if (taken.weights[node] > 0)
          branch(&taken.cells[node * child_.size()], taken.weights[node]);
        if (guesses_ >= kGuessesPerSpend && !spend_(std::exchange(guesses_, 0))) return 0;
      }
    }
  }
  found_ += solutions_;
  return solutions_;
}

// Where the tree has far more nodes than solutions, few of them lead to one, so more are followed.
double Sampler::widening(std::size_t level) const {
  constexpr double kMostWidening = 16;
  if (found_ == 0) return 1;
  const double ratio = reached_[level] / found_;
  return std::min(std::sqrt(0.5 + ratio), kMostWidening);
}

// Each node that is lighter than some bar is raised to it or dropped, with odds that keep its mean
// weight. One draw serves them all, so that the survivors are spread evenly over the tree.
void Sampler::thin(std::vector<double>& weights, double width) {
  if (static_cast<double>(weights.size()) <= width) return;
  double bar = std::accumulate(weights.begin(), weights.end(), 0.0) / width;
  for (int pass = 0; pass < 3; ++pass) {
    double light = 0;
    double room = width;
    for (const double weight : weights) {
      room -= weight > bar ? 1 : 0;
      light += weight > bar ? 0 : weight;
    }
    bar = light / std::max(room, 1.0);
  }
  double filled = static_cast<double>(random_.next() >> 11) * 0x1p-53 * bar;
  for (double& weight : weights) {
    if (weight >= bar) continue;
    filled += weight;
    weight = filled >= bar ? bar : 0;
    filled -= weight;
  }
}

void Sampler::branch(const Mask* cells, double weight) {
  const int cell = chooser_.choose(cells).cell;
  for (const int bit : bits_of(cells[cell])) {
    ++guesses_;
    std::copy_n(cells, child_.size(), child_.begin());
    if (propagator_.settle_after(child_.data(), cell, Mask{1} << bit)) {
      file(child_, weight);
    } else {
      chooser_.blame_settled(cells, child_.data());
      chooser_.blame(cell);
    }
  }
}

void Sampler::file(const std::vector<Mask>& cells, double weight) {
  int freedom = 0;
  for (const Mask digits : cells) freedom += kFreedom[count_of(digits)];
  if (freedom == 0) {
    solutions_ += weight;
    return;
  }
  Stratum& stratum = strata_[freedom / kFreedomPerStratum];
  stratum.cells.insert(stratum.cells.end(), cells.begin(), cells.end());
  stratum.weights.push_back(weight);
}

}  // namespace nonet::variant
