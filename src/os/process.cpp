#include "os/process.hpp"

#include "os/files.hpp"

namespace nonet::os {

Error cannot_start(const std::string& name, const std::string& cause, bool not_found) {
  const bool is_here = exists(name);
  std::string hint;
  if (is_here && not_found && name.find('/') == std::string::npos) {
    hint = "; for the file in this folder, write ./" + name +
           ", or to have it built: nonet judge " + name;
  } else if (is_here) {
    hint =
        "; source code must follow its interpreter, as in python3 my.py, or be named alone: nonet "
        "judge " +
        name;
  } else if (name.find(' ') != std::string::npos) {
    hint = "; no shell is involved, so leave out the quotes around the command";
  }
  return Error("cannot run '" + name + "': " + cause + hint);
}

}  // namespace nonet::os
