// New puzzles.
#include <nonet/generate.hpp>
#include <nonet/text.hpp>

#include "call.hpp"
#include "logic/players/practice.hpp"
#include "logic/players/repertoire.hpp"

namespace nonet::js {
namespace {

// [least, most], with null for an open end.
Range range_of(const Json& ends) {
  return {ends[0].is_null() ? 0 : ends[0].get<int>(),
          ends[1].is_null() ? kNoCeiling : ends[1].get<int>()};
}

Recipe recipe_of(const Call& call) {
  Recipe recipe = {.seed = call.whole("seed"), .attempts = call.whole("effort", kDefaultAttempts)};
  if (call.has("symmetry")) recipe.symmetry = *named(call.word("symmetry"), Symmetry::diagonal);
  if (call.has("givens")) recipe.givens = range_of(call.options["givens"]);
  if (call.has("rating")) recipe.rating = range_of(call.options["rating"]);
  if (call.has("difficulty")) {
    recipe.rating = ratings_of(*named(call.word("difficulty"), Band::diabolical));
  }
  return recipe;
}

Reply generate_puzzles(const Call& call) {
  Recipe recipe = recipe_of(call);
  if (call.has("technique")) {
    const auto technique = logic::technique_named(call.word("technique"));
    if (!technique) {
      return refuse("technique is one of " + logic::technique_names() + ", not " +
                    call.word("technique"));
    }
    recipe.technique = *technique;
  }
  if (const auto why = why_impossible(recipe)) return refuse(std::string(*why));
  std::vector<Generated> results(call.whole("n"));
  const std::uint64_t start = call.whole("start");
  const std::size_t made =
      generate(recipe, results, start, [](std::size_t ready, std::uint64_t attempts) {
        report_progress(ready, attempts);
        return true;
      });
  if (made < results.size()) {
    return refuse("gave up on puzzle " + std::to_string(start + made) + " after " +
                  std::to_string(recipe.attempts) + " candidates; ask for less, or raise effort");
  }
  Json lines = Json::array();
  for (const Generated& result : results) lines.push_back(to_string(result.puzzle));
  return reply(lines);
}

Reply generate_full_grids(const Call& call) {
  Json lines = Json::array();
  for (std::uint64_t i = 0; i < call.whole("n"); ++i) {
    lines.push_back(to_string(generate_solved(call.whole("seed"), call.whole("start") + i)));
  }
  return reply(lines);
}

Reply list_techniques(const Call&) {
  Json names = Json::array();
  for (const Technique technique : logic::players_techniques()) names.push_back(name(technique));
  return reply(names);
}

const Exports kGenerate = {
    {"generate", generate_puzzles},
    {"generateSolved", generate_full_grids},
    {"techniques", list_techniques},
};

}  // namespace
}  // namespace nonet::js
