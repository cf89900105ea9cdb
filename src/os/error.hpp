#pragma once

#include <cerrno>
#include <stdexcept>
#include <string>
#include <system_error>

namespace nonet {

// A failure that ends the whole job, such as bad usage or a full disk. The message is for users.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// What the last system call reported.
inline std::string last_error() { return std::generic_category().message(errno); }

// The same after "PATH: ".
inline Error file_error(const std::string& path) { return Error(path + ": " + last_error()); }

}  // namespace nonet
