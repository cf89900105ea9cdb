// A puzzle is the first of its candidates that meets the recipe. Each candidate has random numbers
// of its own, so any mix of them can be made side by side without changing the result.
#include <nonet/generate.hpp>

#include <algorithm>
#include <vector>

#include "generate/full_grid.hpp"
#include "generate/reduction.hpp"
#include "generate/walk.hpp"
#include "logic/players/practice.hpp"

namespace nonet {
namespace {

// All that shapes a puzzle goes into the seed. Otherwise an easy set and a hard one would be cut
// from the same solutions, and the one would give away the answers of the other.
std::uint64_t seed_of_series(const Recipe& recipe) {
  const Range rating = recipe.rating.value_or(Range{0, kNoCeiling});
  std::uint64_t seed = recipe.seed;
  for (const int option : {static_cast<int>(recipe.symmetry), recipe.givens.least,
                           std::min(recipe.givens.most, kCells), rating.least, rating.most}) {
    seed = Random(seed, option).next();
  }
  if (recipe.technique == Technique::none) return seed;
  return Random(seed, static_cast<int>(recipe.technique)).next();
}

// The count of givens at which a candidate stops, although more could go.
int draw_floor(const Recipe& recipe, Random& random) {
  const int least = recipe.givens.least;
  if (least <= kMostMinimalGivens) return 0;
  while (true) {
    const int floor = least + random.below(std::min(recipe.givens.most, kCells) - least + 1);
    if (allows_count(recipe.symmetry, floor)) return floor;
  }
}

// Rating stops as soon as the answer is plain: above the range or, if it has no end, inside it.
bool is_rated_within(Range range, const Grid& puzzle) {
  if (range.most == kNoCeiling) {
    return rate(puzzle, std::max(range.least, 1) - 1).difficulty.tenths >= range.least;
  }
  const Difficulty difficulty = rate(puzzle, range.most).difficulty;
  return range.contains(difficulty.tenths) && !difficulty.at_least;
}

bool meets(const Recipe& recipe, const Reduction& candidate) {
  return recipe.givens.contains(candidate.givens()) &&
         (!recipe.rating || is_rated_within(*recipe.rating, candidate.puzzle())) &&
         (recipe.technique == Technique::none ||
          logic::is_hardest_for_players(recipe.technique, candidate.puzzle(),
                                        candidate.solution()));
}

class Generator {
 public:
  Generator(const Recipe& recipe, std::span<Generated> results, std::uint64_t first_index)
      : recipe_(recipe), results_(results), first_index_(first_index) {}

  std::size_t run(const GenerateWatcher& watcher) {
    while (ready_ < results_.size() && results_[ready_].attempts < recipe_.attempts) {
      start_candidates();
      reduce(candidates_);
      judge_candidates();
      while (ready_ < results_.size() && results_[ready_]) ++ready_;
      if (ready_ == results_.size()) break;
      if (watcher && !watcher(ready_, results_[ready_].attempts)) break;
    }
    return ready_;
  }

 private:
  // The more a puzzle has failed, the more candidates it gets at once, and earlier puzzles are
  // served first. So a hopeless recipe spends its attempts on one puzzle, not on all of them.
  void start_candidates() {
    candidates_.clear();
    owners_.clear();
    for (std::size_t i = ready_; i < results_.size() && owners_.size() < kReductionsInStep; ++i) {
      if (results_[i]) continue;
      const std::uint64_t made = results_[i].attempts;
      const auto share = std::min<std::uint64_t>(
          {1 + made / 4, recipe_.attempts - made, kReductionsInStep - owners_.size()});
      const std::uint64_t seed = Random(seed_, first_index_ + i).next();
      for (std::uint64_t attempt = made; attempt < made + share; ++attempt) {
        start_candidate(Random(seed, attempt));
        owners_.push_back(&results_[i]);
      }
    }
  }

  void start_candidate(Random random) {
    const Grid solution = random_full_grid(random);
    const Range limits = {draw_floor(recipe_, random), recipe_.givens.most};
    candidates_.emplace_back(solution, random, recipe_.symmetry, limits);
  }

  void judge_candidates() {
    for (std::size_t i = 0; i < candidates_.size(); ++i) {
      Generated& result = *owners_[i];
      if (result) continue;
      ++result.attempts;
      if (!meets(recipe_, candidates_[i])) continue;
      result.puzzle = candidates_[i].puzzle();
      result.solution = candidates_[i].solution();
    }
  }

  const Recipe& recipe_;
  const std::uint64_t seed_ = seed_of_series(recipe_);
  std::span<Generated> results_;
  std::uint64_t first_index_;
  std::size_t ready_ = 0;  // All the results before this one are found.
  std::vector<Reduction> candidates_;
  std::vector<Generated*> owners_;  // The result that each candidate is for.
};

std::size_t walk_to_each(const Recipe& recipe, std::span<Generated> results,
                         std::uint64_t first_index, const GenerateWatcher& watcher) {
  for (std::size_t ready = 0; ready < results.size(); ++ready) {
    const auto watch = [&](std::uint64_t attempts) { return !watcher || watcher(ready, attempts); };
    results[ready] = walk(recipe, Random(seed_of_series(recipe), first_index + ready), watch);
    if (!results[ready]) return ready;
  }
  return results.size();
}

}  // namespace

std::size_t generate(const Recipe& recipe, std::span<Generated> results, std::uint64_t first_index,
                     const GenerateWatcher& watcher) {
  std::ranges::fill(results, Generated{});
  if (why_impossible(recipe)) return 0;
  if (takes_a_walk(recipe)) return walk_to_each(recipe, results, first_index, watcher);
  const std::size_t made = Generator(recipe, results, first_index).run(watcher);
  // How far the later ones got depends on the size of the span, and must not show.
  if (made < results.size()) std::ranges::fill(results.subspan(made + 1), Generated{});
  return made;
}

Generated generate(const Recipe& recipe, std::uint64_t index) {
  Generated result;
  generate(recipe, {&result, 1}, index);
  return result;
}

}  // namespace nonet
