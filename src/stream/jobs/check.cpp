#include "stream/jobs/check.hpp"

#include <nonet/solve.hpp>

#include "stream/batches.hpp"
#include "stream/jobs/variants.hpp"
#include "puzzle/diagnosis.hpp"

namespace nonet::stream {
namespace {

// A reason may take a search for each given, so batches are smaller.
constexpr BatchSizes kReasonBatches = {256, 2048};

struct Checker : CheckOptions {
  void operator()(const Batch& batch, Report& report) const {
    std::vector<Verdict> verdicts(batch.size());
    const Effort effort =
        batch.with_puzzles([&](auto puzzles) { return check(puzzles, verdicts); });
    report.tally("guesses", effort.guesses);
    const std::string_view unique = name(Verdict::unique);
    for_each_puzzle(batch, report, [&](std::size_t i, const Record& record) {
      const Verdict verdict = verdicts[i];
      const bool solvable = verdict == Verdict::unique || verdict == Verdict::multiple;
      if (answers && solvable && rejects_answer(record, report)) return;
      if (verdict == Verdict::unique) return report.word(record, unique);
      fail(record, name(verdict), reason(record, verdict, report), report);
    });
  }

  // Returns true if it has given the record its line.
  bool rejects_answer(const Record& record, Report& report) const {
    if (record.answer == nullptr) {
      report.complain(record, "there is no answer to check");
      report.raise(Status::unmet);
      return false;
    }
    const std::string fault = record.problem.empty()
                                  ? teach::why_wrong(*record.answer, record.puzzle())
                                  : "the answer cannot be read: " + std::string(record.problem);
    if (fault.empty()) return false;
    report.complain(record, fault);
    fail(record, "wrong-answer", fault, report);
    return true;
  }

  std::string reason(const Record& record, Verdict verdict, Report& report) const {
    if (verdict == Verdict::clash) return report.complain_of_clash(record);
    return why ? teach::why(verdict, record.puzzle()) : "";
  }

  void fail(const Record& record, std::string_view word, const std::string& reason,
            Report& report) const {
    report.raise(Status::unmet);
    if (why && !report.tabular()) return report.line(std::string(word) + ": " + reason);
    report.word(record, word, reason);
  }
};

}  // namespace

Status check_puzzles(const Settings& settings, const CheckOptions& options) {
  return answer_all(settings, {.answer_variant = std::bind_front(check_variant, options)},
                    options.why ? kReasonBatches : kSearchBatches, Checker{options});
}

}  // namespace nonet::stream
