// The judge, for a caller that runs the learner's program itself.
#include <memory>

#include <nonet/solve.hpp>
#include <nonet/text.hpp>

#include "call.hpp"
#include "teach/judge/json.hpp"
#include "teach/judge/stepper.hpp"
#include "teach/judge/submission.hpp"

namespace nonet::js {
namespace {

// The command's default, so that the tests are the same.
constexpr std::uint64_t kSeed = 1;

judge::Rules rules_of(const Call& call, judge::Form form) {
  const bool compact = call.word("problem") == "2239" && form == judge::Form::program;
  return {compact ? Layout::rows : Layout::grid, compact, form, judge::Venue::page};
}

judge::Lang lang_of(const Call& call) { return judge::lang_of(call.options.value("lang", "en")); }

Run run_of(const Json& json) {
  Run run = {.output = json.at("output"), .errors = json.at("errors")};
  run.usage.cpu_seconds = json.at("seconds");
  run.wall_seconds = run.usage.cpu_seconds;
  if (json.at("ending") == "failed") run.usage.exit_status = json.value("status", 1);
  if (json.at("ending") == "timed out") {
    constexpr int kKilled = 9;
    run.usage.breach = Breach::time;
    run.usage.signal = kKilled;
  }
  return run;
}

struct Judging {
  judge::Submission submission;
  judge::Rules rules;
  judge::Background background;
  judge::Lang lang;
  std::optional<judge::Stepper> stepper = {};
};

// There is one at a time.
std::unique_ptr<Judging> judging;

Reply submit(const Call& call) {
  const std::string& name = call.word("name");
  const judge::Language* language = judge::language_of(name);
  if (language == nullptr)
    return refuse(name + " has no suffix of a language that the judge knows");
  const judge::Submission submission(*language, name, call.input);
  const judge::Form form = submission.form();
  const judge::Form meant =
      call.word("problem") == "37" ? judge::Form::leetcode : judge::Form::program;
  judging = std::make_unique<Judging>(submission, rules_of(call, form),
                                      background_of(submission, judge::Venue::page, meant),
                                      lang_of(call));
  Json files = Json::object();
  for (const auto& file : submission.files()) files[file.name] = file.text;
  return reply({{"leetcode", form != judge::Form::program},
                {"integers", form == judge::Form::integers},
                {"files", files},
                {"own", submission.files().front().name},
                {"tests", judge::Suite(judge::Level::standard, kSeed, form).size()}});
}

Reply next_run() {
  const std::optional<judge::Request> request = judging->stepper->next();
  const std::string judgement = json_of(judging->stepper->judgement(), judging->lang);
  Json step = {{"judgement", Json::parse(std::string_view(judgement))}};
  if (request) step["next"] = {{"input", request->input}, {"seconds", request->limits.seconds}};
  return reply(step);
}

Reply report_build(const Call& call) {
  const Limits limits = {call.options.at("seconds"), call.whole("bytes")};
  const Run run = judging->submission.translate(run_of(call.options.at("run")));
  const judge::Build build = review_build(judging->submission, judging->background, run, limits);
  judging->stepper.emplace(judge::Suite(judge::Level::standard, kSeed, judging->rules.form), limits,
                           judging->rules, judge::Plan{build, judging->background});
  return next_run();
}

Reply report_run(const Call& call) {
  judging->stepper->report(judging->submission.translate(run_of(call.options)));
  return next_run();
}

Reply list_tests(const Call& call) {
  const bool leetcode = call.word("problem") == "37";
  const judge::Rules rules =
      rules_of(call, leetcode ? judge::Form::leetcode : judge::Form::program);
  judge::Suite suite(judge::Level::standard, kSeed, rules.form);
  Json tests = Json::array();
  for (int index = 0; index < suite.size(); ++index) {
    const judge::Test& test = suite[index];
    tests.push_back({{"name", test.name.in(lang_of(call))},
                     {"puzzle", to_string(test.puzzle)},
                     {"input", to_string(test.puzzle, rules.layout) + '\n'},
                     {"answer", to_string(solve(test.puzzle).grid, rules.layout) + '\n'}});
    report_progress(tests.size());
  }
  return reply(tests);
}

Reply check_output(const Call& call) {
  const Parsed<Grid> puzzle = parse(call.word("puzzle"));
  if (puzzle.error) return refuse(puzzle.error->message);
  if (!solve_any(puzzle.puzzle)) return refuse("the puzzle has no solution");
  const judge::Rules rules = rules_of(call, judge::Form::program);
  return {json_of(check_answer(puzzle.puzzle, call.input, rules), lang_of(call))};
}

const Exports kJudge = {
    {"submit", submit},    {"reportBuild", report_build}, {"reportRun", report_run},
    {"tests", list_tests}, {"checkOutput", check_output},
};

}  // namespace
}  // namespace nonet::js
