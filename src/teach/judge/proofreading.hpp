// Why code does not compile, where a compiler says only that its syntax is wrong. Each finding is
// empty if the code does not show it.
#pragma once

#include <string_view>

#include "base/run.hpp"
#include "teach/judge/languages.hpp"
#include "teach/judge/message.hpp"

namespace nonet::judge {

Message other_language(const Language& language, std::string_view code, Venue venue);

// A space or a quotation mark from a web page, on the line that the compiler blames.
Message odd_character(const Language& language, std::string_view code, const Run& build);

}  // namespace nonet::judge
