#include "stream/jobs/solve.hpp"

#include <nonet/solve.hpp>

#include "formats/lines.hpp"
#include "stream/batches.hpp"
#include "teach/textbook/textbook.hpp"

namespace nonet::stream {
namespace {

void report_no_solution(const Record& record, Report& report) {
  const std::string clash = report.complain_of_clash(record);
  if (clash.empty()) report.complain(record, "the puzzle has no solution");
  report.word(record, text::placeholder(Kind::no_solution), clash);
  report.raise(Status::unmet);
}

void solve_smallest(const Batch& batch, Report& report) {
  std::vector<Solution> solutions(batch.size());
  const Effort effort = batch.with_puzzles([&](auto puzzles) { return solve(puzzles, solutions); });
  report.tally("guesses", effort.guesses);
  answer_with_grids(
      batch, report, [&](std::size_t i) { return solutions[i] ? &solutions[i].grid : nullptr; },
      [&](const Record& record) { report_no_solution(record, report); });
}

void solve_first_found(const Batch& batch, Report& report) {
  std::vector<std::optional<Grid>> solutions(batch.size());
  const Effort effort =
      batch.with_puzzles([&](auto puzzles) { return solve_any(puzzles, solutions); });
  report.tally("guesses", effort.guesses);
  answer_with_grids(
      batch, report, [&](std::size_t i) { return solutions[i] ? &*solutions[i] : nullptr; },
      [&](const Record& record) { report_no_solution(record, report); });
}

void list_solutions(const Record& record, Report& report, std::uint64_t limit) {
  std::uint64_t found = 0;
  for_each_solution(record.puzzle(), [&](const Grid& solution) {
    report.grid(record, solution);
    report.flush_if_large();
    return ++found != limit;
  });
  report.tally("solutions", found);
  if (found == 0) report_no_solution(record, report);
}

void solve_all(const Batch& batch, Report& report, std::uint64_t limit) {
  for (std::size_t i = 0; i < batch.size(); ++i) {
    if (batch.first_index() + i > 0 && !report.tabular()) report.divider("---");
    const Record record = batch[i];
    record.kind == Kind::puzzle ? list_solutions(record, report, limit)
                                : report.pass_through(record);
  }
}

// Shows how far `singles` got. Pencil marks stay marks, so that nothing is lost.
void report_stall(const Record& record, const textbook::Board& board, Report& report) {
  const std::string reason = "a guess is needed: none of the " +
                             std::to_string(kCells - board.grid.givens()) +
                             " blanks left is down to one digit";
  Marks marks = board.grid;
  for (int cell = 0; cell < kCells; ++cell) marks[cell] &= board.marks[cell];
  const bool marked = record.marks != nullptr;
  if (report.tabular()) {
    report.row(record, "stalled", {marked ? Value(&marks) : Value(&board.grid)}, reason);
  } else {
    marked ? report.marks(record, marks) : report.grid(record, board.grid);
  }
  report.complain(record, reason);
  report.raise(Status::unmet);
}

void report_spent_budget(const Record& record, std::uint64_t budget, Report& report) {
  const std::string reason =
      "gave up after " + formats::with_commas(budget) + " calls; --budget allows more";
  report.word(record, text::placeholder(Kind::gave_up), reason);
  report.complain(record, reason);
  report.raise(Status::unmet);
}

void solve_by_method(textbook::Method method, std::uint64_t budget, const Batch& batch,
                     Report& report) {
  using textbook::Ending;
  for_each_puzzle(batch, report, [&](std::size_t, const Record& record) {
    const auto [ending, board] = textbook::attempt(method, record.puzzle(), budget);
    report.tally("calls", board.calls);
    report.tally("cells inspected", board.inspected);
    switch (ending) {
      case Ending::solved: return report.grid(record, board.grid);
      case Ending::no_solution: return report_no_solution(record, report);
      case Ending::stalled: return report_stall(record, board, report);
      case Ending::gave_up: return report_spent_budget(record, budget, report);
    }
  });
}

}  // namespace

Status solve_puzzles(const Settings& settings, const SolveOptions& options) {
  const Form form = {.columns = {"solution"}, .prints_grids = true, .fills_cells = true};
  if (options.method != nullptr) {
    const std::uint64_t budget = options.budget == 0 ? textbook::kNoBudget : options.budget;
    return answer_all(settings, form, kSlowBatches,
                      std::bind_front(solve_by_method, options.method, budget));
  }
  if (options.all) {
    return answer_all(settings, form, kSlowBatches, [&](const Batch& batch, Report& report) {
      solve_all(batch, report, options.limit);
    });
  }
  return answer_all(settings, form, kSearchBatches,
                    options.any ? solve_first_found : solve_smallest);
}

}  // namespace nonet::stream
