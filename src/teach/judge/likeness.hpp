// Giving a program what it would find on Baekjoon's machines, on any system.
#pragma once

#include <string>
#include <string_view>

namespace nonet::judge {

// GCC's header for everything, for a library that lacks it: Apple's, LLVM's and Microsoft's do.
inline constexpr std::string_view kAllHeadersFile = "bits/stdc++.h";
std::string all_headers();

// Baekjoon runs programs at the root of Linux, so "/dev/stdin" and "./dev/stdin" both hold the
// input. Here a file in the program's folder does, and the code is made to name that one.
inline constexpr std::string_view kInputFile = "dev/stdin";
std::string with_input_file(std::string_view code);

}  // namespace nonet::judge
