// The verdict on each puzzle, and on its answer.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "jobs/common/job.hpp"
#include "puzzle/diagnosis.hpp"
#include "variant/geometry.hpp"

namespace nonet::jobs {
namespace {

class Check : public Job {
  std::vector<Format> declare(Options& options) override {
    options.flag("why", why_, "Add the reason to each verdict but unique");
    options.flag("spare", spare_,
                 "For a unique puzzle, name the clues and givens that could each go alone");
    declare_for_board(options, for_board_);
    options.flag("answers", answers_, "Also verify the solution that comes with each puzzle");
    return word_formats();
  }

  Fault prepare(Plan& plan) override {
    // A reason may take a search for each given.
    plan.sizes = spare_ ? kSlowBatches : why_ ? BatchSizes{256, 2048} : kSearchBatches;
    if (spare_) plan.form.columns.emplace_back("spare");
    // In CSV the reason says it, and scripts count on the place of that column.
    if (why_ && wishes_.format != Format::csv) plan.form.columns.emplace_back("conflict");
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
      if (verdict == Verdict::unique) {
        return spare_ ? add_spare(item, results) : results.add_word(item, unique);
      }
      if (why_ && verdict == Verdict::none) return add_conflict(item, results);
      const bool clash = verdict == Verdict::clash;
      const std::string reason =
          why_ || clash ? diagnose(*verdict, item.record().puzzle, budget(results)).reason : "";
      fail(item, name(*verdict), *verdict, reason, clash ? reason : "", results);
    });
  }

  void add_spare(const Item& item, Results& results) const {
    const Variant& puzzle = item.record().puzzle;
    const std::optional<Clues> spare = spare_clues(puzzle, budget(results));
    if (!spare) return add_gave_up(item, results);
    const std::string reason =
        spare->empty() ? "nothing is spare" : "each of these could go: " + describe(*spare, puzzle);
    results.add(item, {.status = name(Verdict::unique),
                       .values = {write::JsonText{to_json(*spare, puzzle)}},
                       .words = [&](write::Look) { return "unique: " + reason; },
                       .reason = reason,
                       .verdict = Verdict::unique});
  }

  void add_conflict(const Item& item, Results& results) const {
    const Variant& puzzle = item.record().puzzle;
    const std::optional<Clues> conflict = least_conflict(puzzle, budget(results));
    if (!conflict) return add_gave_up(item, results);
    fail(item, name(Verdict::none), Verdict::none, describe_conflict(*conflict, puzzle).reason, "",
         results, write::JsonText{to_json(*conflict, puzzle)});
  }

  // For the site, a rule also has its place among the puzzle's rules.
  [[nodiscard]] std::string to_json(const Clues& clues, const Variant& puzzle) const {
    std::vector<std::string> objects;
    for (const Clue clue : clues) {
      std::vector<std::string> cells;
      for (const int cell : cells_of(clue, puzzle)) {
        cells.push_back('"' + variant::name_of(cell, puzzle.size) + '"');
      }
      const std::string index =
          for_board_ && clue.is_rule ? fmt::format(R"(,"index":{})", clue.index) : "";
      objects.push_back(fmt::format(R"({{"rule":"{}","cells":[{}]{}}})", name_of(clue, puzzle),
                                    fmt::join(cells, ","), index));
    }
    return fmt::format("[{}]", fmt::join(objects, ","));
  }

  static std::string fault_of_answer(const Record& record) {
    if (!record.answer_problem.empty())
      return "the answer cannot be read: " + record.answer_problem;
    if (record.answer.empty()) return "there is no answer to check";
    return why_wrong(record.answer, record.puzzle);
  }

  void fail(const Item& item, std::string_view status, Verdict verdict, const std::string& reason,
            std::string_view message, Results& results, const write::Value& conflict = {}) const {
    const auto words = [&](write::Look) {
      return std::string(status) + (why_ ? ": " + reason : "");
    };
    // The column `spare` comes first if it is there. Values past the last column are ignored.
    results.add(item, {.status = status,
                       .values = {spare_ ? write::Value() : conflict, conflict},
                       .words = std::ref(words),
                       .reason = reason,
                       .message = message,
                       .outcome = Status::unmet,
                       .verdict = verdict});
  }

  bool why_ = false;
  bool spare_ = false;
  bool for_board_ = false;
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
