// Running work without the GIL, on many threads, so that Ctrl-C still ends it.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <vector>

#include "puzzles.hpp"
#include "stream/pipeline.hpp"

namespace nonet::python {

// Is set when the work is to end. Older libc++ has no std::stop_token.
using Stop = std::atomic<bool>;

// Python handles signals only on its main thread, so that one watches while another works. If a
// handler raises, the work is asked to stop and waited for, and the exception goes on.
inline void run_interruptibly(
    const std::function<void(const Stop&)>& work, const std::function<void()>& interrupt = [] {}) {
  constexpr std::chrono::milliseconds kPatience(20);
  const nb::gil_scoped_release released;
  Stop stop = false;
  std::future<void> done = std::async(std::launch::async, work, std::cref(stop));
  while (done.wait_for(kPatience) != std::future_status::ready) {
    const nb::gil_scoped_acquire held;
    if (PyErr_CheckSignals() == 0) continue;
    stop = true;
    interrupt();
    throw nb::python_error();
  }
  done.get();
}

// Consecutive items of a job, with room to work on them.
template <class Result>
struct Stretch {
  std::size_t first = 0;
  std::vector<Result> results;
  std::vector<Grid> scratch;
};

// Shares out `total` items, `length` at a time. Of several exceptions, the earliest item's wins.
template <class Result>
void share_out(std::size_t total, std::size_t length, int threads, const Stop& stop,
               const std::function<void(Stretch<Result>&)>& work) {
  std::size_t next = 0;
  const auto fill = [&](Stretch<Result>& stretch) {
    stretch.first = next;
    stretch.results.resize(std::min(length, total - next));
    next += stretch.results.size();
    return !stretch.results.empty() && !stop;
  };
  const auto work_in_order = [&](Stretch<Result>& stretch, const stream::AwaitTurn& await_turn) {
    try {
      work(stretch);
    } catch (...) {
      await_turn();
      throw;
    }
  };
  const auto more_waiting = [&](const Stretch<Result>&) { return next < total; };
  stream::Pipeline<Stretch<Result>>(threads, {fill, work_in_order, [](auto&) {}, more_waiting})
      .run();
}

// The same for the puzzles of a call. So few that they make one stretch need no thread.
template <class Result>
void for_each_stretch(const Puzzles& puzzles, std::size_t length, int threads,
                      const std::function<void(Stretch<Result>&)>& work) {
  if (puzzles.size() > length) {
    return run_interruptibly(
        [&](const Stop& stop) { share_out<Result>(puzzles.size(), length, threads, stop, work); });
  }
  const nb::gil_scoped_release released;
  Stretch<Result> whole = {0, std::vector<Result>(puzzles.size()), {}};
  work(whole);
}

// Has `job` answer the puzzles, as a library call for one or for a span would, and calls
// `write(i, result)` from any thread. A stretch of `length` must be quick: it cannot be stopped.
template <class Result>
void answer_all(const Puzzles& puzzles, std::size_t length, int threads, auto job, auto write) {
  const auto answer = [&](Stretch<Result>& stretch) {
    const std::span results(stretch.results);
    const auto run = [&](auto some) {
      some.size() == 1 ? void(results[0] = job(some[0])) : void(job(some, results));
    };
    const auto grids = puzzles.grids(stretch.first, results.size(), stretch.scratch);
    if constexpr (std::is_same_v<Result, Grid>) {
      run(grids);
    } else {
      const auto marks = puzzles.marks();
      marks.empty() ? run(grids) : run(marks.subspan(stretch.first, results.size()));
    }
    for (std::size_t i = 0; i < results.size(); ++i) write(stretch.first + i, results[i]);
  };
  for_each_stretch<Result>(puzzles, length, threads, answer);
}

}  // namespace nonet::python
