#include "os/cores.hpp"

#include <sched.h>

#include <algorithm>
#include <thread>

#include "os/posix/cpu_quota.hpp"

namespace nonet::os {

int available_cores() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    return std::min(CPU_COUNT(&allowed), cpu_quota("/proc/self/cgroup", "/sys/fs/cgroup"));
  }
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

}  // namespace nonet::os
