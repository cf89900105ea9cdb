// Threads that work without the GIL, and that Ctrl-C stops.
#pragma once

#include <nanobind/nanobind.h>

#include <chrono>
#include <functional>
#include <future>
#include <thread>

#include "stream/crew.hpp"

namespace nonet::python {

// Python handles signals only on its main thread, so the thread that calls looks for them.
class PythonCrew : public stream::Crew {
 public:
  // For one batch, which waits for no other thread. Signals are looked for as the job watches.
  void work_here(const std::function<void()>& work) {
    {
      const nanobind::gil_scoped_release released;
      work();
    }
    if (interrupted_) throw nanobind::python_error();
  }

  // `cancel` ends a wait for input.
  void work_aside(const std::function<void()>& work, const std::function<void()>& cancel = [] {}) {
    work_here([&] {
      std::future<void> done = std::async(std::launch::async, work);
      while (done.wait_for(kPatience) != std::future_status::ready) {
        if (!watch({})) cancel();
      }
      if (!interrupted_) done.get();
    });
  }

  bool watch(const jobs::Pace& pace) override {
    if (std::this_thread::get_id() == caller_ && !interrupted_ && Clock::now() >= next_look_) {
      const nanobind::gil_scoped_acquire held;
      interrupted_ = PyErr_CheckSignals() != 0;
      if (interrupted_) stop();
      next_look_ = Clock::now() + kPatience;
    }
    return Crew::watch(pace);
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds kPatience{20};

  const std::thread::id caller_ = std::this_thread::get_id();
  Clock::time_point next_look_ = Clock::now() + kPatience;
  bool interrupted_ = false;
};

}  // namespace nonet::python
