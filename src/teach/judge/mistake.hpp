// Naming the likely mistake. One symptom has many causes, so a few more runs are made on puzzles
// that tell them apart. Each explanation gives its evidence, and where none fits, it says so.
#pragma once

#include <string>
#include <string_view>

#include "teach/judge/program.hpp"
#include "teach/judge/shrink.hpp"

namespace nonet::judge {

// `cure` is added if the program is too slow.
std::string likely_mistake(Program& program, const Trial& failure, const Shrunk& shrunk,
                           std::string_view cure);

}  // namespace nonet::judge
