#include "stream/jobs/solve.hpp"

#include <nonet/solve.hpp>

#include "os/error.hpp"
#include "search/many.hpp"
#include "stream/batches.hpp"
#include "stream/jobs/variants.hpp"
#include "puzzle/plain_line.hpp"

namespace nonet::stream {
namespace {

// The search writes its solutions as text, where they are printed from if all are plain lines.
void solve_each(bool any, const Batch& batch, Report& report) {
  std::vector<std::uint64_t> found(batch.size());
  char* const lines = report.room_for_lines(batch.size());
  const search::Results results = {found.data(), lines, kCells + 1, /*as_lines=*/true};
  const Effort effort = batch.with_puzzles([&](auto puzzles) {
    return any ? search::find_any(puzzles, results) : search::find_smallest(puzzles, results);
  });
  report.tally("guesses", effort.guesses);
  std::size_t plain = 0;
  while (plain < batch.size() && found[plain] > 0 && report.answers_in_line(batch.layout(plain)))
    ++plain;
  if (plain == batch.size()) return report.keep_lines(plain);

  std::vector<Grid> solutions(batch.size());
  for (std::size_t i = 0; i < batch.size(); ++i) {
    if (found[i] > 0) text::read_full_line(lines + i * results.stride, solutions[i]);
  }
  answer_with_grids(
      batch, report, [&](std::size_t i) { return found[i] > 0 ? &solutions[i] : nullptr; },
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
  if (options.possible && layout_of(settings.format).value_or(Layout::marks) != Layout::marks) {
    throw Error("this layout cannot hold the possible digits; use --to marks");
  }
  const Form form = {.columns = {options.possible ? "marks" : "solution"},
                     .prints_grids = true,
                     .fills_cells = true,
                     .answer_variant = std::bind_front(solve_variant, options),
                     .only_as_variants = options.possible};
  if (options.all) {
    return answer_all(settings, form, kSlowBatches, [&](const Batch& batch, Report& report) {
      solve_all(batch, report, options.limit);
    });
  }
  return answer_all(settings, form, kSearchBatches, std::bind_front(solve_each, options.any));
}

}  // namespace nonet::stream
