#include "stream/messages.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/lines.hpp"
#include "os/terminal.hpp"

namespace nonet::stream {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view kEraseLine = "\r\x1b[K";

std::string clock_time(double seconds) {
  const auto whole = static_cast<std::uint64_t>(std::min(seconds, 1e15));
  if (whole < 3600) return fmt::format("{}:{:02}", whole / 60, whole % 60);
  return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

}  // namespace

void print_message(std::string_view message) { os::write_errors(printable(message) + '\n'); }

ProgressBar::ProgressBar() : enabled_(os::can_show_progress()), next_drawing_(start_ + 500ms) {}

void ProgressBar::update(std::uint64_t done, std::string_view unit, double fraction) {
  if (!enabled_) return;
  const std::scoped_lock lock(mutex_);
  count_ = {done, unit};
  detail_ = {};
  fraction_ = std::min(fraction, 1.0);
  draw();
}

void ProgressBar::update_detail(std::uint64_t done, std::string_view unit, double fraction) {
  if (!enabled_) return;
  const std::scoped_lock lock(mutex_);
  detail_ = {done, unit};
  if (count_.unit.empty()) fraction_ = std::min(fraction, 1.0);
  draw();
}

void ProgressBar::draw() {
  const Clock::time_point now = Clock::now();
  if (now < next_drawing_) return;
  next_drawing_ = now + 100ms;

  const double seconds = std::chrono::duration<double>(now - start_).count();
  std::string line;
  for (const auto& [done, unit] : {count_, detail_}) {
    if (!unit.empty()) line += fmt::format("{} {}  ", with_commas(done), unit);
  }
  line += clock_time(seconds);
  if (fraction_ >= 0) {
    constexpr int kWidth = 24;
    const std::string filled(static_cast<std::size_t>(fraction_ * kWidth), '#');
    line = fmt::format("[{:-<{}}] {:3.0f}%  {}", filled, kWidth, 100 * fraction_, line);
    if (fraction_ > 0) line += fmt::format(", {} left", clock_time(seconds / fraction_ - seconds));
  }
  os::write_errors(std::string(kEraseLine) + line.substr(0, os::terminal_width() - 1));
  visible_ = true;
}

std::unique_lock<std::mutex> ProgressBar::hide() {
  std::unique_lock lock(mutex_);
  if (visible_) os::write_errors(kEraseLine);
  visible_ = false;
  return lock;
}

}  // namespace nonet::stream
