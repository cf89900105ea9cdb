// The steps that solve each puzzle.
#include "jobs/common/job.hpp"
#include "write/steps/json.hpp"
#include "write/steps/views.hpp"

namespace nonet::jobs {
namespace {

class Explain : public Job {
  std::vector<Format> declare(Options& options) override {
    options.flag("hint", how_.to_next_digit, "Stop at the next digit placed");
    options.flag("nested", nested_, "Go on through nested chains, in place of a trial");
    declare_for_board(options, for_board_);
    declare_style(options, how_.style);
    return {Format::line, Format::pretty, Format::html, Format::json, Format::csv};
  }

  Fault prepare(Plan& plan) override {
    plan.form = {.columns = {"steps"}, .prints_blocks = true};
    if (for_board_) plan.form.columns = {"steps", "givens", "marks"};
    plan.sizes = nested_ ? kSingleRecords : BatchSizes{1, 64};  // An explanation may be long.
    if (nested_) how_.nested = nested();
    return {};
  }

  void answer(const Batch& batch, Results& results) override {
    for_each_puzzle(batch, results, [&](const Item& item) {
      if (nested_ && !item.is_classic()) return refuse_nested(item, results);
      const Record& record = item.record();
      auto found = explain(record.puzzle, how_, budget(results));
      if (!found) return add_gave_up(item, results);
      if (found->verdict != Verdict::unique) return add_verdict(item, found->verdict, results);
      const write::Legend legend(record);
      legend.reword(found->steps, found->start);
      const write::Story story = {legend.names(), found->start, found->steps};
      const auto words = [&](write::Look look) {
        write::TextStyle style = {look.drawn, look.colour};
        if (!how_.to_next_digit) style.solution = record.notation;
        return write::explanation_text(story, style);
      };
      if (!for_board_)
        return results.add(item, {.values = {&story}, .shown = &story, .words = words});
      const std::string steps = to_json(story, write::Audience::board);
      results.add(item, {.values = {write::JsonText{steps}, write::Cells{story.start.placed},
                                    write::Pencil{story.start.candidates}},
                         .shown = &story,
                         .words = words});
    });
  }

  ExplainOptions how_;
  bool nested_ = false;
  bool for_board_ = false;
};

}  // namespace

extern const JobType kExplainJob = {
    "explain", 9, "Solve each puzzle step by step, as a person would", make<Explain>};

}  // namespace nonet::jobs
