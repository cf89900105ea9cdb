// How a program's time grows with the work that a test takes.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "teach/judge/program.hpp"
#include "teach/judge/suite.hpp"

namespace nonet::judge {

struct Result {
  Test test;
  Trial trial;
};

struct Timing {
  // `over` is all that can be said where the tests that passed do not account for the time-out.
  enum class Kind : std::uint8_t { measured, over, projected };

  Test test;
  double seconds = 0;
  Kind kind = Kind::measured;
};

struct Pace {
  double limit = 0;
  std::vector<Timing> timings = {};  // If the time-out was on the ladder, the last is for its top.
};

// The times up to the time-out at `index` and, by projection, on the rungs from there on.
// Nothing if no cheaper test was passed.
std::optional<Pace> project_pace(std::span<const Result> results, std::size_t index, Suite& suite,
                                 double limit);

}  // namespace nonet::judge
