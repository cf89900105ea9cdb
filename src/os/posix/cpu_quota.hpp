// The CPU time that Linux's control groups allow, as `docker --cpus` and Kubernetes set it.
#pragma once

#include <string>

namespace nonet::os {

// In cores, rounded up; INT_MAX if there is no quota. `membership` is the file that lists a
// process's groups, and `mount` the folder that holds them.
int cpu_quota(const std::string& membership, const std::string& mount);

}  // namespace nonet::os
