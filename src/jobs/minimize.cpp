// Each puzzle without the givens that it can spare.
#include "jobs/common/job.hpp"

namespace nonet::jobs {
namespace {

class Minimize : public Job {
  std::vector<Format> declare(Options& options) override {
    options.number("seed", seed_, "Try the givens in a random order (default: one fixed order)");
    return grid_formats();
  }

  Fault prepare(Plan& plan) override {
    plan.form = {.columns = {"result"}, .prints_grids = true, .rewrites_puzzle = true};
    plan.sizes = {1024, 2048};
    plan.only_classic = true;
    return {};
  }

  void answer(const Batch& batch, Results& results) override {
    std::vector<Minimized> found(batch.size());
    minimize(batch.grids(), found, seed_, batch.first_index());
    for_each_puzzle(batch, results, [&](const Item& item) {
      if (item.has_marks()) return refuse(item, "minimize would lose pencil marks", results);
      const Minimized& least = found[item.place()];
      if (least.verdict == Verdict::multiple) {
        return results.add(item, {.status = placeholder(Kind::multiple),
                                  .message = "the puzzle has more than one solution",
                                  .outcome = Status::unmet});
      }
      if (!least) return add_no_solution(item, results);
      results.tally("givens dropped", item.grid().givens() - least.puzzle.givens());
      const write::Cells cells = {least.puzzle.cells};
      results.add(item, {.values = {cells}, .shown = cells});
    });
  }

  std::optional<std::uint64_t> seed_;
};

}  // namespace

extern const JobType kMinimizeJob = {
    "minimize", 6, "Drop the givens that each puzzle can do without", make<Minimize>};

}  // namespace nonet::jobs
