// What came of compiling a source file.
#pragma once

#include <string>

#include "base/run.hpp"
#include "teach/judge/background.hpp"
#include "teach/judge/message.hpp"
#include "teach/judge/submission.hpp"

namespace nonet::judge {

struct Build {
  [[nodiscard]] bool failed() const { return !reason.empty(); }

  Message reason = {};        // Why it failed.
  std::string messages = {};  // The compiler's errors, or its warnings.
  int line = 0;               // The learner's line that they blame, if any.
  Message mistake = {};       // Where the compiler's words would not lead a learner to it.
};

// From a run of the compiler under these limits, after `Submission::translate`.
Build review_build(const Submission& submission, const Background& background, const Run& run,
                   const Limits& limits);

}  // namespace nonet::judge
