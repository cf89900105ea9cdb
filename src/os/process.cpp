#include "os/process.hpp"

#include "os/files.hpp"
#include "teach/judge/languages.hpp"

namespace nonet::os {

Error cannot_start(const std::string& name, const std::string& cause, bool not_found) {
  const bool is_here = exists(name);
  std::string hint;
  if (is_here && judge::language_of(name) != nullptr) {
    hint = "; to have it built, name it alone: nonet judge " + name;
  } else if (is_here && not_found && name.find('/') == std::string::npos) {
    hint = "; for the file in this folder, write ./" + name;
  } else if (is_here) {
    hint = "; source code must be compiled, or follow its interpreter, as in: python3 my.py";
  } else if (name.find(' ') != std::string::npos) {
    hint = "; no shell is involved, so leave out the quotes around the command";
  }
  return Error("cannot run '" + name + "': " + cause + hint);
}

}  // namespace nonet::os
