// What kind of code a source file holds, going by its words.
#pragma once

#include <string_view>

#include "teach/judge/languages.hpp"

namespace nonet::judge {

inline constexpr std::string_view kFunction = "solveSudoku";

struct Outline {
  Form form = Form::program;
  bool reads = true;          // It reads input of its own.
  bool starts = true;         // It has a `main`, or as a script it calls something.
  bool has_solution = false;  // It has a class named Solution.
  bool has_pair = false;      // It has a class named Pair.
  bool takes_array = false;   // Its function takes a plain array of C.
  bool keeps_tables = false;  // It seems to record which digits are used.
};

// Code that names `kFunction` is a function for a driver to call, unless it both starts and reads.
Outline outline_of(const Language& language, std::string_view code);

}  // namespace nonet::judge
