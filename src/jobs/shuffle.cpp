// Random equivalents of each puzzle.
#include <algorithm>

#include <nonet/equivalent.hpp>

#include "jobs/common/job.hpp"
#include "write/shown.hpp"

namespace nonet::jobs {
namespace {

class Shuffle : public Job {
  std::vector<Format> declare(Options& options) override {
    declare_seed(options, seed_);
    options.number("copies", copies_, "How many equivalents of each puzzle (default 1)", 1);
    return grid_formats();
  }

  Fault prepare(Plan& plan) override {
    plan.form = {.columns = {"result", "solution", "original"},
                 .prints_grids = true,
                 .rewrites_puzzle = true};
    plan.only_classic = true;
    seed_ = settle(seed_);
    return {};
  }

  // A record that is no puzzle fills the rows of all its copies, so that later ones do not shift.
  void answer(const Batch& batch, Results& results) override {
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const Item item(batch, i);
      const bool admitted = admits(item, results);
      for (std::uint64_t copy = admitted ? 0 : 1; copy < copies_; ++copy) {
        if (!host_->watch({copy, "copies"})) return;
        admitted ? add_copy(item, item.index() * copies_ + copy, results)
                 : hold_place(item, results);
      }
    }
  }

  static void hold_place(const Item& item, Results& results) {
    const Record& record = item.record();
    results.add(item, {.status = placeholder(record.is_puzzle() ? Kind::unreadable : record.kind),
                       .reason = record.problem});
  }

  // A kept row must not have the old answer beside the new puzzle.
  [[nodiscard]] Fault why_answer_cannot_follow(const Record& record) const {
    if (!wishes_.keep_columns || !record.has_answer()) return {};
    if (!record.answer_problem.empty()) return record.answer_problem;
    const bool has_column = std::ranges::count(record.fields, Role::answer, &Field::role) > 0;
    return has_column ? Fault() : "it has no column of its own";
  }

  void add_copy(const Item& item, std::uint64_t index, Results& results) const {
    const Record& record = item.record();
    if (const Fault why = why_answer_cannot_follow(record)) {
      return refuse(item, "the answer cannot be shuffled with its puzzle: " + *why, results);
    }
    const Grid answer =
        record.answer.empty() ? Grid() : shuffle(grid_of(record.answer), *seed_, index);
    const write::Value solution =
        record.answer.empty() ? write::Value() : write::Cells{answer.cells};
    const auto add = [&](const write::Value& puzzle) {
      results.add(item, {.values = {puzzle, solution, write::puzzle_of(item)},
                         .shown = puzzle,
                         .puzzle = puzzle});
    };
    if (!item.has_marks()) return add(write::Cells{shuffle(item.grid(), *seed_, index).cells});
    const Variant marked(shuffle(item.marks(), *seed_, index));
    const Record copy = write::with_candidates(record, marked.candidates);
    add(&copy);
  }

  std::optional<std::uint64_t> seed_;
  std::uint64_t copies_ = 1;
};

}  // namespace

extern const JobType kShuffleJob = {"shuffle", 8, "Print random equivalents of each puzzle",
                                    make<Shuffle>};

}  // namespace nonet::jobs
