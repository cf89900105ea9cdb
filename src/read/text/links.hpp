// The parts of a link.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "read/text/syntax.hpp"

namespace nonet::read {

// The first word of a line that has one of these in it, such as "f-puzzles.com/". It starts with
// its scheme or its host, and ends at a space, a quote or a separator of fields.
std::string_view find_link(std::string_view line, std::initializer_list<std::string_view> parts);

// A link that has been through a form or a mail has spaces in place of '+'. This is the link that
// `find_link` found in a line, with all such pieces.
std::string_view with_spaces(std::string_view link, std::string_view line);

// What to do with a link that has only a picture of its rules.
inline constexpr std::string_view kHowToStateRules =
    "enter the clues at sudokumaker.app and give that link, or type them as ISS's text, such as "
    ".Cage~3~R1C1~R1C2";

// The value of a parameter in a link's query, as it is written. Empty if there is none.
std::string_view parameter(std::string_view link, std::string_view name);

// With each %XX as the byte that it stands for.
std::string unescaped(std::string_view text);

}  // namespace nonet::read
