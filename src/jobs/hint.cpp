// The player's mistakes in each position, or else the way to its next digit.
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
    plan.only_classic = true;
    return {};
  }

  void answer(const Batch& batch, Results& results) override {
    for_each_puzzle(batch, results, [&](const Item& item) {
      Record record = item.record();
      read::read_progress(Role::entries, entries_, record);
      read::read_progress(Role::marks, marks_, record);
      const auto [game, error] = game_of(record);
      error ? refuse(item, error->message, results) : add_hint(item, game, results);
    });
  }

  void add_hint(const Item& item, const Game& game, Results& results) const {
    using write::Value;
    const Hint found = hint(game, style_);
    const bool unique = found.verdict == Verdict::unique;
    const std::string_view status = write::status_of(found);
    const std::string reason = diagnose(found.verdict, item.record().puzzle).reason;
    const auto words = [&](write::Look look) {
      if (!unique) return std::string(status) + ": " + reason;
      return write::hint_text(found, {level_, look.drawn, look.colour});
    };
    const std::string steps =
        to_json(found.steps, for_board_ ? write::Audience::board : write::Audience::user);
    const Variant marks(game.marks.value_or(Marks()));
    const std::string text = unique ? words({}) : "";
    results.add(item, {.status = status,
                       .values = {game.entries != Grid() ? Value(write::Cells{game.entries.cells})
                                                         : Value(),
                                  game.marks ? Value(write::Pencil{marks.candidates}) : Value(),
                                  found.steps.empty() ? Value() : write::JsonText{steps},
                                  found.mistakes.empty() ? Value() : std::span(found.mistakes),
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
