#include "stream/judge/judge.hpp"

#include <fmt/format.h>

#include <chrono>
#include <functional>
#include <memory>

#include <nonet/solve.hpp>

#include "os/error.hpp"
#include "os/files.hpp"
#include "os/output_file.hpp"
#include "os/process.hpp"
#include "os/runtime.hpp"
#include "os/terminal.hpp"
#include "stream/judge/judge_inputs.hpp"
#include "stream/judge/workshop.hpp"
#include "teach/judge/json.hpp"
#include "teach/judge/transcript.hpp"

namespace nonet::stream {
namespace {

using judge::operator""_msg;

// Whether `seconds` have yet to pass since it was first asked.
std::function<bool()> countdown(double seconds) {
  using Clock = std::chrono::steady_clock;
  return [seconds, start = std::optional<Clock::time_point>()]() mutable {
    if (!start) start = Clock::now();
    return std::chrono::duration<double>(Clock::now() - *start).count() < seconds;
  };
}

class Hearing {
 public:
  explicit Hearing(const JudgeOptions& options)
      : options_(options),
        workshop_(options.source.empty()
                      ? nullptr
                      : std::make_unique<Workshop>(options.source, options.lang)),
        rules_(settle_rules()),
        suite_(options.level, options.seed, rules_.form) {
    if (!options.cases.empty()) suite_.replace_with(read_cases(options.cases).puzzles);
  }

  Status hold() {
    if (!options_.folder.empty()) save_tests();
    if (!workshop_ && options_.command.empty()) return Status::ok;
    judge::Plan plan = {.keep_going = options_.keep_going};
    if (options_.stress_seconds > 0) plan.stress = countdown(options_.stress_seconds);
    const Limits limits = {workshop_ ? prepare_source(plan) : prepare_command(plan),
                           options_.megabytes << 20};
    os::fit_java_into(limits.bytes);

    const bool terminal = output_.is_terminal();
    judge::Transcript transcript(
        {rules_, terminal, terminal && os::colour_allowed(), options_.lang});
    const judge::Judgement judgement =
        judge::judge_program({std::bind_front(&Hearing::run, this), limits, rules_}, suite_, plan,
                             [&](const judge::Judgement& so_far) { say(transcript.more(so_far)); });
    if (options_.json) output_.write(json_of(judgement, options_.lang));
    return judgement.failed() ? Status::unmet : Status::ok;
  }

 private:
  void say(std::string_view text) {
    if (!options_.json) output_.write(text);
  }

  void say(const judge::Message& line) { say(line.in(options_.lang) + '\n'); }

  [[nodiscard]] judge::Rules settle_rules() const {
    const judge::Form form = workshop_ ? workshop_->form() : judge::Form::program;
    if (form != judge::Form::program && options_.layout == Layout::rows) {
      const judge::Message message =
          "{file} is in LeetCode's form, which has no layout; leave out --layout"_msg.with(
              {{"file", options_.source}});
      throw Error(message.in(options_.lang));
    }
    return {options_.layout.value_or(Layout::grid), options_.smallest, form};
  }

  void save_tests() {
    os::make_folder(options_.folder);
    const auto save = [&](int number, std::string_view ending, const Grid& grid) {
      os::OutputFile file(fmt::format("{}/{:02}.{}", options_.folder, number, ending));
      file.write(to_string(grid, rules_.layout) + '\n');
      file.commit();
    };
    for (int index = 0; index < suite_.size(); ++index) {
      save(index + 1, "in", suite_[index].puzzle);
      save(index + 1, "out", solve(suite_[index].puzzle).grid);
    }
    say("Saved {count} tests in {folder}"_msg.with(
        {{"count", suite_.size()}, {"folder", options_.folder}}));
  }

  // These two return the time limit.
  double prepare_source(judge::Plan& plan) {
    const judge::Language& language = workshop_->language();
    say(workshop_->description());
    plan.build = workshop_->build();
    plan.background = workshop_->background();
    if (plan.build.failed()) return 0;
    return announce(language.seconds,
                    "It gets {seconds} s instead of {usual} s because it is {name}."_msg,
                    language.name);
  }

  double prepare_command(judge::Plan& plan) {
    const std::string runtime = os::find_runtime(options_.command);
    plan.background = judge::background_of(runtime);
    return announce(runtime.empty() ? judge::kNativeSeconds : judge::kRuntimeSeconds,
                    "It gets {seconds} s instead of {usual} s because it runs on {name}."_msg,
                    runtime);
  }

  double announce(double allowance, judge::Wording why_longer, std::string_view name) {
    const double seconds = options_.seconds.value_or(allowance);
    const bool brutal = options_.level == judge::Level::brutal;
    const judge::Wording terms =
        options_.cases.empty()
            ? "Level {level}, seed {seed}: {tests}, each within {seconds} s and {size} MB."_msg
            : "Your cases: {tests}, each within {seconds} s and {size} MB."_msg;
    const judge::Wording tests = suite_.size() == 1 ? "1 test"_msg : "{count} tests"_msg;
    say(terms.with({{"level", brutal ? "brutal" : "standard"},
                    {"seed", options_.seed},
                    {"tests", tests.with({{"count", suite_.size()}})},
                    {"seconds", seconds},
                    {"size", options_.megabytes}}));
    if (!options_.seconds && allowance != judge::kNativeSeconds) {
      say(why_longer.with(
          {{"seconds", seconds}, {"usual", judge::kNativeSeconds}, {"name", name}}));
    }
    if (options_.stress_seconds > 0) {
      say("Then random tests, for {seconds} s."_msg.with({{"seconds", options_.stress_seconds}}));
    }
    return seconds;
  }

  [[nodiscard]] Run run(std::string_view input, const Limits& limits) const {
    Run result =
        workshop_ ? workshop_->run(input, limits) : os::run_once(options_.command, input, limits);
    result.errors = os::without_java_notice(std::move(result.errors));
    return result;
  }

  const JudgeOptions& options_;
  os::OutputFile output_{"-"};
  const std::unique_ptr<Workshop> workshop_;  // Only for a source file.
  const judge::Rules rules_;
  judge::Suite suite_;
};

}  // namespace

Status judge_command(const JudgeOptions& options) { return Hearing(options).hold(); }

Status check_output(const std::string& input, const std::string& output,
                    const JudgeOptions& options) {
  const auto [puzzles, layout] = read_cases(input);
  if (puzzles.size() > 1) throw Error(input + ": there is more than one puzzle");
  const judge::Rules rules = {
      options.layout.value_or(layout == Layout::rows ? layout : Layout::grid), options.smallest};
  const std::string printed = read_text(output, kMostOutput);
  const judge::Answer answer =
      printed.size() > kMostOutput
          ? judge::Answer{judge::Fault::flood, "far too much was printed"_msg}
          : check_answer(puzzles.front().puzzle, printed, rules);
  const bool right = answer.fault == judge::Fault::none;
  const judge::Message verdict = verdict_of(answer.fault);
  const std::string line =
      verdict.in(options.lang) + (right ? "" : ": ") + answer.reason.in(options.lang);
  os::OutputFile("-").write(options.json ? json_of(answer, options.lang) : line + '\n');
  return right ? Status::ok : Status::unmet;
}

}  // namespace nonet::stream
