// Ratings, explanations, hints, and the reasons for verdicts.
#include <nonet/nonet.hpp>

#include "puzzle/diagnosis.hpp"
#include "puzzles.hpp"
#include "write/steps/json.hpp"
#include "write/steps/rating_fields.hpp"

namespace nonet::js {
namespace {

Json rating_json(const Rating& rating) {
  Json json = {{"verdict", name(rating.verdict)}};
  if (rating.verdict != Verdict::unique) return json;
  std::string row;
  formats::append_json_row(row, formats::kRatingNames, formats::fields_of(rating));
  json.update(Json::parse(std::string_view(row)));
  return json;
}

Nested nested_with_progress() {
  return {.watcher = [](int steps) {
    report_progress(steps);
    return true;
  }};
}

Reply rate_all(const Puzzles& puzzles, const Call& call) {
  const std::vector<Rating> ratings =
      puzzles.results_of<Rating>([](auto... spans) { rate(spans...); });
  Json list = Json::array();
  for (std::size_t i = 0; i < ratings.size(); ++i) {
    const bool go_on = ratings[i].difficulty.at_least && call.is("nested", true);
    list.push_back(
        rating_json(go_on ? rate_nested(puzzles[i], nested_with_progress()) : ratings[i]));
  }
  return reply(list);
}

Reply explain_one(const Puzzles& puzzles, const Call& call) {
  ExplainOptions options = {.to_next_digit = call.is("hint", true)};
  if (call.is("style", "players")) options.style = Style::players;
  if (call.is("nested", true)) options.nested = nested_with_progress();
  const Explanation explanation = explain(puzzles[0], options);
  if (explanation.verdict != Verdict::unique) {
    return refuse("only a puzzle with one solution is explained; the verdict is " +
                  std::string(name(explanation.verdict)));
  }
  const std::string steps = formats::to_json(explanation.steps);
  return reply({{"givens", to_string(explanation.start.placed)},
                {"marks", to_string(explanation.start.candidates)},
                {"steps", Json::parse(std::string_view(steps))}});
}

Reply diagnose(const Puzzles& puzzles, const Call&) {
  const Verdict verdict = check(puzzles[0]);
  return reply({{"verdict", name(verdict)},
                {"reason", teach::why(verdict, puzzles[0])},
                {"cells", teach::cells_at_fault(verdict, puzzles[0])}});
}

const Exports kLogic = {
    {"rate", with_puzzles<rate_all>},
    {"explain", with_puzzles<explain_one>},
    {"diagnose", with_puzzles<diagnose>},
};

}  // namespace
}  // namespace nonet::js
