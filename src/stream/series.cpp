#include "stream/series.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>

#include "stream/pipeline.hpp"

namespace nonet::stream {
namespace {

// Stretches grow while they are quick, so that rare puzzles are shared out finely and appear as
// they are found, and common ones come in the numbers that the search likes.
constexpr std::uint64_t kFirstStretch = 4;
constexpr std::uint64_t kLongestStretch = 4096;
constexpr std::chrono::milliseconds kStretchTime(200);

struct Stretch {
  std::uint64_t offset = 0;
  std::vector<Generated> results;
  std::size_t made = 0;
  std::function<void()> deliver;
};

std::size_t make_stretch(const Series& series, Stretch& stretch, const GenerateWatcher& watcher) {
  std::uint64_t index = series.first + stretch.offset;
  if (!series.solved) return generate(series.recipe, stretch.results, index, watcher);
  for (Generated& result : stretch.results) {
    const Grid grid = generate_solved(series.recipe.seed, index++);
    result = {grid, grid, 1};
  }
  return stretch.results.size();
}

}  // namespace

std::uint64_t make_series(const Series& series, int threads, const TakeStretch& take,
                          const GenerateWatcher& watcher) {
  std::uint64_t next = 0;
  std::atomic<std::uint64_t> length = kFirstStretch;
  std::atomic<std::uint64_t> delivered = 0;
  std::atomic<bool> stopped = false;

  const auto fill = [&](Stretch& stretch) {
    stretch.offset = next;
    stretch.results.resize(std::min<std::uint64_t>(length, series.length - next));
    next += stretch.results.size();
    return !stretch.results.empty() && !stopped;
  };
  const auto work = [&](Stretch& stretch, const AwaitTurn&) {
    const auto start = std::chrono::steady_clock::now();
    stretch.made = make_stretch(series, stretch, [&](std::size_t ready, std::uint64_t attempts) {
      if (stretch.offset == delivered && !watcher(delivered + ready, attempts)) stopped = true;
      return !stopped;
    });
    const std::uint64_t size = stretch.results.size();
    const bool quick = std::chrono::steady_clock::now() - start < kStretchTime;
    length = std::clamp<std::uint64_t>(quick ? 2 * size : size / 2, 1, kLongestStretch);
    stretch.deliver =
        take(series.first + stretch.offset, std::span(stretch.results).first(stretch.made));
  };
  const auto deliver = [&](Stretch& stretch) {
    if (stopped) return;
    if (stretch.deliver) stretch.deliver();
    delivered += stretch.made;
    if (!watcher(delivered, 0) || stretch.made < stretch.results.size()) stopped = true;
  };
  const auto more_waiting = [&](const Stretch&) { return next < series.length; };
  Pipeline<Stretch>(threads, {fill, work, deliver, more_waiting, [&] { stopped = true; }}).run();
  return delivered;
}

}  // namespace nonet::stream
