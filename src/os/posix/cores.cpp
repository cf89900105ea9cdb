#include "os/cores.hpp"

#include <sched.h>

#include <algorithm>
#include <thread>

namespace nonet::os {

int available_cores() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

}  // namespace nonet::os
