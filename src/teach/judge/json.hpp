// A judgement as JSON, finished or not. docs/learning.md lists the fields.
#pragma once

#include <string>

#include "teach/judge/judge.hpp"

namespace nonet::judge {

// One object, on one line. Its keys and verdicts are English in every language.
std::string json_of(const Judgement& judgement, Lang lang = Lang::en);

// The same for an output that was checked by itself.
std::string json_of(const Answer& answer, Lang lang = Lang::en);

}  // namespace nonet::judge
