// The processes below this one, however they have regrouped or lost their parents.
// Only Linux can tell; on other systems there seem to be none.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

namespace nonet::os {

struct Descendant {
  pid_t id = 0;
  pid_t parent = 0;
  double cpu_seconds = 0;  // Its own, and that of the children that it has waited for.
  std::uint64_t resident_bytes = 0;
};

// From now on, a descendant whose parent ends becomes a child of this process.
void adopt_orphans();

std::vector<Descendant> list_descendants();

// Whether any of its threads is running, or waiting only for a core or a disk.
bool is_busy(const Descendant& process);

// Its resident memory, with each page divided among the processes that share it.
std::uint64_t own_share_of_memory(const Descendant& process);

}  // namespace nonet::os
