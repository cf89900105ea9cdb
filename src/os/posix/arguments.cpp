#include "os/arguments.hpp"

#include <algorithm>

namespace nonet::os {

std::vector<std::string> arguments(int argc, char** argv) {
  return {argv + std::min(argc, 1), argv + argc};
}

}  // namespace nonet::os
