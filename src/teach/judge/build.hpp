// What came of compiling a source file.
#pragma once

#include <string>

#include "base/run.hpp"

namespace nonet::judge {

struct Build {
  [[nodiscard]] bool failed() const { return !reason.empty(); }

  std::string reason = {};    // Why it failed.
  std::string messages = {};  // The compiler's errors, or its warnings.
  int line = 0;               // The learner's line that they blame, if any.
};

// From a run of the compiler under these limits.
Build review_build(const Run& run, const Limits& limits);

}  // namespace nonet::judge
