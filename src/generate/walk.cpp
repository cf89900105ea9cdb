#include "generate/walk.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <unordered_set>
#include <utility>
#include <vector>

#include "generate/full_grid.hpp"
#include "generate/neighbours.hpp"
#include "generate/reduction.hpp"
#include "grid/houses.hpp"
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

// The hardest puzzles seldom have two givens in a triad.
int pairs_in_triads(const Grid& puzzle) {
  int pairs = 0;
  for (int cell = 0; cell < kCells; ++cell) {
    if (puzzle[cell] == 0) continue;
    for (int back = 1; back <= column_of(cell) % 3; ++back)
      pairs += puzzle[cell - back] != 0 ? 1 : 0;
    for (int up = 1; up <= row_of(cell) % 3; ++up) pairs += puzzle[cell - 9 * up] != 0 ? 1 : 0;
  }
  return pairs;
}

// A stand-in for the rating that is far cheaper: the wrong candidates that are left after each of a
// few rounds of trying them all. Chains remove what such trials do, and nested chains the rest.
// A solver's guesses would not do, since they lead to easy puzzles that happen to mislead it.
int hardness_of(const Grid& puzzle) {
  constexpr int kRounds = 4;
  constexpr int kSweeps = 8;
  constexpr int kCostOfAPair = 25;
  Marks marks = puzzle;
  int hardness = -kCostOfAPair * pairs_in_triads(puzzle);
  for (int round = 0, wrong = 1; round < kRounds && wrong > 0; ++round) {
    marks = search::engine().without_refuted(marks, kSweeps);
    wrong = -kCells;
    for (const DigitSet cell : marks.cells) wrong += cell.size();
    hardness += wrong;
  }
  return hardness;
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
      if (frontier_.empty() || ++steps_without_gain_ > kPatience) {
        start_afresh();
        continue;
      }
      const Place place = take_best();
      if (is_goal(place) && !stopped_) return {place.puzzle, place.solution, attempts_};
      go_on_from(place);
    }
    return {.puzzle = {}, .solution = {}, .attempts = std::min(attempts_, recipe_.attempts)};
  }

 private:
  static constexpr std::size_t kStarts = 256;
  static constexpr std::size_t kWidestFrontier = 4096;
  static constexpr int kPatience = 300;  // Steps without coming nearer, before it starts afresh.
  static constexpr int kBeyondAnyHardness = 3000;

  // A minimal puzzle whose neighbours have not been looked at.
  struct Place {
    Grid puzzle;
    Grid solution;
    int givens_off = 0;  // From the recipe's range.
    int hardness = 0;    // 0 unless that is sought.
    int siblings = 0;    // Where puzzles lie thick, some have a given to spare.
    std::uint64_t number = 0;
  };

  [[nodiscard]] std::pair<int, int> distance_of(const Place& place) const {
    return {place.givens_off, std::abs(aim_ - place.hardness)};
  }

  // No two places tie, so the library's way of sorting cannot show.
  [[nodiscard]] auto by_promise() const {
    return [this](const Place& place) {
      return std::tuple(distance_of(place), -place.siblings, ~place.number);
    };
  }

  bool goes_on() {
    stopped_ = stopped_ || !watch_(attempts_);
    return !stopped_;
  }

  void start_afresh() {
    frontier_.clear();
    seen_.clear();
    nearest_ = {kCells, 0};
    steps_without_gain_ = 0;
    std::vector<Reduction> starts;
    starts.reserve(kStarts);
    for (std::size_t i = 0; i < kStarts; ++i)
      starts.emplace_back(random_full_grid(random_), random_, Symmetry::none, Range{0, kCells});
    attempts_ += kStarts;
    add(starts, kCells);
  }

  void go_on_from(const Place& place) {
    std::vector<Reduction> next;
    for (const Generated& neighbour : neighbours_of(place.puzzle, place.solution)) {
      ++attempts_;
      if (seen_.insert(fingerprint(neighbour.puzzle)).second)
        next.emplace_back(neighbour.solution, random_, neighbour.puzzle);
    }
    add(next, place.puzzle.givens());
  }

  // One that still has `givens_before` is already marked as seen.
  void add(std::vector<Reduction>& drafts, int givens_before) {
    reduce(drafts);
    for (const Reduction& draft : drafts) {
      const int givens = draft.givens();
      if (givens < givens_before && !seen_.insert(fingerprint(draft.puzzle())).second) continue;
      frontier_.push_back(
          {.puzzle = draft.puzzle(),
           .solution = draft.solution(),
           .givens_off = std::max({givens - recipe_.givens.most, recipe_.givens.least - givens, 0}),
           .hardness = wants_hard(recipe_) ? hardness_of(draft.puzzle()) : 0,
           .siblings = static_cast<int>(drafts.size()),
           .number = ++places_});
    }
    if (frontier_.size() <= kWidestFrontier) return;
    std::ranges::sort(frontier_, {}, by_promise());
    frontier_.resize(kWidestFrontier / 2);
  }

  Place take_best() {
    const auto best = std::ranges::min_element(frontier_, {}, by_promise());
    const Place place = *best;
    *best = frontier_.back();
    frontier_.pop_back();
    if (distance_of(place) < nearest_) {
      nearest_ = distance_of(place);
      steps_without_gain_ = 0;
    }
    return place;
  }

  bool is_goal(const Place& place) {
    return place.givens_off == 0 && has_rating(place) &&
           (recipe_.technique == Technique::none ||
            logic::is_hardest_for_players(recipe_.technique, place.puzzle, place.solution));
  }

  // To rate a hard puzzle takes as long as several steps. So after one that was too easy, the next
  // must be about as hard; and after one that was too hard, the walk aims lower.
  bool has_rating(const Place& place) {
    constexpr int kStepOfAim = 10;
    if (!recipe_.rating) return true;
    if (wants_hard(recipe_) && place.hardness < bar_--) return false;
    const Range range = *recipe_.rating;
    Difficulty found = rate(place.puzzle, range.most).difficulty;
    if (found.at_least && found.tenths <= range.most && needs_nested_rating(recipe_))
      found = rate_nested(place.puzzle, {.watcher = [&](int) { return goes_on(); }}).difficulty;
    if (range.contains(found.tenths) && (!found.at_least || range.most == kNoCeiling)) return true;
    if (!wants_hard(recipe_)) return false;
    const bool too_easy = found.tenths < range.least;
    bar_ = too_easy ? place.hardness : 0;
    aim_ = too_easy ? aim_ + kStepOfAim : place.hardness - kStepOfAim;
    return false;
  }

  const Recipe& recipe_;
  Random random_;
  const std::function<bool(std::uint64_t)>& watch_;
  bool stopped_ = false;
  std::uint64_t attempts_ = 0;
  std::uint64_t places_ = 0;
  int aim_ = kBeyondAnyHardness;
  int bar_ = 0;
  std::pair<int, int> nearest_;
  int steps_without_gain_ = 0;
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
