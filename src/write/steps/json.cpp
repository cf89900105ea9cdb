#include "write/steps/json.hpp"

#include <algorithm>

#include "base/json.hpp"
#include "variant/rules/rules.hpp"
#include "write/steps/hint_views.hpp"

namespace nonet::write {
namespace {

template <class Items, class Convert>
Json array_of(const Items& items, Convert convert) {
  Json array = Json::array();
  for (const auto& item : items) array.push_back(convert(item));
  return array;
}

Json candidate_json(Candidate candidate, int size) {
  return {{"row", candidate.cell / size + 1},
          {"column", candidate.cell % size + 1},
          {"digit", candidate.digit}};
}

class StepWriter {
 public:
  StepWriter(const Names& names, Audience audience) : names_(names), audience_(audience) {}

  Json operator()(const Step& step) const {
    const Description words = describe(step);
    Json json = {{"technique", name(step.technique)}};
    if (step.type != 0) json["type"] = step.type;
    json["rating"] = step.difficulty.tenths / 10.0;
    json["at_least"] = step.difficulty.at_least;
    json["placements"] = candidates(step.placements);
    json["eliminations"] = candidates(step.eliminations);
    const auto chain_json = [&](const Chain& chain) {
      return array_of(chain, [&](const Link& own) { return link(step, own); });
    };
    json["pattern"] = {{"base", part(step.pattern.base)},
                       {"cover", part(step.pattern.cover)},
                       {"extra", part(step.pattern.extra)},
                       {"chains", array_of(step.pattern.chains, chain_json)}};
    for (const Fact& own : step.facts) json["facts"].push_back(fact(own));
    if (audience_ == Audience::board) {
      json["look_at"] = where_to_look(step, names_).cells;
      if (!step.facts.empty()) shade_facts(step, json);
    }
    json["text"] = {{"title", words.title},
                    {"result", words.result},
                    {"reason", words.reason},
                    {"chains", words.chains}};
    return json;
  }

 private:
  // A fact's cells take the place of the houses that a step acts through.
  void shade_facts(const Step& step, Json& json) const {
    Json& crossing = json["pattern"]["cover"]["house_cells"] = Json::array();
    const Fact& first = step.facts[0];
    if (!step.pattern.chains.empty() || first.houses.empty()) {
      for (const Fact& own : step.facts) crossing.push_back(own.cells);
      return;
    }
    std::vector<int> crossed;
    std::vector<int> others;
    for (std::size_t i = 0; i < first.cells.size(); ++i) {
      (first.total || first.weights[i] < 0 ? crossed : others).push_back(first.cells[i]);
    }
    for (const int rule : first.rules) {
      const auto is_own = [&](const reason::Statement& clue) { return clue.fact.rules[0] == rule; };
      for (const int cell : std::ranges::find_if(names_.book.clues, is_own)->fact.cells) {
        if (std::ranges::count(crossed, cell) == 0) others.push_back(cell);
      }
    }
    crossing.push_back(crossed);
    json[first.total ? "summed" : "matched"] = others;
  }

  [[nodiscard]] Json candidates(const std::vector<Candidate>& all) const {
    return array_of(all, [&](Candidate own) { return candidate_json(own, names_.book.size); });
  }
  [[nodiscard]] Json houses(const std::vector<int>& all) const {
    return array_of(all, [&](int house) { return names_.house(house); });
  }
  [[nodiscard]] Json cells(const std::vector<int>& all) const {
    return array_of(all, [&](int cell) { return names_.cell(cell); });
  }

  [[nodiscard]] Json part(const Part& own) const {
    Json json = {{"candidates", candidates(own.candidates)}, {"houses", houses(own.houses)}};
    if (audience_ == Audience::board) {
      json["house_cells"] =
          array_of(own.houses, [&](int house) { return names_.book.houses[house]; });
    }
    return json;
  }

  [[nodiscard]] Json fact(const Fact& own) const {
    const auto clue = [&](int index) -> Json {
      const Rule& rule = names_.book.puzzle.rules[index];
      return {{"rule", variant::type_of(rule.kind).name}, {"cells", cells(rule.cells)}};
    };
    Json json = {{"clues", array_of(own.rules, clue)},
                 {"houses", houses(own.houses)},
                 {"cells", cells(own.cells)}};
    if (!own.weights.empty()) json["weights"] = own.weights;
    if (own.total) json["total"] = *own.total;
    return json;
  }

  [[nodiscard]] Json link(const Step& step, const Link& own) const {
    Json json = candidate_json(own.candidate, names_.book.size);
    json["holds"] = own.holds;
    json["parents"] = own.parents;
    if (own.house) json["house"] = names_.house(*own.house);
    if (own.through != Technique::none) json["through"] = name(own.through);
    if (own.fact) json["fact"] = *own.fact;
    if (own.proof) {
      json["proof"] = {{"number", *own.proof + 1}};
      json["proof"].update((*this)(step.proofs[*own.proof]));
    }
    return json;
  }

  const Names& names_;
  Audience audience_;
};

}  // namespace

std::string counts_to_json(const Rating& rating) {
  Json counts = Json::object();
  for (std::size_t i = 0; i < kTechniques; ++i) {
    if (rating.counts[i] > 0) counts[std::string(name(Technique(i)))] = rating.counts[i];
  }
  return counts.dump();
}

std::string to_json(const Story& story, Audience audience) {
  return array_of(story.steps, StepWriter(story.names, audience)).dump();
}

std::string to_json(std::span<const Mistake> mistakes, int size) {
  const auto mistake_json = [&](const Mistake& mistake) {
    Json json = candidate_json(mistake.candidate, size);
    json["kind"] = mistake.kind == Mistake::Kind::entry ? "entry" : "mark";
    return json;
  };
  return array_of(mistakes, mistake_json).dump();
}

}  // namespace nonet::write
