// The processes below this one, however they have regrouped or lost their parents.
// Only Linux still knows one that has also left the session.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

namespace nonet::os {

struct Descendant {
  pid_t id = 0;
  pid_t parent = 0;
  pid_t session = 0;
  double cpu_seconds = 0;  // Its own, and that of the children that it has waited for.
  std::uint64_t resident_bytes = 0;
};

// For the leader of a session.
std::vector<Descendant> list_descendants();

// The rest is in linux/ and macos/.

// From now on, a descendant whose parent ends becomes a child of this process, if the system can.
void adopt_orphans();

std::vector<Descendant> list_processes();

// Whether any of its threads is running, or waiting only for a core or a disk.
bool is_busy(const Descendant& process);

// Its resident memory, with each page divided among the processes that share it.
std::uint64_t own_share_of_memory(const Descendant& process);

}  // namespace nonet::os
