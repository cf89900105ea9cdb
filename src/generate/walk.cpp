#include "generate/walk.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <unordered_set>
#include <vector>

#include "generate/full_grid.hpp"
#include "generate/neighbours.hpp"
#include "generate/reduction.hpp"
#include "grid/transform.hpp"
#include "logic/players/practice.hpp"
#include "search/engine.hpp"

namespace nonet {
namespace {

// Beyond these, under one drawn puzzle in 10,000 would do.
constexpr int kMostRareGivens = 20;
constexpr int kLeastRareRating = 91;

// What `rate` says of a puzzle that needs nested chains.
constexpr int kNestedBound = 95;

bool wants_hard(const Recipe& recipe) {
  return recipe.rating && recipe.rating->least >= kLeastRareRating;
}

// A stand-in for the rating that is a thousand times cheaper: the guesses that it takes to prove
// some equivalent puzzles unique. The single engine makes the same guesses on every target.
int hardness_of(const Grid& puzzle, Random& random) {
  constexpr int kCopies = 8;
  std::uint64_t guesses = 0;
  for (int copy = 0; copy < kCopies; ++copy)
    guesses += search::engine().search_one(Transform(random)(puzzle), {.limit = 2}).guesses;
  return static_cast<int>(guesses);
}

// The same on every machine, unlike `std::hash`.
std::uint64_t fingerprint(const Grid& puzzle) {
  std::uint64_t hash = 0;
  for (const std::uint8_t digit : puzzle.cells) hash = (hash + digit + 1) * 0x9e3779b97f4a7c15;
  return hash;
}

class Walk {
 public:
  Walk(const Recipe& recipe, Random random, const std::function<bool(std::uint64_t)>& watch)
      : recipe_(recipe), random_(random), watch_(watch) {}

  Generated run() {
    while (attempts_ < recipe_.attempts && goes_on()) {
      if (frontier_.empty() || seen_.size() > kMostSeen) {
        start_afresh();
        continue;
      }
      const Place place = take_best();
      if (is_goal(place) && !stopped_) return {place.puzzle, place.solution, attempts_};
      std::vector<Reduction> next;
      for (const Generated& neighbour : neighbours_of(place.puzzle, place.solution)) {
        if (seen_.insert(fingerprint(neighbour.puzzle)).second)
          next.emplace_back(neighbour.solution, random_, neighbour.puzzle);
      }
      add(next, place.puzzle.givens());
    }
    return {.puzzle = {}, .solution = {}, .attempts = std::min(attempts_, recipe_.attempts)};
  }

 private:
  static constexpr std::size_t kStarts = 256;
  static constexpr std::size_t kWidestFrontier = 4096;
  static constexpr std::size_t kMostSeen = 1 << 20;

  // A minimal puzzle whose neighbours have not been looked at.
  struct Place {
    Grid puzzle;
    Grid solution;
    int givens_off;  // From the recipe's range.
    int hardness;    // 0 unless that is sought.
    int siblings;    // Where puzzles lie thick, some have a given to spare.
    std::uint64_t number;
  };

  bool goes_on() {
    stopped_ = stopped_ || !watch_(attempts_);
    return !stopped_;
  }

  void start_afresh() {
    frontier_.clear();
    seen_.clear();
    std::vector<Reduction> starts;
    for (std::size_t i = 0; i < kStarts; ++i)
      starts.emplace_back(random_full_grid(random_), random_, Symmetry::none, Range{0, kCells});
    add(starts, kCells);
  }

  // One that still has `givens_before` is already marked as seen.
  void add(std::vector<Reduction>& drafts, int givens_before) {
    reduce(drafts);
    for (const Reduction& draft : drafts) {
      const int givens = draft.givens();
      if (givens < givens_before && !seen_.insert(fingerprint(draft.puzzle())).second) continue;
      const int off = std::max({givens - recipe_.givens.most, recipe_.givens.least - givens, 0});
      frontier_.push_back({draft.puzzle(), draft.solution(), off,
                           wants_hard(recipe_) ? hardness_of(draft.puzzle(), random_) : 0,
                           static_cast<int>(drafts.size()), ++attempts_});
    }
    if (frontier_.size() <= kWidestFrontier) return;
    std::ranges::sort(frontier_, {}, [&](const Place& place) { return remoteness(place); });
    frontier_.resize(kWidestFrontier / 2);
  }

  // No two places tie, so the library's way of sorting cannot show.
  [[nodiscard]] std::tuple<int, int, int, std::uint64_t> remoteness(const Place& place) const {
    return {place.givens_off, std::abs(place.hardness - aim_), -place.siblings, ~place.number};
  }

  Place take_best() {
    const auto best = std::ranges::min_element(
        frontier_, {}, [&](const Place& place) { return remoteness(place); });
    const Place place = *best;
    *best = frontier_.back();
    frontier_.pop_back();
    return place;
  }

  bool is_goal(const Place& place) {
    return place.givens_off == 0 && has_rating(place) &&
           (recipe_.technique == Technique::none ||
            logic::is_hardest_for_players(recipe_.technique, place.puzzle, place.solution));
  }

  // Rating a hard puzzle is slow, so it waits for one that is near the aim, and then moves the aim.
  bool has_rating(const Place& place) {
    if (!recipe_.rating) return true;
    const Range range = *recipe_.rating;
    const int step = aim_ / 16;
    if (wants_hard(recipe_) && place.hardness < aim_ - step) return false;
    Difficulty found = rate(place.puzzle, range.most).difficulty;
    if (found.at_least && found.tenths <= range.most && needs_nested_rating(recipe_))
      found = rate_nested(place.puzzle, {.watcher = [&](int) { return goes_on(); }}).difficulty;
    if (range.contains(found.tenths) && (!found.at_least || range.most == kNoCeiling)) return true;
    if (wants_hard(recipe_)) aim_ += found.tenths < range.least ? step : -step;
    return false;
  }

  const Recipe& recipe_;
  Random random_;
  const std::function<bool(std::uint64_t)>& watch_;
  bool stopped_ = false;
  std::uint64_t attempts_ = 0;
  int aim_ = wants_hard(recipe_) ? 160 : 0;  // A hardness. It starts at that of a 9.0.
  std::vector<Place> frontier_;
  std::unordered_set<std::uint64_t> seen_;
};

}  // namespace

bool takes_a_walk(const Recipe& recipe) {
  return recipe.symmetry == Symmetry::none && recipe.givens.least <= kMostMinimalGivens &&
         (recipe.givens.most <= kMostRareGivens || wants_hard(recipe));
}

bool needs_nested_rating(const Recipe& recipe) {
  if (!recipe.rating || !takes_a_walk(recipe)) return false;
  const auto [least, most] = *recipe.rating;
  return least > kNestedBound || (most >= kNestedBound && most != kNoCeiling);
}

Generated walk(const Recipe& recipe, Random random,
               const std::function<bool(std::uint64_t)>& watch) {
  return Walk(recipe, random, watch).run();
}

}  // namespace nonet
