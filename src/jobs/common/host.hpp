// What a job needs of the front end that runs it. As it stands, this is a single, silent thread.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace nonet::jobs {

// How far long work on one puzzle has come.
struct Pace {
  std::uint64_t done = 0;
  std::string_view unit = {};  // Such as "solutions". A literal.
  double fraction = -1;        // Negative if the whole is unknown.
  std::uint64_t ready = 0;     // The puzzles that are made, if the job makes any.
};

class Host {
 public:
  enum class Helpers : std::uint8_t { idle, all };

  virtual ~Host() = default;

  virtual int threads() { return 1; }
  // Calls `work` on this thread and on others at once, and waits for them.
  virtual void share(Helpers /*helpers*/, const std::function<void()>& work) { work(); }
  // Calls `work` while no other thread is in this function.
  virtual void alone(const std::function<void()>& work) { work(); }

  // Any thread may call this, and often. False asks the job to end; its results are then not used.
  virtual bool watch(const Pace& /*pace*/) { return true; }

  // For a job that was given no seed.
  virtual std::uint64_t new_seed() = 0;

  // A line for --stats; and a remark on the whole run.
  virtual void note(std::string_view /*name*/, const std::string& /*value*/) {}
  virtual void remark(const std::string& /*message*/) {}
};

}  // namespace nonet::jobs
