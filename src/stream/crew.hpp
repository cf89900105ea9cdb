// The threads of one run of a job. Each answers a batch of its own while there are enough, and
// those that have none help the others, so that a single puzzle can get them all.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <functional>
#include <mutex>
#include <utility>

#include "jobs/common/job.hpp"
#include "stream/pipeline.hpp"

namespace nonet::stream {

// A batch, and the results for it. `Out` is some kind of `Results`.
template <class Out>
struct Parcel {
  Batch batch;
  std::function<void()> finish_reading;  // If set, it is called first, on the thread that answers.
  Out out;
  bool more_waiting = false;  // There is plainly more input, so another thread is worth starting.
  double fraction_read = -1;
};

template <class Out>
struct Route {
  // One at a time: refills the batch with about so many records. False ends the run.
  std::function<bool(Parcel<Out>&, std::size_t wanted)> fill;
  // Empties the results. It is called before the job, and after each delivery.
  std::function<void(Out&)> restart;
  // One at a time and in order. It may be called several times for a batch, and last with `whole`.
  std::function<void(Parcel<Out>&, bool whole)> deliver;
  // Makes a `fill` that is waiting for input give up.
  std::function<void()> interrupt = [] {};
};

class Crew : public jobs::Host {
 public:
  // 0 is all the cores that are available, which takes a moment to find out.
  void set_threads(int threads) { threads_ = threads; }
  int threads() override;

  void share(Helpers helpers, const std::function<void()>& work) override;
  void alone(const std::function<void()>& work) override;
  bool watch(const jobs::Pace& /*pace*/) override { return !stopped_; }
  std::uint64_t new_seed() override;

  // Ends the run early. Any thread may call this.
  void stop() { stopped_ = true; }

  template <class Out>
  void run(jobs::Job& job, const Route<Out>& route) {
    using Clock = std::chrono::steady_clock;
    const jobs::BatchSizes sizes = job.plan().sizes;
    std::atomic<std::size_t> size = sizes.least;
    const auto deliver = [&](Parcel<Out>& parcel, bool whole) {
      if (!stopped_) route.deliver(parcel, whole);
      if (whole && parcel.out.ends_run) stop();
      route.restart(parcel.out);
    };
    const auto work = [&](Parcel<Out>& parcel, const AwaitTurn& await_turn) {
      if (parcel.finish_reading) std::exchange(parcel.finish_reading, {})();
      const Clock::time_point start = Clock::now();
      route.restart(parcel.out);
      parcel.out.flush = [&] {
        await_turn();
        deliver(parcel, /*whole=*/false);
      };
      ++busy_;
      if (parcel.batch.size() > 0) job.answer(parcel.batch, parcel.out);
      --busy_;
      size = std::clamp(Clock::now() - start < sizes.time ? 2 * size : size / 2, sizes.least,
                        sizes.most);
    };
    Pipeline<Parcel<Out>>(
        threads_,
        {.fill = [&](Parcel<Out>& parcel) { return !stopped_ && route.fill(parcel, size); },
         .work = work,
         .deliver = [&](Parcel<Out>& parcel) { deliver(parcel, /*whole=*/true); },
         .more_waiting = &Parcel<Out>::more_waiting,
         .interrupt =
             [&] {
               stop();
               route.interrupt();
             }})
        .run();
  }

 private:
  std::atomic<int> threads_ = 0;
  std::atomic<int> busy_ = 0;
  std::atomic<bool> stopped_ = false;
  std::mutex mutex_;
};

// A `fill` for a job that reads nothing: blank records, from the index `next` up to `end`.
template <class Out>
auto blank_records(std::uint64_t next, std::uint64_t end) {
  return [next, end, first = next](Parcel<Out>& parcel, std::size_t wanted) mutable {
    parcel.batch.restart("puzzle", next);
    parcel.batch.add(std::vector<Grid>(std::min<std::uint64_t>(wanted, end - next)));
    next += parcel.batch.size();
    parcel.more_waiting = next != end;
    parcel.fraction_read = static_cast<double>(next - first) /
                           static_cast<double>(std::max<std::uint64_t>(end - first, 1));
    return parcel.batch.size() > 0;
  };
}

}  // namespace nonet::stream
