// What is known of a program before it runs, so that advice can be true of it.
#pragma once

#include <string_view>

#include "teach/judge/message.hpp"
#include "teach/judge/submission.hpp"

namespace nonet::judge {

struct Background {
  Venue venue = Venue::command;
  std::string_view language = {};  // Empty for a command, whose code is not seen.
  Message cure = {};               // The cheapest way to make it faster.
  bool keeps_tables = false;       // Its code shows so.
  Message other_language = {};     // What to say if its syntax is refused.
  Message misfit = {};             // Why its code fits none of the forms, if it does not.
  bool cannot_start = false;       // Then `misfit` is the cause of any failure.
  Message signature = {};          // What to say if a driver cannot call it.
};

// `meant` is the form of the problem that the learner chose, if they chose one.
Background background_of(const Submission& submission, Venue venue, Form meant = Form::program);

// For a command that runs on `runtime`, or on none.
Background background_of(std::string_view runtime);

}  // namespace nonet::judge
