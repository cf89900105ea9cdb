// As much reading of source code as the judge needs: its words, without comments and strings.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace nonet::judge {

// Each name, number and sign, as a view of `code`. A comment starts with // or /*, or else with #.
std::vector<std::string_view> tokens_of(std::string_view code, bool hash_comments);

// Whether these tokens, parted by spaces, stand one after another.
bool has_phrase(std::span<const std::string_view> tokens, std::string_view phrase);

// Whether any of several phrases, parted by commas, does.
bool has_any_phrase(std::span<const std::string_view> tokens, std::string_view phrases);

// The number, from 1, of the line that a token of `code` is on.
int line_of(std::string_view token, std::string_view code);
// That line, as a view of `code`. It is empty if there is none.
std::string_view line_numbered(int number, std::string_view code);

// The first bracket that is left open, where more are opened than closed; or else nothing.
std::string_view unclosed_bracket(std::span<const std::string_view> tokens);

// Java code in which the class that declares `method` is called `name`, is in no package, and can
// be kept in a file of that name. No other class is left with the name Main. Lines keep their
// place.
std::string with_java_class(std::string_view code, std::string_view method, std::string_view name);

}  // namespace nonet::judge
