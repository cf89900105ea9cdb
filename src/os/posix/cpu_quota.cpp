#include "os/posix/cpu_quota.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <climits>
#include <cstdlib>

#include "base/lines.hpp"

namespace nonet::os {
namespace {

// Empty if it is missing. This runs at every start, where a stream would cost too much.
std::string small_file(const std::string& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return {};
  std::array<char, 4096> bytes;
  const ssize_t size = read(descriptor, bytes.data(), bytes.size());
  close(descriptor);
  return {bytes.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
}

// From "QUOTA PERIOD". No quota is written "max" or -1.
int cores_allowed_by(const std::string& limit) {
  char* rest = nullptr;
  const long long quota = std::strtoll(limit.c_str(), &rest, 10);
  const long long period = std::strtoll(rest, nullptr, 10);
  if (quota <= 0 || period <= 0) return INT_MAX;
  return static_cast<int>(std::min<long long>((quota - 1) / period + 1, INT_MAX));
}

// A group is bound by those above it too. A container may see only the top one, which is its own.
int least_up_from(std::string_view group, auto limit_of) {
  int cores = cores_allowed_by(limit_of(""));
  for (; group.size() > 1 && group[0] == '/'; group = group.substr(0, group.rfind('/'))) {
    cores = std::min(cores, cores_allowed_by(limit_of(std::string(group))));
  }
  return cores;
}

}  // namespace

int cpu_quota(const std::string& membership, const std::string& mount) {
  const auto version_2 = [&](const std::string& group) {
    return small_file(mount + group + "/cpu.max");
  };
  const auto version_1 = [&](const std::string& group) {
    const std::string start = mount + "/cpu" + group + "/cpu.cfs_";
    return small_file(start + "quota_us") + small_file(start + "period_us");
  };
  int cores = INT_MAX;
  const std::string groups = small_file(membership);
  for (const std::string_view line : lines_of(groups)) {  // ID:CONTROLLERS:GROUP
    const std::string_view group = line.substr(std::min(line.find('/'), line.size()));
    const auto has = [&](std::string_view text) { return line.find(text) != line.npos; };
    if (line.starts_with("0::")) {
      cores = std::min(cores, least_up_from(group, version_2));
    } else if (has(":cpu:") || has(":cpu,") || has(",cpu:")) {
      cores = std::min(cores, least_up_from(group, version_1));
    }
  }
  return cores;
}

}  // namespace nonet::os
