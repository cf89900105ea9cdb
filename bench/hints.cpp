// Plays each puzzle that is rated below 8 by hints alone, and prints how long a hint takes.
// Usage: hints < PUZZLES
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>

#include <nonet/nonet.hpp>

namespace {

using Clock = std::chrono::steady_clock;

void print(const char* label, std::vector<double>& times) {
  if (times.empty()) return;
  std::ranges::sort(times);
  std::printf("%-16s %7zu hints: median %.3f ms, 99th percentile %.3f ms, longest %.3f ms\n", label,
              times.size(), times[times.size() / 2], times[times.size() * 99 / 100], times.back());
}

}  // namespace

int main() {
  constexpr int kHighestRating = 79;
  std::vector<double> all;
  std::vector<double> hard;
  for (std::string line; std::getline(std::cin, line);) {
    const auto parsed = nonet::parse(line);
    if (!parsed) return 2;
    if (nonet::rate(parsed.puzzle, kHighestRating).difficulty.at_least) continue;
    for (nonet::Game game = {parsed.puzzle};;) {
      const Clock::time_point start = Clock::now();
      nonet::Hint hint = nonet::hint(game);
      const std::chrono::duration<double, std::milli> time = Clock::now() - start;
      if (hint.steps.empty()) break;
      all.push_back(time.count());
      if (hint.steps.size() > 1) hard.push_back(time.count());
      for (const nonet::Step& step : hint.steps) hint.start.apply(step);
      game.entries = hint.start.placed;
      game.marks = hint.start.candidates;
    }
  }
  print("all", all);
  print("beyond a single", hard);
}
