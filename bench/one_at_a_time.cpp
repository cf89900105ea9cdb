// A contestant for the benchmark that calls the library once for each puzzle.
// Usage: one_at_a_time any|check < PUZZLES
#include <array>
#include <cstdio>
#include <string_view>

#include <nonet/nonet.hpp>

#include "puzzle/plain_line.hpp"

int main(int argc, char** argv) {
  const bool any = argc < 2 || std::string_view(argv[1]) == "any";
  std::array<char, 128> line{};
  nonet::Grid puzzle;
  while (std::fgets(line.data(), line.size(), stdin) != nullptr) {
    if (!nonet::read_plain_line(line.data(), puzzle)) return 2;
    if (!any) {
      std::puts(std::string(name(nonet::check(puzzle))).c_str());
    } else if (const auto solution = nonet::solve_any(puzzle)) {
      nonet::write_plain_line(solution->cells.data(), line.data());
      std::fputs(line.data(), stdout);
    } else {
      std::puts("no solution");
    }
  }
}
