// Naming the likely mistake. One symptom has many causes, so a few more runs are made on puzzles
// that tell them apart. Each explanation gives its evidence, and where none fits, it says so.
#pragma once

#include "teach/judge/background.hpp"
#include "teach/judge/program.hpp"
#include "teach/judge/shrink.hpp"

namespace nonet::judge {

Message likely_mistake(Program& program, const Trial& failure, const Shrunk& shrunk,
                       const Background& background);

}  // namespace nonet::judge
