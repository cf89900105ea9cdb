// The solutions of each puzzle.
#include <algorithm>

#include <fmt/format.h>

#include "base/lines.hpp"
#include "jobs/common/job.hpp"
#include "puzzle/plain_line.hpp"
#include "read/text/field.hpp"
#include "search/many.hpp"
#include "teach/textbook/textbook.hpp"
#include "variant/mask.hpp"

namespace nonet::jobs {
namespace {

constexpr std::uint64_t kDefaultCalls = 100'000'000;

class Solve : public Job {
  std::vector<Format> declare(Options& options) override {
    options.flag("any", any_, "Print whichever solution is found first, which is faster");
    options.flag("all", all_, "Print every solution, smallest first, with --- between puzzles");
    options.number("limit", limit_,
                   "With --all, stop at N solutions of a puzzle (default 0: never)");
    options.text("after", "CELLS", after_, "With --all, start after this solution").in_command =
        false;
    options.flag("possible", possible_,
                 "Print for each cell the digits that it has in some solution");
    std::vector<std::string_view> names;
    names.reserve(textbook::kMethods.size());
    for (const auto& named : textbook::kMethods) names.push_back(named.name);
    options.choice(
        "method", "METHOD", names,
        fmt::format("Solve in a textbook way, in --budget calls (default {})", kDefaultCalls),
        [this](std::size_t i) { method_ = textbook::kMethods[i].method; });
    options.flag("heat", heat_, "With --method, show how often a digit was tried in each cell");
    options.excludes("any", {"all"});
    options.excludes("possible", {"any", "all"});
    options.excludes("method", {"any", "all", "possible", "size", "rules"});
    options.needs("limit", "all");
    options.needs("after", "all");
    options.needs("heat", "method");
    return grid_formats();
  }

  Fault prepare(Plan& plan) override {
    const Format format = wishes_.format;
    if (possible_ && layout_of(format) && format != Format::marks && format != Format::pretty) {
      return "this layout cannot hold the possible digits; use --to marks or pretty";
    }
    if (method_ != nullptr && holds_rules(format))
      return "--method cannot write fpuzzles, link, sudokupad or iss";
    if (heat_ && format == Format::html) return "--heat is drawn by --to svg, not by --to html";
    if (method_ != nullptr && !options_->is_given("budget")) wishes_.budget = kDefaultCalls;
    plan.form = {.columns = {heat_       ? "heat"
                             : possible_ ? "marks"
                                         : "solution"},
                 .prints_grids = true,
                 .fills_cells = true,
                 .prints_blocks = heat_};
    plan.only_classic = method_ != nullptr;
    if (is_one_search()) plan.sizes = kSearchBatches;
    return {};
  }

  [[nodiscard]] bool is_one_search() const { return !all_ && !possible_ && method_ == nullptr; }

  void answer(const Batch& batch, Results& results) override {
    if (is_one_search()) return solve_each(batch, results);
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const Item item(batch, i);
      if (all_ && item.index() > 0) results.divide("---");
      if (!admits(item, results)) continue;
      all_        ? list_all(item, results)
      : possible_ ? list_possible(item, results)
                  : follow(item, results);
    }
  }

  static void add_grid(const Item& item, std::span<const std::uint8_t> digits, Results& results,
                       std::optional<Verdict> verdict = {}) {
    results.add_grid(item, {digits}, verdict);
  }

  // Where it can, the search writes its solutions as text, in the place that they are printed from.
  void solve_each(const Batch& batch, Results& results) const {
    std::vector<std::uint64_t> found(batch.size());
    char* const lines = results.room_for_lines(batch);
    std::vector<Grid> grids(lines == nullptr ? batch.size() : 0);
    const search::Results room =
        lines != nullptr ? search::Results{found.data(), lines, kCells + 1, /*as_lines=*/true}
                         : search::Results{found.data(), grids.data(), sizeof(Grid)};
    const Effort effort = batch.with_puzzles([&](auto puzzles) {
      return any_ ? search::find_any(puzzles, room) : search::find_smallest(puzzles, room);
    });
    results.tally("guesses", effort.guesses);
    if (lines != nullptr) {
      if (std::ranges::count(found, 0) == 0) return results.keep_lines(batch);
      grids.resize(batch.size());
      for (std::size_t i = 0; i < batch.size(); ++i) {
        if (found[i] > 0) read_full_line(lines + i * room.stride, grids[i]);
      }
    }
    for_each_puzzle(batch, results, [&](const Item& item) {
      if (!item.is_classic()) return solve_variant(item, results);
      const std::uint64_t solutions = found[item.place()];
      if (solutions == 0) return add_no_solution(item, results);
      const Verdict verdict = solutions == 1 ? Verdict::unique : Verdict::multiple;
      add_grid(item, grids[item.place()].cells, results,
               any_ ? std::nullopt : std::optional(verdict));
    });
  }

