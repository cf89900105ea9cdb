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

// Java code in which the class that declares `method` is called `name`, is in no package, and can
// be kept in a file of that name. No other class is left with the name Main. Lines keep their
// place.
std::string with_java_class(std::string_view code, std::string_view method, std::string_view name);

}  // namespace nonet::judge
