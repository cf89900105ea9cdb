#include "stream/jobs/generate.hpp"

#include <fmt/format.h>

#include <memory>

#include "base/lines.hpp"
#include "write/steps/rating_fields.hpp"
#include "generate/reduction.hpp"
#include "os/error.hpp"
#include "stream/jobs/variant_answer.hpp"
#include "stream/session.hpp"
#include "write/text/grid.hpp"

namespace nonet::stream {
namespace {

using formats::with_commas;

void write_generated(const Generated& result, std::uint64_t number, bool rated, Report& report) {
  const Record record = {.line = number, .grid = &result.puzzle};
  report.tally("candidates", result.attempts);
  report.tally("givens", result.puzzle.givens());
  if (holds_rules(report.format())) {
    const formats::Posed posed = {
        .puzzle = Variant(result.puzzle),
        .answer = {result.solution.cells.begin(), result.solution.cells.end()}};
    return VariantAnswer({.line = number, .variant = &posed}, report).write_puzzle();
  }
  if (!report.tabular()) return report.grid(record, result.puzzle);
  if (!rated) return report.row(record, "ok", {&result.solution});
  const Rating rating = rate(result.puzzle);
  const auto fields = formats::fields_of(rating);
  std::vector<Value> values = {&result.solution};
  values.insert(values.end(), fields.begin(), fields.begin() + formats::kRatingSummary);
  report.row(record, values);
}

void show_progress(Session& session, const Series& series, std::uint64_t made,
                   std::uint64_t attempts) {
  constexpr std::uint64_t kWorthShowing = 1000;
  const std::string unit = attempts < kWorthShowing
                               ? "puzzles"
                               : fmt::format("puzzles, next: try {} of {}", with_commas(attempts),
                                             with_commas(series.recipe.attempts));
  session.progress().update(made, unit,
                            static_cast<double>(made) / static_cast<double>(series.length));
}

void give_up(Session& session, const Series& whole, std::uint64_t number) {
  Report report;
  report.restart(session, "", {});
  report.pass_through({.line = number, .kind = Kind::gave_up});
  session.deliver(report);
  const auto hidden = session.progress().hide();
  print_message(fmt::format(
      "nonet: gave up on puzzle {} of {} after {} candidates; ask for less, or raise --effort",
      number, whole.length, with_commas(whole.recipe.attempts)));
}

// Such a range looks like a wish for a spread of givens, which it does not give.
void warn_of_unfilled_range(Range givens) {
  if (givens == Recipe().givens || !givens.contains(kMostMinimalGivens) ||
      givens.most == kMostMinimalGivens) {
    return;
  }
  print_message(
      fmt::format("nonet: these puzzles are minimal, and without a symmetry seldom have over {} "
                  "givens; only a range of --givens that starts at {} or more is filled evenly",
                  kMostMinimalGivens, kMostMinimalGivens + 1));
}

// Writes this shard's part of the series, and returns how many puzzles that was.
std::uint64_t write_series(Session& session, const Series& whole, bool rated) {
  const Settings& settings = session.settings();
  Series part = whole;
  part.first = settings.shard.begin(whole.length);
  part.length = settings.shard.end(whole.length) - part.first;
  const auto layout = layout_of(settings.format);
  if (part.first > 0 && layout) session.continue_after(text::spans_lines(*layout));

  const auto take = [&](std::uint64_t index, std::span<const Generated> results) {
    const auto report = std::make_shared<Report>();
    report->restart(session, "", {});
    for (const Generated& result : results) write_generated(result, ++index, rated, *report);
    return [&session, report] { session.deliver(*report); };
  };
  const auto watcher = [&](std::size_t made, std::uint64_t attempts) {
    show_progress(session, part, made, attempts);
    return true;
  };
  const std::uint64_t made = make_series(part, settings.threads, take, watcher);
  if (made < part.length) give_up(session, whole, part.first + made + 1);
  return made;
}

}  // namespace

Status generate_puzzles(const Settings& settings, GenerateOptions options) {
  auto& [series, seed, rated] = options;
  if (const auto why = why_impossible(series.recipe)) throw Error(std::string(*why));
  if (settings.shard.parts > 1 && !seed) {
    throw Error("--shard needs --seed, so that all the parts belong to one series");
  }
  const bool tabular = settings.format == Format::json || settings.format == Format::csv;
  if (rated && !tabular) throw Error("--rate needs --to json or --to csv");
  rated |= tabular && series.recipe.rating;

  Form form = {.columns = {"solution"}, .prints_grids = true};
  const auto names = std::span(formats::kRatingNames).first(rated ? formats::kRatingSummary : 0);
  form.columns.insert(form.columns.end(), names.begin(), names.end());
  Session session(settings, form);
  if (session.draws()) Album::check_room(series.length);
  if (settings.shard.part == 1) warn_of_unfilled_range(series.recipe.givens);
  series.recipe.seed = session.settle_seed(seed);
  return session.finish(write_series(session, series, rated));
}

}  // namespace nonet::stream
