#include "stream/count.hpp"

#include <algorithm>
#include <atomic>
#include <deque>
#include <utility>

#include "stream/pipeline.hpp"

namespace nonet::stream {
namespace {

// Parts differ much in size, so a thread needs many to even them out.
constexpr int kPartsPerThread = 16;

// At least `wanted` puzzles, where there are so many solutions, that share out the solutions.
std::deque<Marks> divide(const Marks& puzzle, std::size_t wanted) {
  std::deque<Marks> parts = {puzzle};
  for (int cell = 0; cell < kCells && parts.size() < wanted; ++cell) {
    for (std::size_t old = parts.size(); old > 0 && parts.size() < wanted; --old) {
      Marks part = parts.front();
      parts.pop_front();
      for (const int digit : puzzle[cell]) {
        part[cell] = {digit};
        if (solve_any(part)) parts.push_back(part);
      }
    }
  }
  return parts;
}

}  // namespace

Count count_in_parallel(const Marks& puzzle, std::uint64_t limit, int threads,
                        const CountWatcher& watcher) {
  if (threads == 1) return count(puzzle, limit, watcher);
  std::deque<Marks> parts = divide(puzzle, kPartsPerThread * threads);
  std::atomic<std::uint64_t> total = 0;
  std::atomic<bool> stopped = false;

  const auto fill = [&](Marks& part) {
    if (parts.empty() || stopped) return false;
    part = parts.front();
    parts.pop_front();
    return true;
  };
  const auto work = [&](const Marks& part, const AwaitTurn&) {
    std::uint64_t added = 0;
    const auto add = [&](std::uint64_t found) {
      const std::uint64_t sum = total += found - std::exchange(added, found);
      if ((limit != 0 && sum >= limit) || (watcher && !watcher(sum))) stopped = true;
      return !stopped;
    };
    add(count(part, limit, add).solutions);
  };
  Pipeline<Marks>(threads, {fill, work, [](Marks&) {}}).run();
  return {limit == 0 ? total.load() : std::min(total.load(), limit), stopped};
}

}  // namespace nonet::stream
