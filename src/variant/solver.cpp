#include "variant/solver.hpp"

#include <algorithm>
#include <utility>

#include "variant/engine/overlays.hpp"
#include "variant/rules/rules.hpp"

namespace nonet::variant {

bool Purse::spend(std::uint64_t guesses) {
  spent_ += guesses;
  empty_ |= budget_.watcher && !budget_.watcher(spent_);
  empty_ |= budget_.guesses != 0 && spent_ > budget_.guesses;
  return !empty_;
}

Budget Purse::share(std::uint64_t most) {
  return {most, [this, paid = std::uint64_t{0}](std::uint64_t guesses) mutable {
            return spend(guesses - std::min(guesses, std::exchange(paid, guesses)));
          }};
}

Solver::Solver(const Variant& puzzle, const Budget& budget, const Variant& whole)
    : puzzle_(puzzle), whole_(whole), purse_(budget), engine_(engine_for(puzzle)) {
  if (engine_ == Engine::boxes) houses_ = houses_of(puzzle);
}

Solver::Engine Solver::engine_for(const Variant& puzzle) {
  constexpr int kSmallestBoxed = 6;
  if (why_invalid(puzzle)) return Engine::none;
  if (!puzzle.rules.empty() || !has_usual_boxes(puzzle)) return Engine::rules;
  if (puzzle.size == 9) return Engine::classic;
  return puzzle.size >= kSmallestBoxed && box_rows(puzzle.size) > 1 ? Engine::boxes : Engine::rules;
}

void Solver::search(const Candidates& candidates, const Visit& visit) {
  if (gave_up()) return;
  const Spend spend = [this](std::uint64_t guesses) { return purse_.spend(guesses); };
  if (engine_ == Engine::classic) {
    for_each_solution(marks_of(candidates), [&](const Grid& grid) { return visit(grid.cells); });
  } else if (engine_ == Engine::boxes) {
    search::search_boxed({puzzle_.size, houses_, candidates}, box_rows(puzzle_.size), visit, spend);
  } else if (engine_ == Engine::rules) {
    search_by_rules(candidates, visit, spend);
  }
}

// Each engine that fits is tried in turn. One that is slow to find a solution leaves it to the
// next.
void Solver::search_by_rules(const Candidates& candidates, const Visit& visit, const Spend& spend) {
  constexpr int kSmallestToLearn = 12;
  constexpr std::uint64_t kGuessesOnOverlays = 256;
  constexpr std::uint64_t kGuessesBeforeLinkedOverlays = 10'000;
  constexpr std::uint64_t kGuessesOnLinkedOverlays = 50'000;
  constexpr std::uint64_t kGuessesBeforeLearning = 2000;
  if (!model_) model_.emplace(model_of(puzzle_, whole_));
  const auto settles = [&](std::uint64_t patience, const auto& run) {
    bool fruitful = false;
    std::uint64_t spent = 0;
    const auto note = [&](std::span<const std::uint8_t> digits) {
      fruitful = true;
      return visit(digits);
    };
    const auto watch = [&](std::uint64_t guesses) {
      return spend(guesses) && (fruitful || (spent += guesses) < patience);
    };
    return run(note, watch) || fruitful || gave_up();
  };
  const auto by_overlays = [&](const Visit& note, const Spend& watch) {
    return search_by_overlays(*model_, candidates, note, watch);
  };
  const auto by_constraints = [&](const Visit& note, const Spend& watch) {
    if (!search_) search_.emplace(*model_);
    return search_->run(candidates, note, watch);
  };
  if (suits_overlays(*model_)) {
    if (model_->links.empty() && settles(kGuessesOnOverlays, by_overlays)) return;
    // Where a negative rule links every cell, one digit's overlay says much about the next one's.
    const bool all_linked = model_->links.size() >= candidates.size();
    if (all_linked && settles(kGuessesBeforeLinkedOverlays, by_constraints)) return;
    if (all_linked && settles(kGuessesOnLinkedOverlays, by_overlays)) return;
  }
  if (!model_->has_only_houses()) return void(by_constraints(visit, spend));
  if (puzzle_.size < kSmallestToLearn && settles(kGuessesBeforeLearning, by_constraints)) return;
  Candidates left = candidates;
  std::ranges::transform(left, model_->candidates, left.begin(), std::bit_and());
  search::search_by_learning({puzzle_.size, model_->houses, left}, visit, spend);
}

std::vector<Digits> Solver::find(const Candidates& candidates, std::size_t most) {
  std::vector<Digits> found;
  if (engine_ == Engine::classic && most == 1) {
    const auto grid = solve_any(marks_of(candidates));
    if (grid) found.emplace_back(grid->cells.begin(), grid->cells.end());
    return found;
  }
  search(candidates, [&](std::span<const std::uint8_t> digits) {
    found.emplace_back(digits.begin(), digits.end());
    return found.size() < most;
  });
  return found;
}

std::optional<Clash> find_clash(const Variant& puzzle) {
  const Model model = model_of(puzzle);
  const Digits givens = puzzle.givens();
  for (int second = 0; second < std::ssize(givens); ++second) {
    for (int first = 0; first < second && givens[second] != 0; ++first) {
      if (givens[first] == givens[second] && model.sees(first, second)) {
        return Clash{first, second, givens[first]};
      }
    }
  }
  return std::nullopt;
}

}  // namespace nonet::variant
