// What runtimes say when a program fails.
#pragma once

#include <string_view>

namespace nonet::judge {

// Whether standard error has some runtime's way of saying so.
bool tells_of_no_memory(std::string_view errors);
bool tells_of_deep_recursion(std::string_view errors);
bool tells_of_bad_index(std::string_view errors);
bool tells_of_missing_file(std::string_view errors);
bool tells_of_bad_input(std::string_view errors);

}  // namespace nonet::judge
