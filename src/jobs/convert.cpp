// Each puzzle in another layout.
#include "jobs/common/job.hpp"

namespace nonet::jobs {
namespace {

class Convert : public Job {
  std::vector<Format> declare(Options&) override { return grid_formats(); }

  Fault prepare(Plan& plan) override {
    plan.form = {.columns = {"solution"}, .prints_grids = true};
    plan.sizes = {64, 2048};  // There is no search to fill, and a picture may have to be rated.
    plan.needs_rules = false;
    return {};
  }

  void answer(const Batch& batch, Results& results) override {
    for_each_puzzle(batch, results, [&](const Item& item) {
      const std::string problem = item.is_brief() ? "" : item.record().answer_problem;
      results.add(item, {.values = {write::optional_cells(item.answer())},
                         .shown = write::puzzle_of(item),
                         .reason = problem.empty() ? "" : "the answer cannot be read: " + problem});
    });
  }
};

}  // namespace

extern const JobType kConvertJob = {"convert", 4, "Write each puzzle in another layout",
                                    make<Convert>};

}  // namespace nonet::jobs
