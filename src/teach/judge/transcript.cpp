#include "teach/judge/transcript.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include <nonet/solve.hpp>

#include "formats/lines.hpp"
#include "teach/judge/puzzles.hpp"

namespace nonet::judge {
namespace {

constexpr std::size_t kWidth = 80;

std::string calls_text(const Test& test) {
  if (!test.estimated) return formats::with_commas(test.calls);
  return "~" + formats::with_commas((test.calls + 500'000) / 1'000'000) + " million";
}

std::string blanks_text(const Grid& puzzle) {
  const int blanks = count_blanks(puzzle);
  return fmt::format("{} blank{}", blanks, blanks == 1 ? "" : "s");
}

class Transcript {
 public:
  explicit Transcript(const TranscriptStyle& style) : style_(style) {}
  std::string write(const Judgement& judgement);

 private:
  void line(std::string_view text = {}) { text_.append(text) += '\n'; }
  void paragraph(std::string_view text);
  [[nodiscard]] std::string coloured_verdict(Fault fault) const;
  void table(std::span<const Result> results);
  void acceptance(std::span<const Result> passes);
  void quote(std::string_view title, std::string_view text, bool from_end);
  void counterexample(const Trial& failure, const Shrunk& shrunk);
  void pace(std::span<const Timing> timings);

  const TranscriptStyle style_;
  std::string text_;
};

std::string Transcript::write(const Judgement& judgement) {
  table(judgement.results);
  if (!judgement.failed()) {
    if (judgement.finished) acceptance(judgement.results);
    return text_;
  }
  const auto& [test, trial] = judgement.results.back();
  line(fmt::format("\n{} on test {} ({})", coloured_verdict(trial.fault), judgement.results.size(),
                   test.probes));
  paragraph("Reason: " + trial.reason + ".");
  if (!judgement.pace.empty()) pace(judgement.pace);
  line("\nLooking for a simpler input that fails...");
  if (judgement.counterexample) counterexample(trial, *judgement.counterexample);
  if (judgement.finished) paragraph("Likely mistake: " + judgement.mistake);
  return text_;
}

void Transcript::paragraph(std::string_view text) {
  while (style_.wrapped && text.size() > kWidth) {
    const std::size_t space = text.rfind(' ', kWidth);
    if (space == text.npos) break;
    line(text.substr(0, space));
    text.remove_prefix(space + 1);
  }
  line(text);
}

std::string Transcript::coloured_verdict(Fault fault) const {
  const std::string_view verdict = verdict_of(fault);
  if (!style_.colour) return std::string(verdict);
  return fmt::format("\x1b[{}m{}\x1b[0m", fault == Fault::none ? "32" : "1;31", verdict);
}

void Transcript::table(std::span<const Result> results) {
  line(fmt::format("\n{:>4}  {:<33} {:>14} {:>8}", "test", "what it probes", "calls", "seconds"));
  for (int number = 0; const auto& [test, trial] : results) {
    line(fmt::format("{:>4}  {:<33} {:>14} {:>8.3f}  {}", ++number, test.probes, calls_text(test),
                     trial.seconds(), trial.passed() ? "ok" : coloured_verdict(trial.fault)));
  }
}

void Transcript::acceptance(std::span<const Result> passes) {
  double seconds = 0;
  std::uint64_t bytes = 0;
  for (const Result& pass : passes) {
    seconds = std::max(seconds, pass.trial.seconds());
    bytes = std::max(bytes, pass.trial.run.usage.bytes);
  }
  line(fmt::format("\n{}: all {} tests, in at most {:.3f} s{}", coloured_verdict(Fault::none),
                   passes.size(), seconds,
                   bytes == 0 ? "" : fmt::format(" and {} MB", (bytes >> 20) + 1)));
}

void Transcript::quote(std::string_view title, std::string_view text, bool from_end) {
  constexpr std::size_t kMostLines = 20;
  const std::vector<std::string_view> all = formats::lines_of(text);
  if (all.empty()) return;
  const std::size_t shown = std::min(all.size(), kMostLines);
  line(fmt::format("\n{}:", title));
  if (from_end && shown < all.size()) line("  ...");
  for (const auto quoted : from_end ? std::span(all).last(shown) : std::span(all).first(shown)) {
    line("  " + formats::printable(quoted, 200));
  }
  if (!from_end && shown < all.size()) line("  ...");
}

void Transcript::counterexample(const Trial& failure, const Shrunk& shrunk) {
  const Trial& trial = shrunk.trial;
  std::string size = blanks_text(trial.puzzle);
  if (trial.puzzle != failure.puzzle) {
    size += fmt::format(", shrunk from {}", count_blanks(failure.puzzle));
  }
  if (!shrunk.minimal) size += "; time ran out for trying fewer";
  line(fmt::format("\nInput that fails ({}):\n{}", size, to_string(trial.puzzle, style_.layout)));
  line("\nA right answer:\n" + to_string(solve(trial.puzzle).grid, style_.layout));
  quote("The program printed", trial.run.output, false);
  quote("The end of its standard error", trial.run.errors, true);
  line();
  if (trial.reason != failure.reason) paragraph("On this input: " + trial.reason + ".");
}

void Transcript::pace(std::span<const Timing> timings) {
  constexpr std::array kPrefixes = {"", "over ", "about "};
  constexpr long kBarAtLimit = 20;
  const Timing& failed = *std::ranges::find(timings, Timing::Kind::over, &Timing::kind);
  const double limit = failed.seconds;
  line("\nTime against the calls that plain backtracking makes (| is the limit):");
  line(fmt::format("{:>15} {:>16}", "calls", "seconds"));
  for (const auto& [test, seconds, kind] : timings) {
    const long length = std::lround(std::min(seconds / limit, 2.0) * kBarAtLimit);
    std::string bar = fmt::format("{:<20}|", std::string(std::min(length, kBarAtLimit), '#'));
    bar.append(std::max(length - kBarAtLimit, 0L), '#');
    line(fmt::format("{:>15} {:>16}  {}", calls_text(test),
                     fmt::format("{}{:.3f}", kPrefixes[static_cast<int>(kind)], seconds), bar));
  }
  if (!failed.test.on_ladder) return;
  if (&failed == &timings.back()) return paragraph("Only the top of the ladder is out of reach.");
  const double needed = timings.back().seconds;
  paragraph(fmt::format(
      "At this pace the top of the ladder needs about {:.2f} s, {:.1f} times the limit.", needed,
      needed / limit));
}

}  // namespace

std::string transcript_of(const Judgement& judgement, const TranscriptStyle& style) {
  return Transcript(style).write(judgement);
}

}  // namespace nonet::judge
