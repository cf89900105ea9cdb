#include "teach/judge/slowness.hpp"

#include <nonet/solve.hpp>

#include "teach/judge/cost.hpp"

namespace nonet::judge {
namespace {

// Row by row, the first solution of the empty grid is the smallest, or from 9 down the largest.
bool goes_row_by_row(const Trial& on_empty_grid) {
  if (!on_empty_grid.passed()) return false;
  const Grid smallest = solve(Grid()).grid;
  const Grid& printed = on_empty_grid.answer.grids.front();
  return printed == smallest || printed == relabelled(smallest, kReversedLabels);
}

Message better_order(const Rules& rules, const Trial& on_empty_grid) {
  // Guessing in another blank would find another solution first.
  if (rules.smallest) {
    return "If it does not yet fill every blank that has one digit left before each guess, that "
           "gains the most."_msg;
  }
  return goes_row_by_row(on_empty_grid)
             ? "To gain far more, always fill the blank with the fewest digits left."_msg
             : "If it does not yet fill the blank with the fewest digits left first, that gains "
               "the most."_msg;
}

}  // namespace

Message advice_on_speed(Program& program, const Background& background) {
  const Trial empty = program.attempt_briefly(Grid());
  Message advice = "It is too slow."_msg + background.cure;
  if (empty.fault == Fault::time_limit && program.most_blanks_solved() < kCells) {
    advice = advice +
             "It does not finish the empty grid either, so check that it stops at the "
             "first solution."_msg;
  }
  if (!background.keeps_tables) {
    advice = advice +
             "If each try looks through a row, a column and a box, keep tables of their "
             "digits instead."_msg;
  }
  return advice + better_order(program.rules(), empty);
}

}  // namespace nonet::judge
