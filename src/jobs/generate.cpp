// New puzzles.
#include <algorithm>

#include <fmt/format.h>

#include "base/lines.hpp"
#include "generate/reduction.hpp"
#include "generate/walk.hpp"
#include "jobs/common/job.hpp"
#include "logic/players/practice.hpp"
#include "variant/geometry.hpp"
#include "variant/rules/rules.hpp"

namespace nonet::jobs {
namespace {

// The names of an enumeration's values, from the first up to `last`.
template <class Enum>
std::vector<std::string_view> names_up_to(Enum last) {
  std::vector<std::string_view> names;
  for (int i = 0; i <= static_cast<int>(last); ++i) names.push_back(name(static_cast<Enum>(i)));
  return names;
}

std::optional<int> read_count(std::string_view text) {
  constexpr std::uint64_t kBeyondAnyRange = 1000;
  const auto count = whole_number(text);
  return count ? std::optional<int>(std::min(*count, kBeyondAnyRange)) : std::nullopt;
}

// "7" or "7.2", in tenths.
std::optional<int> read_rating(std::string_view text) {
  const std::size_t point = text.find('.');
  const std::string_view decimals = point == text.npos ? "0" : text.substr(point + 1);
  const auto units = read_count(text.substr(0, point));
  const auto tenths = read_count(decimals);
  if (!units || !tenths || decimals.size() != 1) return std::nullopt;
  return 10 * *units + *tenths;
}

// "A..B", "A..", "..B" or "A".
template <class Target>
Option::Accept accept_range(Target& range, std::optional<int> (*read_end)(std::string_view),
                            std::string_view what) {
  return [&range, read_end, what](std::string_view text) -> Fault {
    const std::size_t dots = text.find("..");
    const std::string_view first = text.substr(0, dots);
    const std::string_view last = dots == text.npos ? text : text.substr(dots + 2);
    const auto least = first.empty() ? 0 : read_end(first);
    const auto most = last.empty() ? kNoCeiling : read_end(last);
    if (!least || !most || (first.empty() && last.empty())) return takes(what, text);
    range = Range{*least, *most};
    return {};
  };
}

// How near the candidates came to a request that none of them met.
std::string findings_of(const GeneratedVariant& missed) {
  if (const auto rated = missed.ratings_seen) {
    return fmt::format(", which were rated {} to {}", to_string(Difficulty{rated->least}),
                       to_string(Difficulty{rated->most}));
  }
  const Range givens = missed.givens_seen.value_or(Range());
  return fmt::format(", which had {} to {} givens", givens.least, givens.most);
}

class Generate : public Job {
  std::vector<Format> declare(Options& options) override {
    using enum Option::Type;
    options.number("number", length_, "How many puzzles to make (default 1)").letter = 'n';
    options.number("start", first_, "The index in the seed's series to begin at").in_command =
        false;
    declare_seed(options, seed_);
    options.choice("symmetry", "NAME", names_up_to(Symmetry::diagonal), "The pattern of the givens",
                   [this](std::size_t i) { recipe_.symmetry = static_cast<Symmetry>(i); });
    options.add("givens", range, "A..B", "How many givens, such as 22..24",
                accept_range(recipe_.givens, read_count, "a number or a range, such as 22..24"));
    options.choice("difficulty", "BAND", names_up_to(Band::diabolical), "As 'nonet rate' sees it",
                   [this](std::size_t i) { recipe_.rating = ratings_of(static_cast<Band>(i)); });
    options.add("rating", range, "A..B", "The same by rating, such as 2.5..4.2",
                accept_range(recipe_.rating, read_rating, "a rating or a range, such as 2.5..4.2"));
    options.add("technique", text, "NAME", "The hardest step in the players' style, such as x-wing",
                [this](std::string_view word) -> Fault {
                  const auto technique = logic::technique_named(word);
                  if (!technique) return takes("one of " + logic::technique_names(), word);
                  recipe_.technique = *technique;
                  return {};
                });
    options.number(
        "effort", recipe_.attempts,
        fmt::format("Give up after N candidates for one puzzle (default {} for classic 9x9)",
                    kDefaultAttempts),
        1);
    options.flag("solved", solved_, "Make full grids");
    options.flag("rate", rated_, "Add the rating to JSON and CSV");
    options.excludes("difficulty", {"rating"});
    options.excludes("solved",
                     {"symmetry", "givens", "difficulty", "rating", "technique", "effort", "rate"});
    return grid_formats();
  }

