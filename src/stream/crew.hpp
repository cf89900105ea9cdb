// Threads for nested chains. Each works on a puzzle of its own while there are enough, and those
// that have none help the others, so that a single puzzle gets them all.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <utility>

#include <nonet/explain.hpp>
#include <nonet/rate.hpp>

#include "stream/messages.hpp"

namespace nonet::stream {

class Crew {
 public:
  // Is told the number of nested steps in all puzzles so far, from any thread. False stops them.
  using Watcher = std::function<bool(std::uint64_t steps)>;

  Crew(int threads, Watcher watcher) : idle_(threads), watcher_(std::move(watcher)) {}
  // Shows them in a progress bar.
  Crew(int threads, ProgressBar& progress);

  // As the library's calls. Up to `threads` threads may be in these at once.
  Rating rate(const Marks& puzzle);
  Explanation explain(const Marks& puzzle, ExplainOptions options);

 private:
  class Shift;

  void share(const std::function<void()>& work);

  std::atomic<int> idle_;
  std::atomic<std::uint64_t> steps_ = 0;
  const Watcher watcher_;
};

}  // namespace nonet::stream
