#include "stream/jobs/minimize.hpp"

#include <nonet/generate.hpp>

#include "stream/batches.hpp"

namespace nonet::stream {
namespace {

constexpr BatchSizes kMinimizeBatches = {1024, 2048};

void report_not_unique(const Record& record, Report& report, Verdict verdict) {
  report.raise(Status::unmet);
  if (verdict == Verdict::multiple) {
    report.complain(record, "the puzzle has more than one solution");
    return report.word(record, text::placeholder(Kind::multiple));
  }
  const std::string clash = report.complain_of_clash(record);
  if (clash.empty()) report.complain(record, "the puzzle has no solution");
  report.word(record, text::placeholder(Kind::no_solution), clash);
}

void minimize_batch(const Batch& batch, Report& report, std::optional<std::uint64_t> seed) {
  std::vector<Minimized> results(batch.size());
  minimize(batch.grids(), results, seed, batch.first_index());
  for_each_puzzle(batch, report, [&](std::size_t i, const Record& record) {
    if (record.marks != nullptr) return report.refuse(record, "minimize would lose pencil marks");
    if (!results[i]) return report_not_unique(record, report, results[i].verdict);
    report.tally("givens dropped", record.grid->givens() - results[i].puzzle.givens());
    report.grid(record, results[i].puzzle);
  });
}

}  // namespace

Status minimize_puzzles(const Settings& settings, std::optional<std::uint64_t> seed) {
  return answer_all(
      settings, {.columns = {"result"}, .prints_grids = true, .rewrites_puzzle = true},
      kMinimizeBatches,
      [&](const Batch& batch, Report& report) { minimize_batch(batch, report, seed); });
}

}  // namespace nonet::stream
