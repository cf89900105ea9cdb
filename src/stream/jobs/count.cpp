#include "stream/jobs/count.hpp"

#include <nonet/solve.hpp>

#include "stream/batches.hpp"
#include "stream/count.hpp"
#include "stream/jobs/variants.hpp"

namespace nonet::stream {
namespace {

constexpr BatchSizes kCountBatches = {256, kSearchBatches.most};

class Counter {
 public:
  Counter(Session& session, std::uint64_t limit)
      : session_(session), phases_{limit, session.settings().threads} {}

  void answer(const Batch& batch, Report& report) {
    std::vector<Count> counts(batch.size());
    const Effort effort = batch.with_puzzles(
        [&](auto puzzles) { return count(puzzles, counts, phases_.first_limit()); });
    report.tally("guesses", effort.guesses);
    for_each_puzzle(batch, report, [&](std::size_t i, const Record& record) {
      if (phases_.is_large(counts[i].solutions)) {
        report.flush();  // No other report has its turn now, so large counts never overlap.
        counts[i] = phases_.finish(record.puzzle(), std::bind_front(&Counter::show, this));
      }
      write(record, counts[i], report);
    });
  }

 private:
  bool show(std::uint64_t found) {
    const auto limit = static_cast<double>(phases_.limit);
    session_.progress().update(found, "solutions",
                               limit == 0 ? -1 : static_cast<double>(found) / limit);
    return true;
  }

  static void write(const Record& record, const Count& result, Report& report) {
    const std::string clash = result.solutions == 0 ? report.complain_of_clash(record) : "";
    if (report.tabular())
      return report.row(record, "ok", {result.solutions, result.limit_reached}, clash);
    report.line(std::to_string(result.solutions) + (result.limit_reached ? "+" : ""));
  }

  Session& session_;
  const TwoPhaseCount phases_;
};

}  // namespace

Status count_puzzles(const Settings& settings, std::uint64_t limit) {
  Session session(settings, {.columns = {"count", "limit_reached"},
                             .answer_variant = std::bind_front(count_variant, limit)});
  Counter counter(session, limit);
  return session.finish(
      answer_batches(session, kCountBatches, std::bind_front(&Counter::answer, &counter)));
}

}  // namespace nonet::stream