  void solve_variant(const Item& item, Results& results) const {
    const Variant& puzzle = item.record().puzzle;
    std::optional<Digits> digits;
    std::optional<Verdict> verdict;
    if (any_) {
      digits = solve_any(puzzle, budget(results));
    } else if (auto found = solve(puzzle, budget(results))) {
      digits = std::move(found->digits);
      verdict = found->verdict;
    }
    if (!digits) return add_gave_up(item, results);
    digits->empty() ? add_no_solution(item, results) : add_grid(item, *digits, results, verdict);
  }

  void list_all(const Item& item, Results& results) const {
    std::uint64_t found = 0;
    bool wanted = true;
    const auto visit = [&](const Digits& solution) {
      add_grid(item, solution, results);
      ++found;
      return wanted = found != limit_ && host_->watch({found, "solutions"});
    };
    Record start = item.record();
    bool finished = true;
    if (after_.empty()) {
      finished = for_each_solution(start.puzzle, visit, budget(results));
    } else {
      read::read_answer(after_, start);
      if (start.answer.empty() || std::ranges::count(start.answer, 0) > 0)
        return refuse(item, spelt("after") + " takes a full grid", results);
      finished = visit_those_after(start.answer, start.puzzle, visit, wanted, results);
    }
    results.tally("solutions", found);
    if (!finished) return add_gave_up(item, results);
    if (found == 0 && after_.empty()) add_no_solution(item, results);
  }

  // A greater solution agrees with `last` up to some cell, and has a greater digit there.
  bool visit_those_after(const Digits& last, const Variant& puzzle, const auto& visit,
                         const bool& wanted, Results& results) const {
    Variant greater = puzzle;
    for (std::size_t cell = 0; cell < last.size(); ++cell) {
      greater.candidates[cell] &= variant::only(last[cell]);
    }
    for (std::size_t cell = last.size(); cell-- > 0 && wanted;) {
      greater.candidates[cell] = puzzle.candidates[cell] & ~variant::up_to(last[cell]);
      if (greater.candidates[cell] != 0 && !for_each_solution(greater, visit, budget(results)))
        return false;
      greater.candidates[cell] = puzzle.candidates[cell];
    }
    return true;
  }

  void list_possible(const Item& item, Results& results) const {
    const auto found = possible(item.record().puzzle, budget(results));
    if (!found) return add_gave_up(item, results);
    if (found->front() == 0) return add_no_solution(item, results);
    results.add(item, {.values = {write::Pencil{*found}}, .shown = write::Pencil{*found}});
  }

  // Follows a textbook method, to see how that goes.
  void follow(const Item& item, Results& results) const {
    using textbook::Ending;
    const std::uint64_t calls = wishes_.budget == 0 ? textbook::kNoBudget : wishes_.budget;
    const auto [ending, board] = textbook::attempt(method_, item.marks(), calls);
    results.tally("calls", board.calls);
    results.tally("cells inspected", board.inspected);
    if (ending == Ending::no_solution) return add_no_solution(item, results);

    // Pencil marks stay marks, so that nothing is lost where `singles` stalls.
    Variant reached(Marks(board.grid));
    const Variant& puzzle = item.record().puzzle;
    for (int cell = 0; cell < kCells; ++cell) reached.candidates[cell] &= puzzle.candidates[cell];
    write::Value shown = write::Cells{board.grid.cells};
    if (has_pencil_marks(reached)) shown = write::Pencil{reached.candidates};
    if (ending == Ending::gave_up) shown = {};
    if (heat_) shown = write::Heat{board.heat};
    if (ending == Ending::solved) return results.add(item, {.values = {shown}, .shown = shown});

    const std::string reason =
        ending == Ending::gave_up
            ? fmt::format("gave up after {} calls; {} allows more", with_commas(calls),
                          spelt("budget"))
            : fmt::format("a guess is needed: none of the {} blanks left is down to one digit",
                          kCells - board.grid.givens());
    results.add(item, {.status = ending == Ending::gave_up ? placeholder(Kind::gave_up) : "stalled",
                       .values = {shown},
                       .shown = shown,
                       .reason = reason,
                       .message = reason,
                       .outcome = Status::unmet});
  }

  bool any_ = false;
  bool all_ = false;
  bool possible_ = false;
  std::uint64_t limit_ = 0;
  std::string after_;
  textbook::Method method_ = nullptr;
  bool heat_ = false;
};

}  // namespace

extern const JobType kSolveJob = {"solve", 1, "Print the smallest solution of each puzzle",
                                  make<Solve>};

}  // namespace nonet::jobs
