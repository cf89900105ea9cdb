// The verdict on each puzzle, and on its answer.
#include "jobs/common/job.hpp"
#include "puzzle/diagnosis.hpp"

namespace nonet::jobs {
namespace {

class Check : public Job {
  std::vector<Format> declare(Options& options) override {
    options.flag("why", why_, "Add the reason to each verdict but unique");
    options.flag("answers", answers_, "Also verify the solution that comes with each puzzle");
    return word_formats();
  }

  Fault prepare(Plan& plan) override {
    // A reason may take a search for each given.
    plan.sizes = why_ ? BatchSizes{256, 2048} : kSearchBatches;
    return {};
  }

  void answer(const Batch& batch, Results& results) override {
    std::vector<Verdict> verdicts(batch.size());
    const Effort effort =
        batch.with_puzzles([&](auto puzzles) { return check(puzzles, verdicts); });
    results.tally("guesses", effort.guesses);
    const std::string_view unique = name(Verdict::unique);
    for_each_puzzle(batch, results, [&](const Item& item) {
      const std::optional<Verdict> verdict =
          item.is_classic() ? verdicts[item.place()] : check(item.record().puzzle, budget(results));
      if (!verdict) return add_gave_up(item, results);
      const bool solvable = verdict == Verdict::unique || verdict == Verdict::multiple;
      if (answers_ && solvable) {
        const std::string fault = fault_of_answer(item.record());
        if (!fault.empty()) return fail(item, "wrong-answer", *verdict, fault, fault, results);
      }
      if (verdict == Verdict::unique) return results.add_word(item, unique);
      const bool clash = verdict == Verdict::clash;
      const std::string reason =
          why_ || clash ? diagnose(*verdict, item.record().puzzle, budget(results)).reason : "";
      fail(item, name(*verdict), *verdict, reason, clash ? reason : "", results);
    });
  }

  static std::string fault_of_answer(const Record& record) {
    if (!record.answer_problem.empty())
      return "the answer cannot be read: " + record.answer_problem;
    if (record.answer.empty()) return "there is no answer to check";
    return why_wrong(record.answer, record.puzzle);
  }

  void fail(const Item& item, std::string_view status, Verdict verdict, const std::string& reason,
            std::string_view message, Results& results) const {
    const auto words = [&](write::Look) {
      return std::string(status) + (why_ ? ": " + reason : "");
    };
    results.add(item, {.status = status,
                       .words = std::ref(words),
                       .reason = reason,
                       .message = message,
                       .outcome = Status::unmet,
                       .verdict = verdict});
  }

  bool why_ = false;
  bool answers_ = false;
};

}  // namespace

extern const JobType kCheckJob = {
    .name = "check",
    .rank = 3,
    .summary = "Say whether each puzzle has exactly one solution",
    .make = make<Check>,
    .footer = "The verdicts are unique, multiple, none, clash and, with --answers, wrong-answer."};

}  // namespace nonet::jobs
