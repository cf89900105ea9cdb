// The player's mistakes in each position, or else the way to its next digit.
#include <algorithm>
#include <functional>

#include "jobs/common/job.hpp"
#include "puzzle/diagnosis.hpp"
#include "read/text/field.hpp"
#include "write/steps/hint_views.hpp"
#include "write/steps/json.hpp"

namespace nonet::jobs {
namespace {

class Hinter : public Job {
  std::vector<Format> declare(Options& options) override {
    options.number("level", level_,
                   "1 says where to look, 2 names the technique, 3 gives the step (default 3)", 1,
                   write::kWholeHint);
    options.text("entries", "CELLS", entries_, "The digits that you have placed, as a grid");
    options.text("marks", "MARKS", marks_, "Your pencil marks, in the layout marks");
    declare_for_board(options, for_board_);
    declare_style(options, style_);
    return {Format::line, Format::pretty, Format::json, Format::csv};
  }

  Fault prepare(Plan& plan) override {
    plan.form = {.columns = {"entries", "marks", "steps", "mistakes", "text"},
                 .prints_blocks = true};
    plan.sizes = {1, 256};
    plan.reads_progress = true;
    return {};
  }

  void answer(const Batch& batch, Results& results) override {
    for_each_puzzle(batch, results, [&](const Item& item) {
      Record record = item.record();
      read::read_progress(Role::entries, entries_, record);
      read::read_progress(Role::marks, marks_, record);
      const auto [game, error] = variant_game_of(record);
      if (error) return refuse(item, error->message, results);
      auto found = hint(game, style_, budget(results));
      if (!found) return add_gave_up(item, results);
      const write::Legend legend(record);
      legend.reword(found->steps, found->start);
      add_hint(item, game, *found, legend.names(), results);
    });
  }

  void add_hint(const Item& item, const VariantGame& game, const VariantHint& found,
                const write::Names& names, Results& results) const {
    using write::Value;
    const bool unique = found.verdict == Verdict::unique;
    const std::string_view status = write::status_of(found);
    const std::string reason = diagnose(found.verdict, game.puzzle).reason;
    const auto words = [&](write::Look look) {
      if (!unique) return std::string(status) + ": " + reason;
      return write::hint_text(found, names, {level_, look.drawn, look.colour});
    };
    const std::string steps =
        write::to_json({names, found.start, found.steps},
                       for_board_ ? write::Audience::board : write::Audience::user);
    const std::string mistakes = write::to_json(found.mistakes, game.puzzle.size);
    const bool has_entries = std::ranges::any_of(game.entries, std::identity());
    const std::string text = unique ? words({}) : "";
    results.add(item, {.status = status,
                       .values = {has_entries ? write::Cells{game.entries} : Value(),
                                  game.marks.empty() ? Value() : write::Pencil{game.marks},
                                  found.steps.empty() ? Value() : write::JsonText{steps},
                                  found.mistakes.empty() ? Value() : write::JsonText{mistakes},
                                  write::optional_text(text)},
                       .words = words,
                       .reason = reason,
                       .outcome = unique && found.mistakes.empty() ? Status::ok : Status::unmet});
  }

  int level_ = write::kWholeHint;
  Style style_ = Style::players;
  std::string entries_;
  std::string marks_;
  bool for_board_ = false;
};

}  // namespace

extern const JobType kHintJob = {
    .name = "hint",
    .rank = 10,
    .summary = "Find a player's mistakes, or else the next move in their game",
    .make = make<Hinter>,
    .footer =
        "A file may be a game saved by HoDoKu, Simple Sudoku, SadMan, SudoCue or OpenSudoku, or "
        "JSON with \"puzzle\", \"entries\" and \"marks\"."};

}  // namespace nonet::jobs
