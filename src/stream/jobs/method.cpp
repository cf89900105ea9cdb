#include "stream/jobs/method.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/lines.hpp"
#include "os/error.hpp"
#include "stream/batches.hpp"
#include "stream/jobs/solve.hpp"
#include "write/picture/card.hpp"

namespace nonet::stream {
namespace {

using textbook::Board;
using textbook::Ending;

// A method that stalled or gave up.
struct Shortfall {
  std::string_view status = "ok";
  std::string reason = {};
};

Shortfall shortfall_of(Ending ending, const Board& board) {
  if (ending == Ending::solved) return {};
  if (ending == Ending::gave_up) {
    return {text::placeholder(Kind::gave_up),
            "gave up after " + formats::with_commas(board.budget) + " calls; --budget allows more"};
  }
  return {"stalled",
          fmt::format("a guess is needed: none of the {} blanks left is down to one digit",
                      kCells - board.grid.givens())};
}

// Shows how far `singles` got. Pencil marks stay marks, so that nothing is lost.
void report_stall(const Record& record, const Board& board, const Shortfall& stall,
                  Report& report) {
  Marks marks = board.grid;
  for (int cell = 0; cell < kCells; ++cell) marks[cell] &= board.marks[cell];
  const bool marked = record.marks != nullptr;
  if (report.tabular()) {
    report.row(record, stall.status, {marked ? Value(&marks) : Value(&board.grid)}, stall.reason);
  } else {
    marked ? report.marks(record, marks) : report.grid(record, board.grid);
  }
}

void report_heat(const Record& record, const Board& board, const Shortfall& shortfall,
                 Report& report) {
  if (report.tabular()) {
    const std::string numbers = fmt::format("[{}]", fmt::join(board.heat, ","));
    report.row(record, shortfall.status, {formats::Json{numbers}}, shortfall.reason);
  } else if (report.format() == Format::svg) {
    report.card(
        {.puzzle = Variant(Marks(*record.grid)), .heat = {board.heat.begin(), board.heat.end()}});
  } else {
    report.block(write::heat_text(board.heat, report.colour()));
  }
}

void apply_method(const MethodOptions& options, const Record& record, Report& report) {
  const std::uint64_t budget = options.budget == 0 ? textbook::kNoBudget : options.budget;
  const auto [ending, board] = textbook::attempt(options.method, record.puzzle(), budget);
  report.tally("calls", board.calls);
  report.tally("cells inspected", board.inspected);
  if (ending == Ending::no_solution) return report_no_solution(record, report);

  const Shortfall shortfall = shortfall_of(ending, board);
  if (options.heat) {
    report_heat(record, board, shortfall, report);
  } else if (ending == Ending::solved) {
    report.grid(record, board.grid);
  } else if (ending == Ending::stalled) {
    report_stall(record, board, shortfall, report);
  } else {
    report.word(record, shortfall.status, shortfall.reason);
  }
  if (ending == Ending::solved) return;
  report.complain(record, shortfall.reason);
  report.raise(Status::unmet);
}

}  // namespace

Status solve_by_method(const Settings& settings, const MethodOptions& options) {
  if (options.heat && settings.format == Format::html) {
    throw Error("--heat is drawn by --to svg, not by --to html");
  }
  const Form form = {.columns = {options.heat ? "heat" : "solution"},
                     .prints_grids = true,
                     .fills_cells = true,
                     .prints_blocks = options.heat};
  return answer_all(settings, form, kSlowBatches, [&](const Batch& batch, Report& report) {
    for_each_puzzle(batch, report, [&](std::size_t, const Record& record) {
      apply_method(options, record, report);
    });
  });
}

}  // namespace nonet::stream