  Fault prepare(Plan& plan) override {
    if (!rules_.empty() || (size_ != 0 && size_ != 9)) {
      if (Fault fault = prepare_variants()) return fault;
    } else if (const auto why = why_impossible(recipe_)) {
      return std::string(*why);
    }
    const bool in_table = is_table(wishes_.format);
    if (rated_ && !in_table) {
      return fmt::format("{0} needs {1} json or {1} csv", spelt("rate"), spelt("to"));
    }
    rated_ |= in_table && recipe_.rating;
    plan.form = {.columns = {"solution"}, .prints_grids = true, .implies_rules = true};
    if (rated_) plan.form.columns = {"solution", "rating", "at_least", "band", "technique"};
    // Rare puzzles are shared out finely and appear as they are found, and common ones come in the
    // numbers that the search likes.
    plan.sizes = variants_ ? kSingleRecords : BatchSizes{4, 4096, std::chrono::milliseconds(200)};
    if (takes_a_walk(recipe_)) plan.sizes = kSingleRecords;
    plan.length = length_;
    plan.first = first_;
    if (!seed_) plan.why_no_shards = "needs --seed, so that all the parts belong to one series";
    recipe_.seed = settle(seed_);
    if (variants_) variants_->seed = recipe_.seed;
    if (!variants_) remark_on_unfilled_range();
    return {};
  }

  Fault prepare_variants() {
    if (options_->is_given("technique")) return spelt("technique") + " is for classic 9x9 puzzles";
    VariantRecipe& recipe =
        variants_.emplace(VariantRecipe{.start = Variant(size_ == 0 ? 9 : size_),
                                        .symmetry = recipe_.symmetry,
                                        .rating = recipe_.rating});
    if (options_->is_given("givens")) recipe.givens = recipe_.givens;
    if (options_->is_given("effort")) recipe.attempts = recipe_.attempts;
    for (const std::string& rule : rules_) {
      if (rule == "killer" || rule == "jigsaw") {
        (rule == "killer" ? recipe.killer : recipe.jigsaw) = true;
      } else if (Fault fault = variant::add_named_rule(recipe.start, rule)) {
        return fault;
      }
    }
    if (solved_ && !recipe.killer) recipe.givens.least = recipe.start.size * recipe.start.size;
    if ((recipe.killer || recipe.jigsaw) && layout_of(wishes_.format)) {
      return "this layout would lose the cages or the regions; use --to fpuzzles or link";
    }
    return why_impossible_variant(recipe);
  }

  // Such a range looks like a wish for a spread of givens, which it does not give.
  void remark_on_unfilled_range() const {
    const Range givens = recipe_.givens;
    if (givens == Recipe().givens || !givens.contains(kMostMinimalGivens) ||
        givens.most == kMostMinimalGivens) {
      return;
    }
    host_->remark(fmt::format(
        "these puzzles are minimal, and without a symmetry seldom have over {} givens; only a "
        "range of {} that starts at {} or more is filled evenly",
        kMostMinimalGivens, spelt("givens"), kMostMinimalGivens + 1));
  }

  void answer(const Batch& blanks, Results& results) override {
    if (!variants_) return make_classic(blanks, results);
    for (std::size_t i = 0; i < blanks.size() && !results.ends_run; ++i) {
      make_variant(Item(blanks, i).index(), results);
    }
  }

