#include "os/temporary_folder.hpp"

#include <filesystem>
#include <random>

#include "os/windows/leftovers.hpp"

namespace nonet::os {

TemporaryFolder::TemporaryFolder() {
  std::error_code error;
  const auto parent = std::filesystem::temp_directory_path(error);
  if (error) throw Error("there is no folder for temporary files; check TMP");
  const std::scoped_lock lock(leftovers().mutex);
  const auto folder = parent / ("nonet-" + std::to_string(std::random_device()()));
  if (CreateDirectoryW(folder.c_str(), nullptr) == 0) throw failure_of(narrow(folder.native()));
  leftovers().folder = folder.native();
  path_ = narrow(folder.native()) + '\\';
}

TemporaryFolder::~TemporaryFolder() {
  const std::scoped_lock lock(leftovers().mutex);
  leftovers().remove_folder();
}

}  // namespace nonet::os
