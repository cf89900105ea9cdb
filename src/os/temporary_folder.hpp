// A new, private folder that is gone afterwards, even if this process is interrupted or, except on
// Windows, killed.
#pragma once

#include <string>

namespace nonet::os {

// One at a time, and before any thread is started.
class TemporaryFolder {
 public:
  TemporaryFolder();  // Throws an Error.
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  // As a program that runs there would write it, with a separator at the end.
  [[nodiscard]] const std::string& path() const { return path_; }

 private:
  std::string path_;
};

}  // namespace nonet::os