  void make_classic(const Batch& blanks, Results& results) const {
    std::vector<Generated> found(blanks.size());
    const std::uint64_t first = blanks.first_index();
    if (solved_) {
      for (std::uint64_t index = first; Generated & grid : found) {
        grid.puzzle = grid.solution = generate_solved(recipe_.seed, index++);
      }
    } else {
      found.resize(generate(recipe_, found, first, [&](std::size_t ready, std::uint64_t attempts) {
        return host_->watch(
            {.done = attempts, .unit = "candidates", .ready = first - first_ + ready});
      }));
    }
    Batch made;
    made.restart("puzzle", first);
    for (const Generated& one : found) {
      made.add(std::span(&one.puzzle, 1), std::span(&one.solution, 1));
      results.tally("candidates", one.attempts);
      results.tally("givens", one.puzzle.givens());
      const Item item(made, made.size() - 1);
      const write::Cells solution = {one.solution.cells};
      std::optional<Rating> rating;
      if (rated_) {
        rating =
            needs_nested_rating(recipe_) ? rate_nested(one.puzzle, nested()) : rate(one.puzzle);
      }
      add_puzzle(item, solution, rating, results);
    }
    if (found.size() == blanks.size()) return;
    const std::uint64_t index = first + found.size();
    give_up(index, recipe_.attempts, "", results);
  }

  static void add_puzzle(const Item& item, write::Cells solution,
                         const std::optional<Rating>& rating, Results& results) {
    const write::Value shown = write::puzzle_of(item);
    if (!rating) return results.add(item, {.values = {solution}, .shown = shown});
    results.add(item, {.values = {solution, rating->difficulty, rating->difficulty.at_least,
                                  name(rating->band()), name(rating->hardest)},
                       .shown = shown});
  }

  void make_variant(std::uint64_t index, Results& results) const {
    const auto found = generate_variant(*variants_, index, budget(results));
    if (found) results.tally("candidates", found->attempts);
    if (found && found->solution.empty()) {
      if (found->attempts > 0) return give_up(index, found->attempts, findings_of(*found), results);
      return end_series(index, Kind::unreadable, "no grid of this size obeys these rules", results);
    }
    Record record = {.line = index + 1, .kind = found ? Kind::puzzle : Kind::gave_up};
    if (found) {
      record.puzzle = solved_ ? variant::filled(found->puzzle, found->solution) : found->puzzle;
      record.answer = found->solution;
    }
    if (variants_->killer || variants_->jigsaw) record.notation.form = Notation::Form::fpuzzles;
    Batch made;
    made.restart("puzzle", index);
    made.add(std::move(record));
    const Item item(made, 0);
    if (!found) return add_gave_up(item, results);
    std::optional<Rating> rating;
    if (rated_) rating = rate(found->puzzle, kNoCeiling, budget(results));
    if (rating && rating->gave_up) return add_gave_up(item, results);
    add_puzzle(item, {found->solution}, rating, results);
  }

  void give_up(std::uint64_t index, std::uint64_t attempts, const std::string& findings,
               Results& results) const {
    end_series(
        index, Kind::gave_up,
        fmt::format("gave up on puzzle {} of {} after {} candidates{}; ask for less, or raise {}",
                    index - first_ + 1, length_, with_commas(attempts), findings, spelt("effort")),
        results);
  }

  void end_series(std::uint64_t index, Kind kind, const std::string& why, Results& results) const {
    Batch made;
    made.restart("puzzle", index);
    made.add(Record{.line = index + 1, .kind = kind, .problem = why});
    (void)admits(Item(made, 0), results);
    results.ends_run = true;
  }

  Recipe recipe_;
  std::optional<VariantRecipe> variants_;
  std::optional<std::uint64_t> seed_;
  std::uint64_t length_ = 1;
  std::uint64_t first_ = 0;
  bool solved_ = false;
  bool rated_ = false;
};

}  // namespace

extern const JobType kGenerateJob = {.name = "generate",
                                     .rank = 5,
                                     .summary = "Make new puzzles that have exactly one solution",
                                     .make = make<Generate>,
                                     .reads = false,
                                     .footer =
                                         "A range is A..B, A.., ..B or one number. Classic puzzles "
                                         "are minimal unless --givens starts above "
                                         "28."};

}  // namespace nonet::jobs
