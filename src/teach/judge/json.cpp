#include "teach/judge/json.hpp"

#include <array>
#include <cmath>
#include <nlohmann/json.hpp>

#include <nonet/solve.hpp>

namespace nonet::judge {
namespace {

using Json = nlohmann::ordered_json;

double to_milliseconds(double seconds) { return std::round(seconds * 1000) / 1000; }

void add_calls(Json& json, const Test& test) {
  json["calls"] = test.calls;
  if (test.count != Test::Count::exact) json["calls_exact"] = false;
}

Json test_json(const Result& result, Lang lang) {
  Json json = {{"name", result.test.name.in(lang)},
               {"verdict", verdict_of(result.trial.fault).english},
               {"seconds", to_milliseconds(result.trial.seconds())}};
  add_calls(json, result.test);
  return json;
}

Json pace_json(const Pace& pace) {
  constexpr std::array kKinds = {"measured", "over", "projected"};
  Json timings = Json::array();
  for (const auto& [test, seconds, kind] : pace.timings) {
    Json timing = {{"kind", kKinds[static_cast<int>(kind)]}, {"seconds", to_milliseconds(seconds)}};
    add_calls(timing, test);
    timings.push_back(timing);
  }
  return {{"limit", pace.limit}, {"timings", timings}};
}

Json work_json(const Work& work) {
  return {{"calls", work.calls}, {"finished", work.finished}, {"heat", work.heat}};
}

Json comparison_json(const Comparison& comparison, const Grid& puzzle) {
  const auto [upper, lower] = comparison.hottest_rows;
  return {{"puzzle", to_string(puzzle)},
          {"tables", work_json(comparison.tables)},
          {"fewest", work_json(comparison.fewest)},
          {"hottest_rows", {upper + 1, lower + 1}},
          {"percent", comparison.percent}};
}

void add_answer(Json& json, const Answer& answer) {
  if (!answer.grids.empty()) json["printed"] = to_string(answer.grids.front());
  json["faulty_cells"] = answer.cells;
}

void add_counterexample(Json& json, const Trial& trial, Lang lang) {
  json["reason"] = trial.reason.in(lang);
  json["counterexample"] = to_string(trial.puzzle);
  json["solution"] = to_string(solve(trial.puzzle).grid);
  json["output"] = trial.run.output;
  if (!trial.run.aside.empty()) json["aside"] = trial.run.aside;
  json["errors"] = trial.run.errors;
  if (trial.run.line != 0) json["line"] = trial.run.line;
  add_answer(json, trial.answer);
}

Json failure_json(const Failure& failure, const Result& result, Lang lang) {
  Json json = {{"verdict", verdict_of(result.trial.fault).english},
               {"test", failure.index + 1},
               {"reason", result.trial.reason.in(lang)}};
  if (failure.counterexample) add_counterexample(json, failure.counterexample->trial, lang);
  if (!failure.mistake.empty()) json["mistake"] = failure.mistake.in(lang);
  if (failure.pace) json["pace"] = pace_json(*failure.pace);
  if (failure.comparison) {
    json["comparison"] = comparison_json(*failure.comparison, result.test.puzzle);
  }
  return json;
}

void add_build(Json& json, const Build& build, Lang lang) {
  if (build.failed()) {
    json["reason"] = build.reason.in(lang);
    json["errors"] = build.messages;
    if (build.line != 0) json["line"] = build.line;
    if (!build.mistake.empty()) json["mistake"] = build.mistake.in(lang);
  } else if (!build.messages.empty()) {
    json["warnings"] = build.messages;
  }
}

// A program may print any bytes at all.
std::string as_line(const Json& json) {
  return json.dump(-1, ' ', true, Json::error_handler_t::replace) + '\n';
}

}  // namespace

std::string json_of(const Judgement& judgement, Lang lang) {
  Json json = {{"verdict", judgement.verdict().english}, {"tests", Json::array()}};
  for (const Result& result : judgement.results) json["tests"].push_back(test_json(result, lang));
  if (judgement.random_passes > 0) json["random_passes"] = judgement.random_passes;
  add_build(json, judgement.build, lang);
  for (const Failure& failure : judgement.failures) {
    const Json fields = failure_json(failure, judgement.results[failure.index], lang);
    &failure == &judgement.failures.front() ? json.update(fields)
                                            : json["other_failures"].push_back(fields);
  }
  return as_line(json);
}

std::string json_of(const Answer& answer, Lang lang) {
  Json json = {{"verdict", verdict_of(answer.fault).english}};
  if (answer.fault != Fault::none) {
    json["reason"] = answer.reason.in(lang);
    add_answer(json, answer);
  }
  return as_line(json);
}

}  // namespace nonet::judge
