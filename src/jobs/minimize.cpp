// Each puzzle without the givens that it can spare.
#include <algorithm>

#include <fmt/format.h>

#include "base/json.hpp"
#include "jobs/common/job.hpp"

namespace nonet::jobs {
namespace {

std::uint64_t blanks_in(const Variant& puzzle) { return std::ranges::count(puzzle.givens(), 0); }

// The same puzzle with fewer givens, so it keeps its title, its prose and its drawings.
Record with_fewer_givens(Record record, const Variant& least) {
  if (auto root = parse_json(record.setting.json)) {
    for (int cell = 0; cell < std::ssize(least.candidates); ++cell) {
      if (least.candidates[cell] == record.puzzle.candidates[cell]) continue;
      Json& node = (*root)["grid"][cell / least.size][cell % least.size];
      for (const char* key : {"value", "given", "givenPencilMarks"}) node.erase(key);
    }
    record.setting.json = written(*root);
  }
  record.puzzle = least;
  return record;
}

class Minimize : public Job {
  std::vector<Format> declare(Options& options) override {
    options.number("seed", seed_, "Try the givens in a random order (default: one fixed order)");
    return grid_formats();
  }

  Fault prepare(Plan& plan) override {
    plan.form = {.columns = {"result"},
                 .prints_grids = true,
                 .rewrites_puzzle = true,
                 .implies_rules = true};
    plan.sizes = {1024, 2048};
    return {};
  }

  void answer(const Batch& batch, Results& results) override {
    std::vector<Minimized> found(batch.size());
    minimize(batch.grids(), found, seed_, batch.first_index());
    for_each_puzzle(batch, results, [&](const Item& item) {
      if (!item.is_classic() || item.has_marks()) return answer_variant(item, results);
      const Minimized& least = found[item.place()];
      if (!least) return add_not_unique(item, least.verdict, results);
      results.tally("givens dropped", item.grid().givens() - least.puzzle.givens());
      const write::Cells cells = {least.puzzle.cells};
      results.add(item, {.values = {cells}, .shown = cells});
    });
  }

  void answer_variant(const Item& item, Results& results) const {
    const Record& record = item.record();
    const auto least = minimize(record.puzzle, seed_, item.index(), budget(results));
    if (!least) return add_gave_up(item, results);
    if (least->verdict != Verdict::unique) return add_not_unique(item, least->verdict, results);
    results.tally("givens dropped", blanks_in(least->puzzle) - blanks_in(record.puzzle));

    const Record result = with_fewer_givens(record, least->puzzle);
    const Digits givens = result.puzzle.givens();
    const bool came_as_cells =
        record.notation.form == Notation::Form::cells && !has_pencil_marks(record.puzzle);
    const write::Value shown = came_as_cells ? write::Value(write::Cells{givens}) : &result;
    const std::string doubt = doubt_of(least->undecided);
    results.add(item, {.values = {wishes_.keep_columns ? shown : &result},
                       .shown = shown,
                       .reason = doubt,
                       .message = doubt,
                       .outcome = doubt.empty() ? Status::ok : Status::unmet});
  }

  [[nodiscard]] std::string doubt_of(int undecided) const {
    if (undecided == 0) return {};
    return fmt::format(
        "the result may not be minimal: {} of its givens would take long to test; with {} each is "
        "tested in full",
        undecided, spelt("budget"));
  }

  static void add_not_unique(const Item& item, Verdict verdict, Results& results) {
    if (verdict != Verdict::multiple) return add_no_solution(item, results);
    results.add(item, {.status = placeholder(Kind::multiple),
                       .message = "the puzzle has more than one solution",
                       .outcome = Status::unmet});
  }

  std::optional<std::uint64_t> seed_;
};

}  // namespace

extern const JobType kMinimizeJob = {
    "minimize", 6, "Drop the givens that each puzzle can do without", make<Minimize>};

}  // namespace nonet::jobs
