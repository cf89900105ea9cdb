#include "stream/jobs/solve.hpp"

#include <nonet/solve.hpp>

#include "stream/batches.hpp"

namespace nonet::stream {
namespace {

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

}  // namespace

void report_no_solution(const Record& record, Report& report) {
  const std::string clash = report.complain_of_clash(record);
  if (clash.empty()) report.complain(record, "the puzzle has no solution");
  report.word(record, text::placeholder(Kind::no_solution), clash);
  report.raise(Status::unmet);
}

Status solve_puzzles(const Settings& settings, const SolveOptions& options) {
  const Form form = {.columns = {"solution"}, .prints_grids = true, .fills_cells = true};
  if (options.all) {
    return answer_all(settings, form, kSlowBatches, [&](const Batch& batch, Report& report) {
      solve_all(batch, report, options.limit);
    });
  }
  return answer_all(settings, form, kSearchBatches,
                    options.any ? solve_first_found : solve_smallest);
}

}  // namespace nonet::stream
