// Files in, and layouts, pictures and sheets out.
#include <nonet/text.hpp>

#include "puzzles.hpp"
#include "read/games/progress.hpp"
#include "read/input_reader.hpp"
#include "write/picture/card.hpp"

namespace nonet::js {
namespace {

Json record_json(const Record& record) {
  Json json = {{"line", record.line}, {"label", record.source}};
  if (record.kind != Kind::puzzle) {
    json["problem"] = record.problem.empty()
                          ? '"' + std::string(placeholder(record.kind)) + "\" is no puzzle"
                          : std::string(record.problem);
  } else if (const auto [game, error] = text::game_of(record); error) {
    json["problem"] = error->message;
  } else {
    json["puzzle"] = line_of(record.puzzle());
    json["givens"] = to_string(*record.grid);
    if (game.entries != Grid()) json["entries"] = to_string(game.entries);
    if (game.marks) json["marks"] = to_string(*game.marks);
  }
  return json;
}

Reply read_records(const Call& call) {
  using Stop = read::InputReader::Stop;
  const std::size_t most = call.whole("most");
  read::InputReader reader(text_source(std::string(call.input)), {.games = true});
  Batch batch;
  Json records = Json::array();
  for (Stop stop = Stop::full; stop == Stop::full && records.size() <= most;) {
    batch.restart("", records.size());
    stop = reader.read(batch, most + 1 - records.size());
    for (std::size_t i = 0; i < batch.size(); ++i) records.push_back(record_json(batch[i]));
  }
  const bool more = records.size() > most;
  while (records.size() > most) records.erase(most);
  Json file = {{"records", std::move(records)}, {"more", more}};
  if (!batch.failure().empty()) file["failure"] = batch.failure();
  return reply(file);
}

Reply write_layout(const Puzzles& puzzles, const Call& call) {
  const auto layout = static_cast<Layout>(call.whole("layout"));
  return reply(layout == Layout::marks ? to_string(puzzles[0])
                                       : to_string(puzzles.grids()[0], layout));
}

std::vector<write::Card> cards_of(const Puzzles& puzzles) {
  std::vector<write::Card> cards;
  for (const Grid& grid : puzzles.grids()) cards.push_back({Variant(Marks(grid))});
  return cards;
}

Reply draw_svg(const Puzzles& puzzles, const Call&) {
  std::string picture;
  write::write_svg(cards_of(puzzles), [&](std::string_view piece) { picture += piece; });
  return reply(picture);
}

Reply draw_sheets(const Puzzles& puzzles, const Call& call) {
  std::vector<write::Card> cards = cards_of(puzzles);
  for (write::Card& card : cards) annotate(card);
  std::string page;
  write::write_sheets(cards, static_cast<int>(call.whole("perPage", write::kDefaultPerPage)),
                      [&](std::string_view piece) { page += piece; });
  return reply(page);
}

const Exports kFormats = {
    {"read", read_records},
    {"write", with_puzzles<write_layout>},
    {"svg", with_puzzles<draw_svg>},
    {"sheets", with_puzzles<draw_sheets>},
};

}  // namespace
}  // namespace nonet::js
