#include "stream/count.hpp"

#include <algorithm>
#include <atomic>
#include <deque>
#include <mutex>
#include <optional>
#include <utility>
#include <variant>

#include "stream/pipeline.hpp"

namespace nonet::stream {
namespace {

// Puzzles that share out the solutions of one, for any thread to take.
class Parts {
 public:
  Parts(const Marks& puzzle, int threads) : wanted_(kPartsPerThread * threads), parts_{puzzle} {
    divide();
  }

  // Parts differ much in size. While they take long, those that wait are divided further, so that
  // the last ones are small and the threads end together.
  std::optional<Marks> take(std::uint64_t solutions_in_last) {
    const std::scoped_lock lock(mutex_);
    if (solutions_in_last > TwoPhaseCount::kLarge) divide();
    if (parts_.empty()) return std::nullopt;
    const Marks part = parts_.front();
    parts_.pop_front();
    return part;
  }

 private:
  static constexpr std::size_t kPartsPerThread = 8;

  // The oldest part is the least divided, and so likely the largest.
  void divide() {
    while (!parts_.empty() && parts_.size() < wanted_) {
      Marks part = parts_.front();
      const auto open =
          std::ranges::find_if(part.cells, [](DigitSet set) { return set.size() > 1; });
      if (open == part.cells.end()) return;
      parts_.pop_front();
      for (const DigitSet digits = *open; const int digit : digits) {
        *open = {digit};
        if (solve_any(part)) parts_.push_back(part);
      }
    }
  }

  const std::size_t wanted_;
  std::mutex mutex_;
  std::deque<Marks> parts_;
};

}  // namespace

Count count_in_parallel(const Marks& puzzle, std::uint64_t limit, int threads,
                        const CountWatcher& watcher) {
  if (threads == 1) return count(puzzle, limit, watcher);
  Parts parts(puzzle, threads);
  std::atomic<std::uint64_t> total = 0;
  std::atomic<bool> stopped = false;

  const auto count_part = [&](const Marks& part) {
    std::uint64_t added = 0;
    const auto add = [&](std::uint64_t found) {
      const std::uint64_t sum = total += found - std::exchange(added, found);
      if ((limit != 0 && sum >= limit) || (watcher && !watcher(sum))) stopped = true;
      return !stopped;
    };
    add(count(part, limit, add).solutions);
    return added;
  };
  // A sum has no order to keep, so each thread gets one empty parcel, and takes parts as it likes.
  int started = 0;
  Pipeline<std::monostate>(threads, {.fill = [&](std::monostate&) { return started++ < threads; },
                                     .work =
                                         [&](std::monostate&, const AwaitTurn&) {
                                           std::uint64_t last = 0;
                                           for (std::optional<Marks> part;
                                                !stopped && (part = parts.take(last));)
                                             last = count_part(*part);
                                         },
                                     .deliver = [](std::monostate&) {},
                                     .interrupt = [&] { stopped = true; }})
      .run();
  return {limit == 0 ? total.load() : std::min(total.load(), limit), stopped};
}

}  // namespace nonet::stream
