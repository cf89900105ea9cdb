#include "os/files.hpp"

#include <filesystem>

#include "os/windows/api.hpp"

namespace nonet::os {

const char* const kNullDevice = "NUL";

bool exists(const std::string& path) {
  // Windows drops the dots at the end of a name, and would take an empty grid for this folder.
  if (path.ends_with("...")) return false;
  return GetFileAttributesW(wide(path).c_str()) != INVALID_FILE_ATTRIBUTES;
}

std::optional<std::uint64_t> size_of(const std::string& path) {
  // To open a named pipe would be to use it up.
  if (path.starts_with(R"(\\.\)")) return std::nullopt;
  const Handle file = look_up(path);
  if (!file) return 0;
  LARGE_INTEGER size{};
  if (GetFileType(file.get()) != FILE_TYPE_DISK || GetFileSizeEx(file.get(), &size) == 0)
    return std::nullopt;
  return size.QuadPart;
}

bool same_file(const std::string& a, const std::string& b) {
  return is_same_file(look_up(a).get(), look_up(b).get());
}

void make_folder(const std::string& path) {
  std::error_code error;
  std::filesystem::create_directories(wide(path), error);
  if (error) throw Error(path + ": " + error.default_error_condition().message());
}

}  // namespace nonet::os
