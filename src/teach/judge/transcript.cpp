#include "teach/judge/transcript.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <nonet/solve.hpp>

#include "base/characters.hpp"
#include "base/lines.hpp"
#include "teach/judge/puzzles.hpp"
#include "write/picture/card.hpp"

namespace nonet::judge {
namespace {

constexpr std::size_t kWidth = 80;

std::string calls_text(const Test& test) {
  if (test.count == Test::Count::exact) return with_commas(test.calls);
  if (test.count == Test::Count::cut_short) return "over " + with_commas(test.calls);
  return "~" + with_commas((test.calls + 500'000) / 1'000'000) + " million";
}

std::string blanks_text(const Grid& puzzle) {
  const int blanks = count_blanks(puzzle);
  return fmt::format("{} blank{}", blanks, blanks == 1 ? "" : "s");
}

std::string calls_text(const Work& work) {
  return (work.finished ? "" : "over ") + with_commas(work.calls);
}

// As LeetCode's own box for a test case takes it.
std::string as_test_case(const Grid& puzzle) {
  std::string text = "[[";
  for (int cell = 0; const char c : to_string(puzzle)) {
    text += fmt::format("\"{}\"{}", c, ++cell == kCells ? "]]" : cell % 9 == 0 ? "],[" : ",");
  }
  return text;
}

// Each warning's first line, without the notes and the code under it.
std::string warnings_in(std::string_view messages) {
  std::string warnings;
  for (const std::string_view line : lines_of(messages)) {
    if (lower_case(line).find("warning:") != line.npos) warnings.append(line) += '\n';
  }
  return warnings;
}

std::string coloured(std::string_view verdict, const TranscriptStyle& style) {
  if (!style.colour) return std::string(verdict);
  return fmt::format("\x1b[{}m{}\x1b[0m", verdict == verdict_of(Fault::none) ? "32" : "1;31",
                     verdict);
}

std::string table_row(std::size_t number, const Result& result, const TranscriptStyle& style) {
  const auto& [test, trial] = result;
  return fmt::format("{:>4}  {:<33} {:>14} {:>8.3f}  {}\n", number, printable(test.name),
                     calls_text(test), trial.seconds(),
                     trial.passed() ? "ok" : coloured(verdict_of(trial.fault), style));
}

// What follows the table of tests. As the judgement grows, this text grows only at its end.
class Findings {
 public:
  explicit Findings(const TranscriptStyle& style) : style_(style) {}
  std::string write(const Judgement& judgement);

 private:
  enum class Part : std::uint8_t { start, end };

  void line(std::string_view text = {}) { text_.append(text) += '\n'; }
  void paragraph(std::string_view text);
  void quote(std::string_view title, std::string_view text, Part part);
  void acceptance(const Judgement& judgement);
  void failure(const Failure& failure, const Result& result);
  void counterexample(const Trial& failure, const Shrunk& shrunk);
  void pace(const Pace& pace);
  void comparison(const Comparison& comparison, const Grid& puzzle);

  const TranscriptStyle style_;
  std::string text_;
};

std::string Findings::write(const Judgement& judgement) {
  const Build& build = judgement.build;
  if (build.failed()) {
    line(fmt::format("\n{}: {}.", coloured(judgement.verdict(), style_), build.reason));
    quote("The compiler said", build.messages, Part::start);
  } else if (judgement.failed()) {
    quote("The compiler warned", warnings_in(build.messages), Part::start);
    for (const Failure& each : judgement.failures) failure(each, judgement.results[each.index]);
  } else if (judgement.finished) {
    acceptance(judgement);
  }
  return text_;
}

void Findings::paragraph(std::string_view text) {
  while (style_.wrapped && text.size() > kWidth) {
    const std::size_t space = text.rfind(' ', kWidth);
    if (space == text.npos) break;
    line(text.substr(0, space));
    text.remove_prefix(space + 1);
  }
  line(text);
}

// Lines keep their indentation, since a compiler points at a column from the line below.
void Findings::quote(std::string_view title, std::string_view text, Part part) {
  constexpr std::size_t kMostLines = 20;
  std::vector<std::string> all = split(text, '\n');
  for (std::string& each : all) each.erase(each.find_last_not_of(" \t\r") + 1);
  std::erase(all, "");
  if (all.empty()) return;
  const std::size_t shown = std::min(all.size(), kMostLines);
  line(fmt::format("\n{}:", title));
  if (part == Part::end && shown < all.size()) line("  ...");
  for (const auto& quoted :
       std::span(all).subspan(part == Part::end ? all.size() - shown : 0, shown)) {
    line("  " + printable(quoted, 200));
  }
  if (part == Part::start && shown < all.size()) line("  ...");
}

void Findings::acceptance(const Judgement& judgement) {
  double seconds = 0;
  std::uint64_t bytes = 0;
  for (const Result& pass : judgement.results) {
    seconds = std::max(seconds, pass.trial.seconds());
    bytes = std::max(bytes, pass.trial.run.usage.bytes);
  }
  const std::size_t tests = judgement.results.size();
  const std::uint64_t more = judgement.random_passes;
  line(fmt::format("\n{}: {}, in at most {:.3f} s{}{}", coloured(judgement.verdict(), style_),
                   tests == 1 ? "the one test" : fmt::format("all {} tests", tests), seconds,
                   bytes == 0 ? "" : fmt::format(" and {} MB", (bytes >> 20) + 1),
                   more == 0 ? "" : "; and " + with_commas(more) + " more at random"));
}

void Findings::failure(const Failure& failure, const Result& result) {
  const auto& [test, trial] = result;
  line(fmt::format("\n{} on test {} ({})", coloured(verdict_of(trial.fault), style_),
                   failure.index + 1, printable(test.name)));
  paragraph("Reason: " + trial.reason + ".");
  if (failure.pace) pace(*failure.pace);
  if (failure.comparison) {
    comparison(*failure.comparison, test.puzzle);
  } else {
    line("\nLooking for a simpler input that fails...");
  }
  if (failure.counterexample) counterexample(trial, *failure.counterexample);
  if (!failure.mistake.empty()) paragraph("Likely mistake: " + failure.mistake);
}

void Findings::counterexample(const Trial& failure, const Shrunk& shrunk) {
  const Trial& trial = shrunk.trial;
  const Layout layout = style_.rules.layout;
  std::string size = blanks_text(trial.puzzle);
  if (trial.puzzle != failure.puzzle) {
    size += fmt::format(", shrunk from {}", count_blanks(failure.puzzle));
    if (!shrunk.minimal) size += "; time ran out for trying fewer";
  }
  line(fmt::format("\nInput that fails ({}):\n{}", size, to_string(trial.puzzle, layout)));
  if (style_.rules.form == Form::leetcode) line("\nAs a test case:\n" + as_test_case(trial.puzzle));
  line("\nA right answer:\n" + to_string(solve(trial.puzzle).grid, layout));
  const bool board = style_.rules.form == Form::leetcode && !trial.run.flooded();
  quote(board ? "The board that it left (0 for '.')" : "The program printed", trial.run.output,
        Part::start);
  quote("It printed, which is not judged", trial.run.aside, Part::start);
  quote("The end of its standard error", trial.run.errors, Part::end);
  line();
  if (trial.reason != failure.reason) paragraph("On this input: " + trial.reason + ".");
  if (trial.fault == Fault::crash && trial.run.line != 0) {
    line(fmt::format("It stopped at line {} of your code.", trial.run.line));
  }
}

void Findings::pace(const Pace& pace) {
  constexpr std::array kPrefixes = {"", "over ", "about "};
  constexpr long kBarAtLimit = 20;
  const auto prefix = [&](const Timing& timing) {
    return kPrefixes[static_cast<int>(timing.kind)];
  };
  line("\nTime against the calls that plain backtracking makes (| is the limit):");
  line(fmt::format("{:>15} {:>16}", "calls", "seconds"));
  for (const Timing& timing : pace.timings) {
    const long length = std::lround(std::min(timing.seconds / pace.limit, 2.0) * kBarAtLimit);
    std::string bar = fmt::format("{:<20}|", std::string(std::min(length, kBarAtLimit), '#'));
    bar.append(std::max(length - kBarAtLimit, 0L), '#');
    line(fmt::format("{:>15} {:>16}  {}", calls_text(timing.test),
                     fmt::format("{}{:.3f}", prefix(timing), timing.seconds), bar));
  }
  const Timing& top = pace.timings.back();
  if (!top.test.on_ladder) return;
  paragraph(fmt::format(
      "At this pace the top of the ladder needs {0}{1:.2f} s, {0}{2:.1f} times the limit.{3}",
      prefix(top), top.seconds, top.seconds / pace.limit,
      top.kind == Timing::Kind::over
          ? " It may be far more: this test took longer than those before it foretold."
          : ""));
}

void Findings::comparison(const Comparison& comparison, const Grid& puzzle) {
  const auto& [tables, fewest, rows, percent] = comparison;
  line("\nHow often plain backtracking, row by row, tries a digit in each cell:");
  line(write::heat_text(tables.heat, style_.colour));
  paragraph(fmt::format(
      "Of {} calls, {}% fall in rows {} and {}. Filling the blank with the fewest digits first "
      "takes {}.",
      calls_text(tables), percent, rows[0] + 1, rows[1] + 1, calls_text(fewest)));
  line("To see that:\n  nonet solve --method fewest --heat " + to_string(puzzle));
}

}  // namespace

std::string Transcript::more(const Judgement& judgement) {
  std::string text;
  if (rows_written_ == 0 && !judgement.results.empty()) {
    text =
        fmt::format("\n{:>4}  {:<33} {:>14} {:>8}\n", "test", "what it probes", "calls", "seconds");
  }
  for (; rows_written_ < judgement.results.size(); ++rows_written_) {
    text += table_row(rows_written_ + 1, judgement.results[rows_written_], style_);
  }
  const std::string report = Findings(style_).write(judgement);
  return text + report.substr(std::exchange(report_written_, report.size()));
}

}  // namespace nonet::judge
