// Looks for slow inputs, by hill climbing on the count of guesses.
// Usage: hunt givens|marks SECONDS [SEED [PUZZLE]]
// Prints the worst of each climb: its guesses, its milliseconds and the puzzle.
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include <nonet/nonet.hpp>

#include "grid/houses.hpp"
#include "grid/random.hpp"

namespace {

using namespace nonet;
using Clock = std::chrono::steady_clock;

struct Find {
  explicit Find(const Marks& marks) : puzzle(marks) {
    const Clock::time_point start = Clock::now();
    Solution solution;
    guesses = solve({&puzzle, 1}, {&solution, 1}).guesses;
    milliseconds = std::chrono::duration<double, std::milli>(Clock::now() - start).count();
  }

  Marks puzzle;
  std::uint64_t guesses;
  double milliseconds;
};

Marks with_other_given(Marks puzzle, Random& random) {
  DigitSet& cell = puzzle[random.below(kCells)];
  cell = random.below(4) == 0 ? DigitSet{1 + random.below(9)} : DigitSet::all();
  return puzzle;
}

// Strikes or restores a digit in a few cells of a house, which is how counting arguments arise.
Marks with_other_marks(Marks puzzle, Random& random) {
  const int digit = 1 + random.below(9);
  const auto& house = kHouseCells[random.below(kHouses)];
  const bool strike = random.below(2) == 0;
  for (int cells = 1 + random.below(4); cells > 0; --cells) {
    DigitSet& cell = puzzle[house[random.below(9)]];
    strike ? cell.erase(digit) : cell.insert(digit);
  }
  return puzzle;
}

}  // namespace

int main(int argc, char** argv) {
  constexpr int kFruitlessSteps = 3000;
  const std::string_view kind = argc > 2 ? argv[1] : "";
  const Parsed<Marks> start = argc > 4 ? parse_marks(argv[4]) : Parsed<Marks>();
  if ((kind != "givens" && kind != "marks") || !start) {
    std::fputs("Usage: hunt givens|marks SECONDS [SEED [PUZZLE]]\n", stderr);
    return 2;
  }
  const auto change = kind == "givens" ? with_other_given : with_other_marks;
  const auto end = Clock::now() + std::chrono::seconds(std::atoi(argv[2]));
  Random random(argc > 3 ? std::atoi(argv[3]) : 1);
  while (Clock::now() < end) {
    Find worst(start.puzzle);
    for (int steps = 0; steps < kFruitlessSteps && Clock::now() < end; ++steps) {
      const Find next(change(change(worst.puzzle, random), random));
      if (next.guesses > worst.guesses) steps = 0;
      if (next.guesses >= worst.guesses) worst = next;
    }
    const std::string text =
        kind == "givens" ? to_string(worst.puzzle.singles()) : to_string(worst.puzzle);
    std::printf("%s %.1f %s\n", std::to_string(worst.guesses).c_str(), worst.milliseconds,
                text.c_str());
  }
}
