#include "read/read_game.hpp"

#include <nlohmann/json.hpp>
#include <string>

#include "read/games/progress.hpp"
#include "read/text/symbols.hpp"

namespace nonet::formats {

Parsed<Game> read_game(std::string_view text) {
  using nlohmann::json;
  const auto refuse = [](std::string why) {
    return Parsed<Game>{{}, ParseError{1, 0, std::move(why)}};
  };
  // Braces may also hold the rows of a grid.
  if (!text::trim(text, text::CharSet(" \t\r\n")).starts_with('{') || text.find(':') == text.npos) {
    return parse_game(text);
  }
  // Nothing in a position lies deeper than the cells of a row, and writing a value out recurses.
  const auto shallow = [](int depth, json::parse_event_t, json&) { return depth <= 3; };
  const json object = json::parse(text, shallow, /*allow_exceptions=*/false);
  if (!object.is_object()) return refuse("the position is not valid JSON");
  if (!object.contains("puzzle")) return refuse("the position has no puzzle");

  const auto text_of = [](const json& value) {
    return value.is_string() ? value.get<std::string>() : value.dump();
  };
  Parsed<Game> parsed = read_game(text_of(object["puzzle"]));
  if (parsed.error) return parsed;
  text::Fields fields;
  for (const auto& [name, value] : object.items()) {
    fields.push_back({.name = name, .value = text_of(value), .is_json = !value.is_string()});
  }
  const std::string fault = text::take_progress(fields, parsed.puzzle);
  return fault.empty() ? parsed : refuse(fault);
}

}  // namespace nonet::formats
