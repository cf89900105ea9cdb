// What the site needs to know of puzzles, and no job gives.
#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include <nonet/solve.hpp>
#include <nonet/text.hpp>

#include "base/characters.hpp"
#include "call.hpp"
#include "logic/players/repertoire.hpp"
#include "puzzle/diagnosis.hpp"
#include "read/input_reader.hpp"
#include "variant/mask.hpp"
#include "variant/rules/rules.hpp"
#include "variant/rules/wording.hpp"
#include "write/fpuzzles.hpp"
#include "write/page/backdrop_json.hpp"
#include "write/text/grid.hpp"

namespace nonet::js {
namespace {

constexpr int kSmallestText = 4;

read::Options reading_of(const Call& call) {
  return {.syntax = read::full_syntax(static_cast<int>(call.whole("size"))), .keep_text = true};
}

// An app's link holds a setter's words even for rules that no link of nonet's can hold.
bool is_own_link(const Record& record) {
  const std::string_view text = trim(record.text);
  return record.setting.json.empty() && text.starts_with("http") && !contains(text, "\n") &&
         read::read_one(text).puzzle == record.puzzle;
}

// Cells keep a puzzle's own alphabet, which a link cannot. A link keeps the setter's words.
std::string line_for(const Record& record) {
  const Variant& puzzle = record.puzzle;
  const bool has_words = !record.setting.title.empty() || !record.setting.passed_over.empty();
  const bool is_usual = record.notation.has_usual_symbols();
  if (has_words && is_own_link(record)) return std::string(trim(record.text));
  if (!puzzle.rules.empty() || (is_usual && !is_plain(puzzle))) return write::line_of(record);
  if (has_words || puzzle.size < kSmallestText) return write::link_to(record);
  if (puzzle.size == 9 && is_usual) return write::line_of(record);
  if (has_pencil_marks(puzzle)) return write::link_to(record);

  std::string cells = write::cells_of(puzzle, record.notation);
  if (!is_plain(puzzle)) write::append_labels(cells += ' ', puzzle);
  const bool reads_back = read::read_one(cells, {read::full_syntax(puzzle.size)}).puzzle == puzzle;
  return reads_back ? cells : write::link_to(record);
}

std::vector<std::string> symbols_in(const Record& record) {
  std::vector<std::string> symbols;
  for (int digit = 1; digit <= record.puzzle.size; ++digit) {
    symbols.push_back(write::symbol_for(digit, record.notation));
  }
  return symbols;
}

Json record_json(const Record& record) {
  Json json = {{"line", record.line}, {"label", record.source}};
  const Variant& puzzle = record.puzzle;
  const bool classic = record.is_puzzle() && puzzle.size == 9 && is_plain(puzzle);
  const auto [game, error] = record.is_puzzle() ? variant_game_of(record) : Parsed<VariantGame>();
  if (!record.is_puzzle() || error) {
    json["problem"] = error ? error->message : record.fault();
    return json;
  }
  json["puzzle"] = line_for(record);
  json["givens"] = to_line(puzzle.givens());
  json["size"] = puzzle.size;
  json["rules"] = variant::rule_list(puzzle);
  json["title"] = record.setting.title;
  json["passedOver"] = record.setting.passed_over;
  if (has_pencil_marks(puzzle)) json["candidates"] = write::cells_of(puzzle);
  if (classic) json["classic"] = write::cells_of(puzzle);
  if (std::ranges::any_of(game.entries, std::identity())) json["entries"] = to_line(game.entries);
  if (!game.marks.empty()) {
    std::string marks;
    write::append_marks(marks, game.marks);
    json["marks"] = marks;
  }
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

bool mostly_reads(std::string_view text, int size) {
  constexpr std::size_t kSample = 9;
  read::InputReader reader(text_source(text), {read::full_syntax(size)});
  Batch batch;
  batch.restart("", 0);
  reader.read(batch, kSample);
  std::size_t puzzles = 0;
  for (std::size_t i = 0; i < batch.size(); ++i) puzzles += Item(batch, i).record().is_puzzle();
  return puzzles > 0 && 2 * puzzles >= batch.size();
}

// The largest at which the text starts with puzzles, or 0.
Reply find_size(const Call& call) {
  for (int size = Variant::kLargest; size >= kSmallestText; --size) {
    if (mostly_reads(call.input, size)) return reply(size);
  }
  return reply(0);
}

template <Reply (*kAnswer)(const Record&, const Call&)>
Reply with_puzzle(const Call& call) {
  const Record record = read::read_one(call.input, reading_of(call));
  return record.is_puzzle() ? kAnswer(record, call) : refuse(record.fault());
}

Reply describe_backdrop(const Record& record, const Call&) {
  return {write::backdrop_json(record.puzzle, symbols_in(record))};
}

Json clue_json(const Rule& rule) {
  Json clue = {{"rule", variant::type_of(rule.kind).name},
               {"name", variant::name_for_people(rule.kind)},
               {"cells", rule.cells}};
  if (rule.value) clue["value"] = *rule.value;
  return clue;
}

Reply describe_rules(const Record& record, const Call&) {
  const Variant& puzzle = record.puzzle;
  const Setting& setting = record.setting;
  const std::string as_fpuzzles =
      setting.json.empty()
          ? write::fpuzzles_of({.puzzle = Variant(puzzle.size), .setting = setting})
          : setting.json;
  const Json saved = parse_json(as_fpuzzles).value_or(Json());
  const Json& ruleset = member(saved, "ruleset");
  const Json& prose = is_unset(ruleset) ? member(member(saved, "metadata"), "rules") : ruleset;
  Json json = {{"author", string_of(member(saved, "author"))},
               {"prose", string_of(prose)},
               {"basicRule", variant::basic_rule(puzzle, symbols_in(record))},
               {"ruleWords", Json::array()},
               {"clues", Json::array()}};
  for (const auto& [name, sentence] : variant::rules_in_words(puzzle)) {
    json["ruleWords"].push_back({{"name", name}, {"sentence", sentence}});
  }
  for (const Rule& rule : puzzle.rules) json["clues"].push_back(clue_json(rule));
  return reply(json);
}

// The setter's title, prose and drawings go with new givens, and the stored solution does not.
Setting with_givens(Setting setting, const Variant& puzzle) {
  setting.solution.clear();
  if (setting.json.empty()) return setting;
  Json saved = parse_json(setting.json).value_or(Json());
  saved["grid"] = Json::parse(write::fpuzzles_of({.puzzle = puzzle}))["grid"];
  saved.erase("solution");
  setting.json = written(saved);
  return setting;
}

// The puzzle with other `givens`, and without the rules whose indexes are in `off`.
Reply revise_puzzle(const Record& record, const Call& call) {
  const Variant& old = record.puzzle;
  const auto off = call.options.at("off").get<std::vector<std::size_t>>();
  const auto givens = call.options.at("givens").get<Digits>();
  if (givens.size() != old.candidates.size()) return refuse("the givens are of another size");
  Record revised = {.puzzle = old, .notation = record.notation};
  const Digits before = old.givens();
  for (int cell = 0; cell < std::ssize(givens); ++cell) {
    if (givens[cell] == before[cell]) continue;
    revised.puzzle.candidates[cell] =
        givens[cell] == 0 ? variant::up_to(old.size) : variant::only(givens[cell]);
  }
  revised.puzzle.rules.clear();
  for (std::size_t i = 0; i < old.rules.size(); ++i) {
    if (std::ranges::count(off, i) == 0) revised.puzzle.rules.push_back(old.rules[i]);
  }
  if (off.empty()) revised.setting = with_givens(record.setting, revised.puzzle);
  return {line_for(revised)};
}

Reply find_fault(const Record& record, const Call& call) {
  return {why_wrong(call.options.at("digits").get<Digits>(), record.puzzle)};
}

Reply diagnose_puzzle(const Record& record, const Call&) {
  const Verdict verdict = *check(record.puzzle);  // With no budget, it does not give up.
  const Diagnosis found = diagnose(verdict, record.puzzle);
  return reply({{"verdict", name(verdict)}, {"reason", found.reason}, {"cells", found.cells}});
}

Reply list_techniques(const Call&) {
  Json names = Json::array();
  for (const Technique technique : logic::players_techniques()) {
    // Last values alone solve only a grid that is nearly full.
    if (technique != Technique::last_value) names.push_back(name(technique));
  }
  return reply(names);
}

const Exports kSite = {
    {"read", read_records},
    {"size", find_size},
    {"backdrop", with_puzzle<describe_backdrop>},
    {"rules", with_puzzle<describe_rules>},
    {"revise", with_puzzle<revise_puzzle>},
    {"fault", with_puzzle<find_fault>},
    {"diagnose", with_puzzle<diagnose_puzzle>},
    {"techniques", list_techniques},
    {"target", [](const Call&) { return reply(vector_target()); }},
};

}  // namespace
}  // namespace nonet::js
