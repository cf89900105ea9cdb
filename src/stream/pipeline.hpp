// The one way in which work is spread over threads and put back in order.
#pragma once

#include <condition_variable>
#include <cstdint>
#include <exception>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#include "os/cores.hpp"

namespace nonet::stream {

// Blocks until all earlier parcels are delivered. From then on, the work may do what must be done
// in order, such as writing out what it has so far.
using AwaitTurn = std::function<void()>;

// A parcel holds a piece of the input and the output made from it. Parcels are used again, so they
// keep their memory, and only a few exist for each thread.
template <class Parcel>
struct Stages {
  std::function<bool(Parcel&)> fill;                    // One at a time. False ends the run.
  std::function<void(Parcel&, const AwaitTurn&)> work;  // Many at a time.
  std::function<void(Parcel&)> deliver;                 // One at a time, in the order of filling.
  // Asked right after `fill`: is there plainly more to come? Only then is another thread started.
  std::function<bool(const Parcel&)> more_waiting = [](const Parcel&) { return true; };
  // Called when the run has failed, so that a `fill` that is waiting for input gives up.
  std::function<void()> interrupt = [] {};
};

template <class Parcel>
class Pipeline {
 public:
  // With 0 threads it takes all the cores, which are counted only once a second one is wanted.
  Pipeline(int threads, Stages<Parcel> stages) : threads_(threads), stages_(std::move(stages)) {}

  // If `fill` throws, the parcels before it are still delivered. If another stage throws, the run
  // stops. Either way, the first exception comes out of here.
  void run() {
    serve();
    for (std::thread& helper : helpers_) helper.join();
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  static constexpr int kParcelsPerThread = 3;

  struct Stopped {};
  struct Job {
    std::uint64_t number = 0;
    std::unique_ptr<Parcel> parcel;
  };

  void serve() {
    try {
      for (Job job = take(); job.parcel; job = take()) {
        stages_.work(*job.parcel, [&] { await([&] { return delivered_ == job.number; }); });
        hand_in(std::move(job));
      }
    } catch (...) {
      fail(/*stop=*/true);
      stages_.interrupt();
      const std::scoped_lock filling(fill_mutex_);
      exhausted_ = true;
    }
  }

  Job take() {
    const std::scoped_lock filling(fill_mutex_);
    if (exhausted_) return {};
    Job job{filled_, spare_parcel()};
    try {
      exhausted_ = !stages_.fill(*job.parcel);
    } catch (...) {
      fail(/*stop=*/false);
      exhausted_ = true;
    }
    if (exhausted_) return {};
    ++filled_;
    if (stages_.more_waiting(*job.parcel)) add_helper();
    return job;
  }

  std::unique_ptr<Parcel> spare_parcel() {
    const auto lock =
        await([&] { return filled_ - delivered_ < kParcelsPerThread * (helpers_.size() + 1); });
    if (spare_.empty()) return std::make_unique<Parcel>();
    auto parcel = std::move(spare_.back());
    spare_.pop_back();
    return parcel;
  }

  void add_helper() {
    if (threads_ == 0) threads_ = os::available_cores();
    if (std::ssize(helpers_) + 1 >= threads_) return;
    try {
      helpers_.emplace_back([this] { serve(); });
    } catch (const std::system_error&) {
      threads_ = static_cast<int>(helpers_.size()) + 1;  // The system has no more to give.
    }
  }

  // Leaves the parcel for later, or delivers it and all that were waiting for it.
  void hand_in(Job job) {
    std::unique_lock lock(mutex_);
    finished_[job.number] = std::move(job.parcel);
    while (auto next = finished_.extract(delivered_)) {
      lock.unlock();
      stages_.deliver(*next.mapped());
      lock.lock();
      spare_.push_back(std::move(next.mapped()));
      ++delivered_;
      changed_.notify_all();
    }
  }

  template <class Condition>
  std::unique_lock<std::mutex> await(Condition condition) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return stopped_ || condition(); });
    if (stopped_) throw Stopped{};
    return lock;
  }

  void fail(bool stop) {
    const std::scoped_lock lock(mutex_);
    if (!failure_) failure_ = std::current_exception();
    stopped_ |= stop;
    changed_.notify_all();
  }

  std::mutex fill_mutex_;  // Guards the four below.
  int threads_;
  std::vector<std::thread> helpers_;
  std::uint64_t filled_ = 0;
  bool exhausted_ = false;

  std::mutex mutex_;  // Guards the five below.
  std::map<std::uint64_t, std::unique_ptr<Parcel>> finished_;
  std::vector<std::unique_ptr<Parcel>> spare_;
  std::uint64_t delivered_ = 0;
  std::exception_ptr failure_;
  bool stopped_ = false;

  std::condition_variable changed_;
  Stages<Parcel> stages_;
};

}  // namespace nonet::stream
