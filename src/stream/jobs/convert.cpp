#include "stream/jobs/convert.hpp"

#include "stream/batches.hpp"
#include "stream/jobs/variants.hpp"

namespace nonet::stream {
namespace {

// There is no search to fill, and a picture's batch may have to be rated.
constexpr BatchSizes kConvertBatches = {64, 2048};

void convert_batch(const Batch& batch, Report& report) {
  for_each_puzzle(batch, report, [&](std::size_t, const Record& record) {
    if (!report.tabular()) {
      return record.marks != nullptr ? report.marks(record, *record.marks)
                                     : report.grid(record, *record.grid);
    }
    const bool answered = record.answer != nullptr && record.problem.empty();
    report.row(
        record, "ok", {answered ? record.answer : Value()},
        record.problem.empty() ? "" : "the answer cannot be read: " + std::string(record.problem));
  });
}

}  // namespace

Status convert_puzzles(const Settings& settings) {
  return answer_all(
      settings, {.columns = {"solution"}, .prints_grids = true, .answer_variant = convert_variant},
      kConvertBatches, convert_batch);
}

}  // namespace nonet::stream
