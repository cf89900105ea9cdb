#include "os/posix/descendants.hpp"

#include <dirent.h>
#include <fcntl.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <iterator>
#include <sstream>
#include <string>

namespace nonet::os {
namespace {

// Fields of /proc/ID/stat, numbered as in proc(5).
enum Field {
  kState = 3,
  kParent = 4,
  kSession = 6,
  kFirstTime = 14,
  kLastTime = 17,
  kResidentPages = 24
};

// Empty if the process has ended meanwhile.
std::string read_start_of(const std::string& path) {
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0) return {};
  std::array<char, 1024> buffer{};
  const ssize_t size = read(file, buffer.data(), buffer.size());
  close(file);
  return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
}

std::vector<pid_t> list_ids(const std::string& path) {
  std::vector<pid_t> ids;
  if (DIR* folder = opendir(path.c_str())) {
    while (const dirent* entry = readdir(folder)) {
      if (const pid_t id = std::atoi(entry->d_name)) ids.push_back(id);
    }
    closedir(folder);
  }
  return ids;
}

std::string folder_of(pid_t id) { return "/proc/" + std::to_string(id); }

class Stat {
 public:
  explicit Stat(const std::string& folder) {
    // The name before these fields is in brackets, and may itself hold spaces and brackets.
    const std::string text = read_start_of(folder + "/stat");
    std::istringstream rest(text.substr(text.rfind(')') + 1));
    for (std::string& field : fields_) rest >> field;
  }

  [[nodiscard]] const std::string& state() const { return fields_.front(); }
  [[nodiscard]] long long number(int field) const {
    return std::atoll(fields_[field - kState].c_str());
  }

 private:
  std::array<std::string, kResidentPages - kState + 1> fields_;
};

Descendant describe(pid_t id) {
  const Stat stat(folder_of(id));
  long long ticks = 0;
  for (int field = kFirstTime; field <= kLastTime; ++field) ticks += stat.number(field);
  return {id, static_cast<pid_t>(stat.number(kParent)), static_cast<pid_t>(stat.number(kSession)),
          static_cast<double>(ticks) / static_cast<double>(sysconf(_SC_CLK_TCK)),
          static_cast<std::uint64_t>(stat.number(kResidentPages) * sysconf(_SC_PAGESIZE))};
}

}  // namespace

void adopt_orphans() {
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

std::vector<Descendant> list_processes() {
  std::vector<Descendant> all;
  std::ranges::transform(list_ids("/proc"), std::back_inserter(all), describe);
  return all;
}

bool is_busy(const Descendant& process) {
  const std::string threads = folder_of(process.id) + "/task/";
  return std::ranges::any_of(list_ids(threads), [&](pid_t thread) {
    const Stat stat(threads + std::to_string(thread));
    return stat.state() == "R" || stat.state() == "D";
  });
}

std::uint64_t own_share_of_memory(const Descendant& process) {
  constexpr std::string_view kLabel = "\nPss:";
  const std::string text = read_start_of(folder_of(process.id) + "/smaps_rollup");
  const std::size_t at = text.find(kLabel);
  return at == std::string::npos ? 0 : 1024 * std::atoll(&text[at + kLabel.size()]);
}

}  // namespace nonet::os
