// Standard error: messages, and on a terminal a progress bar that keeps out of their way.
#pragma once

#include <chrono>
#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>

namespace nonet::stream {

// Writes a line to standard error, with control characters made harmless.
void print_message(std::string_view message);

// Shows nothing unless standard error is a terminal and the work has lasted a moment.
class ProgressBar {
 public:
  ProgressBar();

  // `fraction` is negative if the total is unknown, and `unit` is a literal. Any thread may call
  // this, and often.
  void update(std::uint64_t done, std::string_view unit, double fraction);
  // Keeps the bar alive between those calls, with a count of smaller things at its end.
  void update_detail(std::uint64_t done, std::string_view unit, double fraction);

  // Takes the bar off the screen for as long as the lock is held.
  [[nodiscard]] std::unique_lock<std::mutex> hide();

  ~ProgressBar() { (void)hide(); }

 private:
  using Clock = std::chrono::steady_clock;

  struct Count {
    std::uint64_t done = 0;
    std::string_view unit = {};
  };

  void draw();

  const bool enabled_;
  const Clock::time_point start_ = Clock::now();
  std::mutex mutex_;
  Clock::time_point next_drawing_;
  bool visible_ = false;
  Count count_;
  Count detail_;
  double fraction_ = -1;
};

}  // namespace nonet::stream
