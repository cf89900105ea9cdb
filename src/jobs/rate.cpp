// The rating of each puzzle.
#include <fmt/format.h>

#include "jobs/common/job.hpp"

namespace nonet::jobs {
namespace {

class Rate : public Job {
  std::vector<Format> declare(Options& options) override {
    options.flag("nested", nested_,
                 "Go on through nested chains, to an exact rating in place of 9.5+");
    return word_formats();
  }

  Fault prepare(Plan& plan) override {
    plan.form.columns = {"rating",     "at_least",        "band",  "technique",
                         "first_step", "first_placement", "counts"};
    if (nested_) plan.sizes = kSingleRecords;
    return {};
  }

  void answer(const Batch& batch, Results& results) override {
    std::vector<Rating> ratings(batch.size());
    if (!nested_) batch.with_puzzles([&](auto puzzles) { rate(puzzles, ratings); });
    for_each_puzzle(batch, results, [&](const Item& item) {
      if (item.is_classic()) {
        return add_rating(
            item, nested_ ? rate_nested(item.marks(), nested()) : ratings[item.place()], results);
      }
      if (nested_) return refuse_nested(item, results);
      const Rating rating = rate(item.record().puzzle, kNoCeiling, budget(results));
      rating.gave_up ? add_gave_up(item, results) : add_rating(item, rating, results);
    });
  }

  // In a table the figures stay numbers, so that they sort; `at_least` stands for the plus of 9.5+.
  static void add_rating(const Item& item, const Rating& rating, Results& results) {
    if (rating.verdict != Verdict::unique) return add_verdict(item, rating.verdict, results);
    const auto words = [&](write::Look) {
      return fmt::format("{} {} {}", to_string(rating.difficulty), name(rating.band()),
                         name(rating.hardest));
    };
    results.add(
        item, {.values = {rating.difficulty, rating.difficulty.at_least, name(rating.band()),
                          name(rating.hardest), rating.first_step, rating.first_placement, &rating},
               .words = words,
               .verdict = Verdict::unique});
  }

  bool nested_ = false;
};

}  // namespace

extern const JobType kRateJob = {
    .name = "rate",
    .rank = 11,
    .summary = "Say how hard each puzzle is for a person",
    .make = make<Rate>,
    .footer =
        "Ratings are on the scale of Sudoku Explainer 1.2.1. The bands are easy (below 1.5),\n"
        "medium (below 2.5), hard (below 5) and diabolical."};

}  // namespace nonet::jobs
