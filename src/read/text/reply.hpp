// The answer in free text, such as a model's reply.
#pragma once

#include <string_view>

#include "read/text/syntax.hpp"

namespace nonet::read {

// The last full grid in a text, whatever stands around it. Empty if there is none.
Digits last_full_grid(std::string_view text, const Syntax& syntax);

}  // namespace nonet::read
