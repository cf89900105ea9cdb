#include "stream/jobs/rate.hpp"

#include <fmt/format.h>

#include <nonet/rate.hpp>

#include "write/steps/rating_fields.hpp"
#include "stream/batches.hpp"
#include "stream/crew.hpp"
#include "stream/jobs/verdict.hpp"

namespace nonet::stream {
namespace {

void report_rating(const Record& record, const Rating& rating, Report& report) {
  if (rating.verdict != Verdict::unique) return report_verdict(record, rating.verdict, report);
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
    report_rating(record, ratings[i], report);
  });
}

void rate_nested_batch(Crew& crew, const Batch& batch, Report& report) {
  for_each_puzzle(batch, report, [&](std::size_t, const Record& record) {
    report_rating(record, crew.rate(record.puzzle()), report);
  });
}

}  // namespace

Status rate_puzzles(const Settings& settings, bool nested) {
  const Form form = {.columns = {formats::kRatingNames.begin(), formats::kRatingNames.end()}};
  if (!nested) return answer_all(settings, form, kSlowBatches, rate_batch);
  Session session(settings, form);
  Crew crew(settings.threads, session.progress());
  return session.finish(
      answer_batches(session, kSingleRecords, std::bind_front(rate_nested_batch, std::ref(crew))));
}

}  // namespace nonet::stream
