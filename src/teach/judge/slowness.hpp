// What to tell a program that is right, but too slow.
#pragma once

#include "teach/judge/background.hpp"
#include "teach/judge/program.hpp"

namespace nonet::judge {

// Leaves out what the program is seen to do already.
Message advice_on_speed(Program& program, const Background& background);

}  // namespace nonet::judge
