// A Job Object holds a program and all that it starts. If the judge is killed, they end with it.
#pragma once

#include "base/run.hpp"
#include "os/windows/api.hpp"

namespace nonet::os {

Handle make_job(const Limits& limits);

// Returns when the program has ended, has broken a limit, or `enough` says so.
Usage watch_job(HANDLE job, HANDLE program, const Limits& limits,
                const std::function<bool()>& enough);

}  // namespace nonet::os
