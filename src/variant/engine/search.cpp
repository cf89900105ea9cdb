#include "variant/engine/search.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace nonet::variant {
namespace {

constexpr std::uint64_t kDeadEndsBeforeRestart = 16;
constexpr std::uint64_t kDeadEndsBeforeCrowding = 100;

Mask any_of(Mask digits, Random& random) {
  for (int skipped = random.below(count_of(digits)); skipped > 0; --skipped) digits &= digits - 1;
  return only_lowest(digits);
}

// The digits that have just the same places as `digit`, and itself.
Mask twins_of(Mask digit, std::span<const Mask> cells) {
  Mask twins = ~Mask{0};
  for (const Mask digits : cells) twins &= (digits & digit) != 0 ? digits : ~digits;
  return twins;
}

}  // namespace

Constraints constraints_of(const Model& model) {
  Constraints constraints = model.customs;
  add_houses(model, constraints);
  for (const Equation& sum : model.equations) add_sum(sum, Cost::low, model, constraints);
  return constraints;
}

Search::Search(const Model& model) : Search(model, constraints_of(model)) {}

Search::Search(const Model& model, const Constraints& constraints)
    : model_(model),
      cells_(model.candidates.size()),
      propagator_(model),
      chooser_(model, constraints),
      nodes_(2 * cells_),
      solution_(cells_) {
  propagator_.add(constraints);
}

// Adds those that are worth their cost by now, and drops those that were not.
void Search::revise_constraints() {
  Constraints constraints;
  const auto add_sums = [&](const std::vector<Equation>& sums, Cost cost) {
    for (const Equation& sum : sums) add_sum(sum, cost, model_, constraints);
  };
  if (!std::exchange(has_implied_, true)) {
    add_links(model_, constraints);
    add_locked_candidates(model_, constraints);
    add_sums(implied_equations(model_), Cost::high);
  } else {
    propagator_.drop_idle();
    if (chooser_.dead_ends() >= kDeadEndsBeforeCrowding && !std::exchange(has_crowded_, true)) {
      add_sums(crowded_equations(model_, node(0)), Cost::steep);
      add_sums(covering_equations(model_), Cost::high);
    }
  }
  propagator_.add(constraints, /*optional=*/true);
}

// These two return false at a dead end.
bool Search::descend(Guess guess) {
  nodes_.resize(std::max(nodes_.size(), (path_.size() + 2) * cells_));
  Mask* const cells = node(path_.size() + 1);
  std::copy_n(node(path_.size()), cells_, cells);
  path_.push_back(guess);
  if (propagator_.settle_after(cells, guess.cell, guess.digit)) return true;
  chooser_.blame_settled(node(path_.size() - 1), cells);
  chooser_.blame(guess.cell);
  return false;
}

bool Search::backtrack(bool with_twins) {
  Guess guess = path_.back();
  path_.pop_back();
  if (with_twins) guess.digit = twins_of(guess.digit, {node(path_.size()), cells_});
  if (propagator_.settle_after(node(path_.size()), guess.cell, ~guess.digit)) return true;
  chooser_.blame(guess.cell);
  return false;
}

bool Search::report(const Mask* cells, const Visit& visit) {
  for (std::size_t cell = 0; cell < cells_; ++cell) solution_[cell] = lowest(cells[cell]);
  return visit(solution_);
}

bool Search::run(const Candidates& candidates, const Visit& visit, const Spend& spend,
                 Random* random) {
  std::ranges::transform(candidates, model_.candidates, node(0), std::bit_and());
  path_.clear();
  std::uint64_t guesses = 0;
  std::uint64_t patience = kDeadEndsBeforeRestart;
  std::uint64_t restart_at = chooser_.dead_ends() + patience;
  std::size_t fruitful = 0;  // So many guesses of the path have had a solution beneath them.
  bool alive = propagator_.settle(node(0));
  while (true) {
    if (alive && chooser_.dead_ends() >= restart_at) {
      path_.resize(fruitful);
      revise_constraints();
      alive = propagator_.settle(node(fruitful));
      patience *= 4;
      restart_at = chooser_.dead_ends() + patience;
    }
    if (Guess guess = alive ? chooser_.choose(node(path_.size())) : Guess(); guess.cell >= 0) {
      ++guesses;
      if (guesses == kGuessesPerSpend && !spend(std::exchange(guesses, 0))) return false;
      if (random != nullptr) guess.digit = any_of(node(path_.size())[guess.cell], *random);
      alive = descend(guess);
      continue;
    }
    if (alive) fruitful = path_.size();
    const bool stopped = alive && !report(node(path_.size()), visit);
    if (stopped || path_.empty()) {
      spend(guesses);
      return !stopped;
    }
    // Where cells only have to differ, a digit's twin would fail in just the same way.
    alive = backtrack(model_.cells_only_differ() && fruitful < path_.size() && random == nullptr);
    fruitful = std::min(fruitful, path_.size());
  }
}

}  // namespace nonet::variant
