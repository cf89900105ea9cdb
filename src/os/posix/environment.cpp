#include "os/environment.hpp"

#include <unistd.h>

#include <cstdlib>
#include <filesystem>

#include "base/lines.hpp"

namespace nonet::os {

const bool kIsWindows = false;

std::optional<std::string> find_program(const std::string& name) {
  const char* path = std::getenv("PATH");
  if (path == nullptr) path = "/bin:/usr/bin";
  if (name.find('/') != std::string::npos) path = "";
  for (const std::string& folder : split(path, ':')) {
    std::error_code error;
    auto file = std::filesystem::absolute(std::filesystem::path(folder) / name, error);
    if (is_regular_file(file, error) && access(file.c_str(), X_OK) == 0) return file;
  }
  return std::nullopt;
}

std::string message_locale() {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* value = std::getenv(name);
    if (value != nullptr && *value != '\0') return value;
  }
  return {};
}

void set_variable(const std::string& name, const std::string& value) {
  setenv(name.c_str(), value.c_str(), 1);
}

}  // namespace nonet::os
