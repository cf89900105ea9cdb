// A Job Object holds a program and all that it starts. If the judge is killed, they end with it.
#pragma once

#include "os/windows/api.hpp"
#include "base/run.hpp"

namespace nonet::os {

Handle make_job(const judge::Limits& limits);

// Returns when the program has ended, has broken a limit, or `enough` says so.
judge::Usage watch_job(HANDLE job, HANDLE program, const judge::Limits& limits,
                       const std::function<bool()>& enough);

}  // namespace nonet::os
