// How a program's time grows with the work that a test takes.
#pragma once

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
  enum class Kind : std::uint8_t { measured, over, projected };

  Test test;
  double seconds = 0;
  Kind kind = Kind::measured;
};

// For passes and then a time-out: the times up to there and, by projection, on the rungs above.
std::vector<Timing> project_pace(std::span<const Result> results, Suite& suite, double limit);

}  // namespace nonet::judge
