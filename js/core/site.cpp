// What the site needs to know of puzzles, and no job gives.
#include <nonet/solve.hpp>
#include <nonet/text.hpp>

#include "call.hpp"
#include "logic/players/repertoire.hpp"
#include "puzzle/diagnosis.hpp"
#include "read/input_reader.hpp"
#include "variant/rules/rules.hpp"
#include "write/fpuzzles.hpp"
#include "write/page/backdrop_json.hpp"
#include "write/text/grid.hpp"

namespace nonet::js {
namespace {

read::Options reading_of(const Call& call) {
  return {read::full_syntax(static_cast<int>(call.whole("size")))};
}

Json record_json(const Record& record) {
  Json json = {{"line", record.line}, {"label", record.source}};
  const Variant& puzzle = record.puzzle;
  const bool classic = record.is_puzzle() && puzzle.size == 9 && is_plain(puzzle);
  const auto [game, error] = classic ? game_of(record) : Parsed<Game>();
  if (!record.is_puzzle() || error) {
    json["problem"] = error ? error->message : record.fault();
    return json;
  }
  json["puzzle"] = classic ? write::line_of(record) : write::link_to(record);
  json["givens"] = to_line(puzzle.givens());
  json["size"] = puzzle.size;
  json["rules"] = variant::rule_list(puzzle);
  json["title"] = record.setting.title;
  json["passedOver"] = record.setting.passed_over;
  if (classic) json["classic"] = write::cells_of(puzzle);
  if (game.entries != Grid()) json["entries"] = to_string(game.entries);
  if (game.marks) json["marks"] = to_string(*game.marks);
  return json;
}

Reply read_records(const Call& call) {
  using Stop = read::InputReader::Stop;
  const std::size_t most = call.whole("most");
  read::InputReader reader(text_source(call.input), reading_of(call));
  Batch batch;
  Json records = Json::array();
  for (Stop stop = Stop::full; stop == Stop::full && records.size() <= most;) {
    batch.restart("", records.size());
    stop = reader.read(batch, most + 1 - records.size());
    for (std::size_t i = 0; i < batch.size(); ++i) {
      records.push_back(record_json(Item(batch, i).record()));
    }
  }
  const bool more = records.size() > most;
  while (records.size() > most) records.erase(most);
  Json file = {{"records", std::move(records)}, {"more", more}};
  if (!batch.failure.empty()) file["failure"] = batch.failure;
  return reply(file);
}

// The largest at which the text reads as one puzzle, or 0.
Reply find_size(const Call& call) {
  constexpr int kSmallest = 4;
  for (int size = Variant::kLargest; size >= kSmallest; --size) {
    if (read::read_one(call.input, {read::full_syntax(size)}).is_puzzle()) return reply(size);
  }
  return reply(0);
}

template <Reply (*kAnswer)(const Variant&)>
Reply with_puzzle(const Call& call) {
  const Record record = read::read_one(call.input, reading_of(call));
  return record.is_puzzle() ? kAnswer(record.puzzle) : refuse(record.fault());
}

Reply describe_backdrop(const Variant& puzzle) { return {write::backdrop_json(puzzle)}; }

Reply diagnose_puzzle(const Variant& puzzle) {
  const Verdict verdict = *check(puzzle);  // With no budget, it does not give up.
  const auto [reason, cells] = diagnose(verdict, puzzle);
  return reply({{"verdict", name(verdict)}, {"reason", reason}, {"cells", cells}});
}

Reply list_techniques(const Call&) {
  Json names = Json::array();
  for (const Technique technique : logic::players_techniques()) names.push_back(name(technique));
  return reply(names);
}

const Exports kSite = {
    {"read", read_records},
    {"size", find_size},
    {"backdrop", with_puzzle<describe_backdrop>},
    {"diagnose", with_puzzle<diagnose_puzzle>},
    {"techniques", list_techniques},
    {"target", [](const Call&) { return reply(vector_target()); }},
};

}  // namespace
}  // namespace nonet::js
