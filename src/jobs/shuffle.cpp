// Random equivalents of each puzzle.
#include <algorithm>

#include <nonet/equivalent.hpp>

#include "jobs/common/job.hpp"
#include "read/text/columns.hpp"
#include "variant/geometry.hpp"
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
    seed_ = settle(seed_);
    return {};
  }

  // A record that is no puzzle fills the rows of all its copies, so that later ones do not shift.
  void answer(const Batch& batch, Results& results) override {
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const Item item(batch, i);
      const bool admitted = admits(item, results) && has_equivalents(item, results);
      for (std::uint64_t copy = admitted ? 0 : 1; copy < copies_; ++copy) {
        if (!host_->watch({copy, "copies"})) return;
        admitted ? add_copy(item, item.index() * copies_ + copy, results)
                 : hold_place(item, results);
      }
    }
  }

  static bool has_equivalents(const Item& item, Results& results) {
    if (item.is_classic() || is_plain(item.record().puzzle)) return true;
    refuse(item, "shuffle would break the rules of " + kind_of(item.record().puzzle), results);
    return false;
  }

  static void hold_place(const Item& item, Results& results) {
    const Record& record = item.record();
    results.add(item, {.status = placeholder(record.is_puzzle() ? Kind::unreadable : record.kind),
                       .reason = record.problem});
  }

  static bool holds_progress(const Field& field) {
    const Role role = read::role_of(field.name);
    return (role == Role::entries || role == Role::marks) && !is_among(field.value, {"", "null"});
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
    if (std::ranges::any_of(record.fields, holds_progress)) {
      return refuse(item, "the player's entries and marks cannot be shuffled with the puzzle",
                    results);
    }
    const Digits answer = shuffled(record.answer, record.puzzle.size, index);
    const write::Value solution = write::optional_cells(answer);
    const auto add = [&](const write::Value& puzzle) {
      results.add(item, {.values = {puzzle, solution, write::puzzle_of(item)},
                         .shown = puzzle,
                         .puzzle = puzzle});
    };
    if (item.is_brief()) return add(write::Cells{shuffle(item.grid(), *seed_, index).cells});
    const Variant moved = *shuffle(record.puzzle, *seed_, index);
    if (!has_pencil_marks(moved)) return add(write::Cells{moved.givens()});
    const Record copy = write::with_candidates(record, moved.candidates);
    add(&copy);
  }

  [[nodiscard]] Digits shuffled(const Digits& answer, int size, std::uint64_t index) const {
    if (answer.empty()) return {};
    if (size != 9) return shuffle(variant::filled(Variant(size), answer), *seed_, index)->givens();
    const Grid moved = shuffle(grid_of(answer), *seed_, index);
    return {moved.cells.begin(), moved.cells.end()};
  }

  std::optional<std::uint64_t> seed_;
  std::uint64_t copies_ = 1;
};

}  // namespace

extern const JobType kShuffleJob = {"shuffle", 8, "Print random equivalents of each puzzle",
                                    make<Shuffle>};

}  // namespace nonet::jobs
