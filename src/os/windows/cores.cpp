#include "os/cores.hpp"

#include <algorithm>
#include <bit>

#include "os/windows/api.hpp"

namespace nonet::os {

int available_cores() {
  DWORD_PTR allowed = 0;
  DWORD_PTR all = 0;
  GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
  return std::max(1, std::popcount(allowed));
}

}  // namespace nonet::os
