// One run of somebody's program on one input. The judge is handed a way to make such runs.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace nonet {

struct Limits {
  double seconds = 0;
  std::uint64_t bytes = 0;
};

inline constexpr std::size_t kMostProcesses = 256;

enum class Breach : std::uint8_t { none, time, memory, processes };

// How a run went. Its time is that spent on a core, or asleep by the program's own choice. Waiting
// for a core does not count, so a busy machine does not change the verdict.
struct Usage {
  [[nodiscard]] double seconds() const { return cpu_seconds + idle_seconds; }

  int start_error = 0;  // An errno, if the program could not be started.
  int exit_status = 0;
  int signal = 0;  // The one that ended it, if any.
  Breach breach = Breach::none;
  double cpu_seconds = 0;
  double idle_seconds = 0;
  std::uint64_t bytes = 0;  // The most that was resident at once.
};

// A program that prints more is stopped.
inline constexpr std::size_t kMostOutput = 1 << 16;

struct Run {
  [[nodiscard]] bool flooded() const { return output.size() > kMostOutput; }
  // Keeps only the end of a long standard error.
  void trim_errors() {
    constexpr std::size_t kKept = 1 << 17;  // Java's trace of a stack overflow is this long.
    if (errors.size() > 2 * kKept) errors.erase(0, errors.size() - kKept);
  }

  Usage usage = {};
  std::string output = {};
  std::string errors = {};       // The end of its standard error.
  std::string signal_name = {};  // Such as "Segmentation fault".
  bool bad_address = false;      // The signal was for that.
  double wall_seconds = 0;
  // Only for a `Submission`.
  std::string aside = {};  // What a function in LeetCode's form printed, which is not judged.
  int line = 0;            // The learner's line that `errors` blames, if any.
};

using Runner = std::function<Run(std::string_view input, const Limits& limits)>;

}  // namespace nonet
