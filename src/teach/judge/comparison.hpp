// Why a puzzle is slow to solve: where row-by-row backtracking spends its calls, and how few are
// needed in a better order.
#pragma once

#include <array>
#include <cstdint>

#include "teach/textbook/textbook.hpp"

namespace nonet::judge {

struct Work {
  std::uint64_t calls = 0;
  bool finished = true;  // Else it was stopped after those calls.
  textbook::Heat heat{};
};

struct Comparison {
  Work tables;
  Work fewest;
  std::array<int, 2> hottest_rows{};  // Of `tables`: from 0, in order.
  int percent = 0;                    // Of its tries, in those two rows.
};

// The puzzle must have a blank.
Comparison compare_orders(const Grid& puzzle);

}  // namespace nonet::judge
