// Counting on many threads.
#pragma once

#include <algorithm>
#include <cstdint>

#include <nonet/solve.hpp>

namespace nonet::stream {

// The same result as `nonet::count`. The watcher is called from any of the threads.
Count count_in_parallel(const Marks& puzzle, std::uint64_t limit, int threads,
                        const CountWatcher& watcher = {});

// Small counts are done many to a thread, up to `first_limit`. One that gets there is large, and
// starts again on all the threads.
struct TwoPhaseCount {
  static constexpr std::uint64_t kLarge = 1 << 16;

  std::uint64_t limit;
  int threads;

  [[nodiscard]] std::uint64_t first_limit() const {
    return limit == 0 ? kLarge : std::min(limit, kLarge);
  }
  [[nodiscard]] bool is_large(std::uint64_t found) const {
    return found == kLarge && limit != kLarge;
  }
  [[nodiscard]] Count finish(const Marks& puzzle, const CountWatcher& watcher) const {
    return count_in_parallel(puzzle, limit, threads, watcher);
  }
};

}  // namespace nonet::stream
