// The commands: every job, and the judge.
#pragma once

#include "command_line.hpp"
#include "jobs/common/job.hpp"

namespace nonet::cli {

inline constexpr std::string_view kJudgeSummary =
    "Test your own solver, and show an input on which it fails";

Status run_job(const jobs::JobType& type, const Arguments& arguments);
Status run_judge(const Arguments& arguments);

// Whether an argument is an option of some job, and is followed by its value.
bool takes_value(std::string_view argument);

}  // namespace nonet::cli
