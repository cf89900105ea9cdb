// Rates each 9x9 variant in some files, one a line, and asks for hints on the way to its solution.
// Prints how much processor time each takes. Usage: reasoning FILE...
#include <algorithm>
#include <cstdio>
#include <ctime>
#include <fstream>
#include <string>
#include <vector>

#include "read/input_reader.hpp"

namespace {

using namespace nonet;

double milliseconds_for(const auto& work) {
  const std::clock_t start = std::clock();
  work();
  return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void print(const char* label, std::vector<double>& times) {
  if (times.empty()) return;
  std::ranges::sort(times);
  std::printf("  %5zu %-8s median %.2f ms, 90th percentile %.2f ms, longest %.0f ms\n",
              times.size(), label, times[times.size() / 2], times[times.size() * 9 / 10],
              times.back());
}

// The player has no marks, so each hint starts from the digits alone.
void time_hints(const Variant& puzzle, std::vector<double>& times) {
  constexpr int kDigitsBetweenHints = 20;
  const VariantExplanation explanation = *explain(puzzle);
  VariantGame game = {puzzle, Digits(puzzle.candidates.size())};
  int placed = 0;
  for (const Step& step : explanation.steps) {
    for (const auto [cell, digit] : step.placements) {
      if (placed++ % kDigitsBetweenHints == 0) {
        times.push_back(milliseconds_for([&] { (void)hint(game); }));
      }
      game.entries[cell] = digit;
    }
  }
}

}  // namespace

int main(int argc, char** argv) {
  for (int i = 1; i < argc; ++i) {
    std::vector<double> ratings;
    std::vector<double> hints;
    int trials = 0;
    std::ifstream file(argv[i]);
    for (std::string line; std::getline(file, line);) {
      const Record record = read::read_one(line);
      if (!record.is_puzzle()) return 2;
      if (record.puzzle.size != 9) continue;
      Rating rating;
      ratings.push_back(milliseconds_for([&] { rating = rate(record.puzzle); }));
      trials += rating.hardest == Technique::trial ? 1 : 0;
      time_hints(record.puzzle, hints);
    }
    std::printf("%s: %d need a trial\n", argv[i], trials);
    print("ratings", ratings);
    print("hints", hints);
  }
}
