// Making a failing input as easy to follow as it can be.
#pragma once

#include "teach/judge/program.hpp"

namespace nonet::judge {

struct Shrunk {
  Trial trial;
  bool minimal = false;  // Filling any one more blank hides the fault. Else it was not worth more.
};

// Fills blanks from the solution for as long as the program fails in the same way, for about three
// time limits at most. The result has been seen to fail under the full limits.
Shrunk shrink(Program& program, const Trial& failure);

}  // namespace nonet::judge
