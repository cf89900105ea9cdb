// A judgement as JSON, finished or not. docs/learning.md lists the fields.
#pragma once

#include <string>

#include "teach/judge/judge.hpp"

namespace nonet::judge {

// One object, on one line.
std::string json_of(const Judgement& judgement);

// The same for an output that was checked by itself.
std::string json_of(const Answer& answer);

}  // namespace nonet::judge
