#include "os/files.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

#include "os/error.hpp"

namespace nonet::os {
namespace {

bool look_up(const std::string& path, struct stat& status) {
  return (path == "-" ? fstat(STDIN_FILENO, &status) : stat(path.c_str(), &status)) == 0;
}

}  // namespace

const char* const kNullDevice = "/dev/null";

bool exists(const std::string& path) { return access(path.c_str(), F_OK) == 0; }

std::optional<std::uint64_t> size_of(const std::string& path) {
  struct stat status{};
  if (!look_up(path, status) || S_ISDIR(status.st_mode)) return 0;
  return S_ISREG(status.st_mode) ? std::optional<std::uint64_t>(status.st_size) : std::nullopt;
}

bool same_file(const std::string& a, const std::string& b) {
  struct stat first{};
  struct stat second{};
  return look_up(a, first) && look_up(b, second) && first.st_dev == second.st_dev &&
         first.st_ino == second.st_ino;
}

void make_folder(const std::string& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error) throw Error(path + ": " + error.message());
}

}  // namespace nonet::os
