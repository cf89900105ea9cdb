#include "teach/judge/transcript.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include <nonet/solve.hpp>

#include "base/characters.hpp"
#include "base/lines.hpp"
#include "teach/judge/korean.hpp"
#include "teach/judge/puzzles.hpp"
#include "write/picture/card.hpp"

namespace nonet::judge {
namespace {

constexpr std::size_t kWidth = 80;

Message calls_text(std::uint64_t calls, bool all_counted) {
  const std::string number = with_commas(calls);
  return all_counted ? Message{number, number} : "over {number}"_msg.with({{"number", number}});
}

Message calls_text(const Test& test) {
  if (test.count != Test::Count::estimated) {
    return calls_text(test.calls, test.count == Test::Count::exact);
  }
  return "~{millions} million"_msg.with(
      {{"millions", with_commas((test.calls + 500'000) / 1'000'000)}});
}

Message calls_text(const Work& work) { return calls_text(work.calls, work.finished); }

Message size_text(const Trial& failure, const Shrunk& shrunk) {
  const int count = count_blanks(shrunk.trial.puzzle);
  Message blanks = count == 1 ? "1 blank"_msg : "{count} blanks"_msg.with({{"count", count}});
  if (shrunk.trial.puzzle == failure.puzzle) return blanks;
  const Wording wording = shrunk.minimal
                              ? "{blanks}, shrunk from {count}"_msg
                              : "{blanks}, shrunk from {count}; time ran out for trying fewer"_msg;
  return wording.with({{"blanks", blanks}, {"count", count_blanks(failure.puzzle)}});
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

std::string coloured(Wording verdict, const TranscriptStyle& style) {
  std::string text = Message(verdict).in(style.lang);
  if (!style.colour) return text;
  const bool good = verdict.english == verdict_of(Fault::none).english;
  return fmt::format("\x1b[{}m{}\x1b[0m", good ? "32" : "1;31", text);
}

// fmt pads by the columns of a terminal, and knows that a Korean syllable takes two.
std::string table_heading(Lang lang) {
  const auto word = [&](const Message& message) { return message.in(lang); };
  return fmt::format("\n{:>4}  {:<33} {:>14} {:>8}\n", word("test"_msg), word("what it probes"_msg),
                     word("calls"_msg), word("seconds"_msg));
}

std::string table_row(std::size_t number, const Result& result, const TranscriptStyle& style) {
  const auto& [test, trial] = result;
  return fmt::format(
      "{:>4}  {:<33} {:>14} {:>8.3f}  {}\n", number, test.name.in(style.lang),
      calls_text(test).in(style.lang), trial.seconds(),
      trial.passed() ? Message("ok"_msg).in(style.lang) : coloured(verdict_of(trial.fault), style));
}

// What follows the table of tests. As the judgement grows, this text grows only at its end.
class Findings {
 public:
  explicit Findings(const TranscriptStyle& style) : style_(style) {}
  std::string write(const Judgement& judgement);

 private:
  enum class Part : std::uint8_t { start, end };

  void line(std::string_view text = {}) { text_.append(text) += '\n'; }
  [[nodiscard]] std::string text_of(const Message& message) const {
    return message.in(style_.lang);
  }
  // A line with an empty one above it.
  void heading(const Message& message) { line('\n' + text_of(message)); }
  void paragraph(const Message& message);
  void mistake(const Message& mistake);
  void quote(const Message& title, std::string_view text, Part part);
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
    heading("{verdict}: {reason}."_msg.with(
        {{"verdict", coloured(judgement.verdict(), style_)}, {"reason", build.reason}}));
    quote("The compiler said:"_msg, build.messages, Part::start);
    if (!build.mistake.empty()) line();
    mistake(build.mistake);
  } else if (judgement.failed()) {
    quote("The compiler warned:"_msg, warnings_in(build.messages), Part::start);
    for (const Failure& each : judgement.failures) failure(each, judgement.results[each.index]);
  } else if (judgement.finished) {
    acceptance(judgement);
  }
  return text_;
}

void Findings::paragraph(const Message& message) {
  std::string current;
  for (const std::string& word : split(text_of(message), ' ')) {
    const bool overflows = style_.wrapped && columns_of(current) + 1 + columns_of(word) > kWidth;
    if (overflows && !current.empty()) line(std::exchange(current, {}));
    current += (current.empty() ? "" : " ") + word;
  }
  line(current);
}

void Findings::mistake(const Message& mistake) {
  if (!mistake.empty()) paragraph("Likely mistake: {mistake}"_msg.with({{"mistake", mistake}}));
}

// Lines keep their indentation, since a compiler points at a column from the line below.
void Findings::quote(const Message& title, std::string_view text, Part part) {
  constexpr std::size_t kMostLines = 20;
  std::vector<std::string> all = split(text, '\n');
  for (std::string& each : all) each.erase(each.find_last_not_of(" \t\r") + 1);
  std::erase(all, "");
  if (all.empty()) return;
  const std::size_t shown = std::min(all.size(), kMostLines);
  heading(title);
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
  const std::size_t count = judgement.results.size();
  const Message tests =
      count == 1 ? "the one test"_msg : "all {count} tests"_msg.with({{"count", count}});
  const std::uint64_t more = judgement.random_passes;
  const Wording usage = bytes == 0 ? "{seconds} s"_msg : "{seconds} s and {size} MB"_msg;
  const Wording wording =
      more == 0 ? "{verdict}: {tests}, in at most {usage}"_msg
                : "{verdict}: {tests}, in at most {usage}; and {more} more at random"_msg;
  heading(wording.with({{"verdict", coloured(judgement.verdict(), style_)},
                        {"tests", tests},
                        {"usage", usage.with({{"seconds", fmt::format("{:.3f}", seconds)},
                                              {"size", (bytes >> 20) + 1}})},
                        {"more", with_commas(more)}}));
}

void Findings::failure(const Failure& failure, const Result& result) {
  const auto& [test, trial] = result;
  heading("{verdict} on test {number} ({name})"_msg.with(
      {{"verdict", coloured(verdict_of(trial.fault), style_)},
       {"number", failure.index + 1},
       {"name", test.name}}));
  paragraph("Reason: {reason}."_msg.with({{"reason", trial.reason}}));
  if (failure.pace) pace(*failure.pace);
  if (failure.comparison) {
    comparison(*failure.comparison, test.puzzle);
  } else {
    heading("Looking for a simpler input that fails..."_msg);
  }
  if (failure.counterexample) counterexample(trial, *failure.counterexample);
  mistake(failure.mistake);
}

void Findings::counterexample(const Trial& failure, const Shrunk& shrunk) {
  const Trial& trial = shrunk.trial;
  const Layout layout = style_.rules.layout;
  const Form form = style_.rules.form;
  heading("Input that fails ({size}):"_msg.with({{"size", size_text(failure, shrunk)}}));
  line(to_string(trial.puzzle, layout));
  if (form == Form::leetcode) {
    heading("As a test case:"_msg);
    line(as_test_case(trial.puzzle));
  }
  heading("A right answer:"_msg);
  line(to_string(solve(trial.puzzle).grid, layout));
  const bool board = form != Form::program && !trial.run.flooded();
  quote(board ? "The board that it left (0 for a blank):"_msg : "The program printed:"_msg,
        trial.run.output, Part::start);
  quote("It printed, which is not judged:"_msg, trial.run.aside, Part::start);
  quote("The end of its standard error:"_msg, trial.run.errors, Part::end);
  line();
  if (trial.reason != failure.reason) {
    paragraph("On this input: {reason}."_msg.with({{"reason", trial.reason}}));
  }
  if (trial.fault == Fault::crash && trial.run.line != 0) {
    paragraph("It stopped at line {line} of your code."_msg.with({{"line", trial.run.line}}));
  }
}

void Findings::pace(const Pace& pace) {
  constexpr long kBarAtLimit = 20;
  heading("Time against the calls that plain backtracking makes (| is the limit):"_msg);
  line(fmt::format("{:>15} {:>16}", text_of("calls"_msg), text_of("seconds"_msg)));
  for (const Timing& timing : pace.timings) {
    const long length = std::lround(std::min(timing.seconds / pace.limit, 2.0) * kBarAtLimit);
    std::string bar = fmt::format("{:<20}|", std::string(std::min(length, kBarAtLimit), '#'));
    bar.append(std::max(length - kBarAtLimit, 0L), '#');
    std::string seconds = fmt::format("{:.3f}", timing.seconds);
    if (timing.kind != Timing::Kind::measured) {
      const bool over = timing.kind == Timing::Kind::over;
      seconds =
          text_of((over ? "over {number}"_msg : "about {number}"_msg).with({{"number", seconds}}));
    }
    line(fmt::format("{:>15} {:>16}  {}", text_of(calls_text(timing.test)), seconds, bar));
  }
  const Timing& top = pace.timings.back();
  if (!top.test.on_ladder) return;
  const Wording wording =
      top.kind == Timing::Kind::over
          ? "At this pace the top of the ladder needs over {seconds} s, over {ratio} times the "
            "limit. It may be far more: this test took longer than those before it foretold."_msg
          : "At this pace the top of the ladder needs about {seconds} s, about {ratio} times the "
            "limit."_msg;
  paragraph(wording.with({{"seconds", fmt::format("{:.2f}", top.seconds)},
                          {"ratio", fmt::format("{:.1f}", top.seconds / pace.limit)}}));
}

void Findings::comparison(const Comparison& comparison, const Grid& puzzle) {
  const auto& [tables, fewest, rows, percent] = comparison;
  heading("How often plain backtracking, row by row, tries a digit in each cell:"_msg);
  line(write::heat_text(tables.heat, style_.colour));
  paragraph(
      "Of {calls} calls, {percent}% fall in rows {upper} and {lower}. Filling the blank with "
      "the fewest digits first takes {fewest}."_msg.with({{"calls", calls_text(tables)},
                                                          {"percent", percent},
                                                          {"upper", rows[0] + 1},
                                                          {"lower", rows[1] + 1},
                                                          {"fewest", calls_text(fewest)}}));
  paragraph("To see that:"_msg);
  line("  nonet solve --method fewest --heat " + to_string(puzzle));
}

}  // namespace

std::string Transcript::more(const Judgement& judgement) {
  std::string text;
  if (rows_written_ == 0 && !judgement.results.empty()) text = table_heading(style_.lang);
  for (; rows_written_ < judgement.results.size(); ++rows_written_) {
    text += table_row(rows_written_ + 1, judgement.results[rows_written_], style_);
  }
  const std::string report = Findings(style_).write(judgement);
  return text + report.substr(std::exchange(report_written_, report.size()));
}

}  // namespace nonet::judge
