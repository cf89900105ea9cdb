// Reading what a program printed, and saying what is wrong with it.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include <nonet/text.hpp>

#include "teach/judge/message.hpp"

namespace nonet::judge {

enum class Fault : std::uint8_t {
  none,
  // Wrong answers.
  nothing_printed,
  bad_layout,
  several_grids,
  not_a_digit,
  given_changed,
  blanks_left,
  repeat,
  not_smallest,
  flood,
  // The other verdicts.
  time_limit,
  memory_limit,
  crash,
  too_many_processes,
};

enum class Form : std::uint8_t {
  program,   // It reads and prints by itself, as on Baekjoon.
  leetcode,  // It is a function, which a driver calls with a board of characters;
  integers,  // or with one of integers, as on GeeksforGeeks.
};

// Where the learner is, which decides how they are told to choose another problem.
enum class Venue : std::uint8_t { command, page };

// What a right answer looks like.
struct Rules {
  Layout layout = Layout::grid;  // Or `rows`.
  bool smallest = false;
  Form form = Form::program;
  Venue venue = Venue::command;
};

struct Answer {
  Fault fault = Fault::none;
  Message reason = {};
  std::vector<int> cells = {};   // Those at fault.
  std::vector<Grid> grids = {};  // Those that the output starts with, if they are meant as answers.
};

// Spaces around lines, CRLF and empty lines are all fine. The puzzle must have a solution.
Answer check_answer(const Grid& puzzle, std::string_view output, const Rules& rules);

// The houses in which some digit stands twice.
std::vector<int> houses_with_repeats(const Grid& grid);

}  // namespace nonet::judge
