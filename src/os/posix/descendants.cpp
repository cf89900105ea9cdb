#include "os/posix/descendants.hpp"

#include <unistd.h>

#include <algorithm>
#include <iterator>

namespace nonet::os {

std::vector<Descendant> list_descendants() {
  std::vector<Descendant> all = list_processes();
  std::vector<Descendant> found;
  const auto take = [&](auto wanted) {
    std::ranges::copy_if(all, std::back_inserter(found), wanted);
    std::erase_if(all, wanted);
  };
  const pid_t self = getpid();
  take([&](const Descendant& process) {
    return process.id != self && (process.parent == self || process.session == self);
  });
  for (std::size_t next = 0; next < found.size(); ++next) {
    take([parent = found[next].id](const Descendant& process) { return process.parent == parent; });
  }
  return found;
}

}  // namespace nonet::os
