#include "stream/jobs/rate.hpp"

#include <fmt/format.h>

#include <nonet/rate.hpp>

#include "formats/rating_fields.hpp"
#include "stream/batches.hpp"
#include "stream/jobs/verdict.hpp"

namespace nonet::stream {
namespace {

void report_rating(const Record& record, const Rating& rating, Report& report) {
  if (!report.tabular()) {
    return report.line(fmt::format("{} {} {}", to_string(rating.difficulty), name(rating.band()),
                                   name(rating.hardest)));
  }
  report.row(record, formats::fields_of(rating));
}

void rate_batch(const Batch& batch, Report& report) {
  std::vector<Rating> ratings(batch.size());
  batch.with_puzzles([&](auto puzzles) { rate(puzzles, ratings); });
  for_each_puzzle(batch, report, [&](std::size_t i, const Record& record) {
    ratings[i].verdict == Verdict::unique ? report_rating(record, ratings[i], report)
                                          : report_verdict(record, ratings[i].verdict, report);
  });
}

}  // namespace

Status rate_puzzles(const Settings& settings) {
  const Form form = {.columns = {formats::kRatingNames.begin(), formats::kRatingNames.end()}};
  return answer_all(settings, form, kSlowBatches, rate_batch);
}

}  // namespace nonet::stream
