#include "write/steps/json.hpp"

#include "base/json.hpp"
#include "grid/houses.hpp"
#include "write/steps/hint_views.hpp"

namespace nonet::write {
namespace {

template <class Items, class Convert>
Json array_of(const Items& items, Convert convert) {
  Json array = Json::array();
  for (const auto& item : items) array.push_back(convert(item));
  return array;
}

Json candidate_json(Candidate candidate) {
  return {{"row", row_of(candidate.cell) + 1},
          {"column", column_of(candidate.cell) + 1},
          {"digit", candidate.digit}};
}

Json house_json(int house) { return kHouseCells[house]; }

Json part_json(const Part& part, Audience audience) {
  Json json = {{"candidates", array_of(part.candidates, candidate_json)},
               {"houses", array_of(part.houses, house_name)}};
  if (audience == Audience::board) json["house_cells"] = array_of(part.houses, house_json);
  return json;
}

Json step_json(const Step& step, Audience audience);

Json link_json(const Step& step, const Link& link, Audience audience) {
  Json json = candidate_json(link.candidate);
  json["holds"] = link.holds;
  json["parents"] = link.parents;
  if (link.house) json["house"] = house_name(*link.house);
  if (link.through != Technique::none) json["through"] = name(link.through);
  if (link.proof) {
    json["proof"] = {{"number", *link.proof + 1}};
    json["proof"].update(step_json(step.proofs[*link.proof], audience));
  }
  return json;
}

Json step_json(const Step& step, Audience audience) {
  const Description words = describe(step);
  Json json = {{"technique", name(step.technique)}};
  if (step.type != 0) json["type"] = step.type;
  json["rating"] = step.difficulty.tenths / 10.0;
  json["at_least"] = step.difficulty.at_least;
  json["placements"] = array_of(step.placements, candidate_json);
  json["eliminations"] = array_of(step.eliminations, candidate_json);
  const auto chain_json = [&](const Chain& chain) {
    return array_of(chain, [&](const Link& link) { return link_json(step, link, audience); });
  };
  json["pattern"] = {{"base", part_json(step.pattern.base, audience)},
                     {"cover", part_json(step.pattern.cover, audience)},
                     {"extra", part_json(step.pattern.extra, audience)},
                     {"chains", array_of(step.pattern.chains, chain_json)}};
  if (audience == Audience::board) json["look_at"] = array_of(houses_to_look_at(step), house_json);
  json["text"] = {{"title", words.title},
                  {"result", words.result},
                  {"reason", words.reason},
                  {"chains", words.chains}};
  return json;
}

Json mistake_json(const Mistake& mistake) {
  Json json = candidate_json(mistake.candidate);
  json["kind"] = mistake.kind == Mistake::Kind::entry ? "entry" : "mark";
  return json;
}

}  // namespace

std::string counts_to_json(const Rating& rating) {
  Json counts = Json::object();
  for (std::size_t i = 0; i < kTechniques; ++i) {
    if (rating.counts[i] > 0) counts[std::string(name(Technique(i)))] = rating.counts[i];
  }
  return counts.dump();
}

std::string to_json(std::span<const Step> steps, Audience audience) {
  return array_of(steps, [&](const Step& step) { return step_json(step, audience); }).dump();
}

std::string to_json(std::span<const Mistake> mistakes) {
  return array_of(mistakes, mistake_json).dump();
}

}  // namespace nonet::write
