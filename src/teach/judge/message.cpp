#include "teach/judge/message.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "base/characters.hpp"
#include "base/lines.hpp"
#include "grid/houses.hpp"
#include "teach/judge/korean.hpp"

namespace nonet::judge {
namespace {

using Catalogue = std::map<std::string, std::string, std::less<>>;

constexpr std::string_view kKoreanCatalogue =
#include "teach/judge/ko.po.inc"
    ;

// As much of gettext's format as ko.po uses: msgid, msgstr, continued strings, and \".
Catalogue read_catalogue(std::string_view text) {
  Catalogue catalogue;
  std::string english;
  std::string* growing = &english;
  for (std::string_view line : lines_of(text)) {
    if (eat(line, "msgid ")) growing = &(english = "");
    if (eat(line, "msgstr ")) growing = &catalogue[english];
    if (line.starts_with('"')) *growing += replaced(line.substr(1, line.size() - 2), "\\\"", "\"");
  }
  return catalogue;
}

std::string_view in_korean(std::string_view english) {
  static const Catalogue catalogue = read_catalogue(kKoreanCatalogue);
  const auto found = catalogue.find(english);
  return found == catalogue.end() ? english : found->second;
}

// Braces hold an argument's name, or else a pair of particles. An argument is never read again, so
// a learner's own braces stay as they are.
std::string filled(std::string_view wording, std::initializer_list<Argument> arguments, Lang lang) {
  std::string text;
  for (std::size_t open = wording.find('{'); open != wording.npos; open = wording.find('{')) {
    const std::size_t close = wording.find('}', open);
    const std::string_view name = wording.substr(open + 1, close - open - 1);
    text += wording.substr(0, open);
    const auto* argument = std::ranges::find(arguments, name, &Argument::name);
    text += argument != arguments.end() ? argument->value.in(lang) : particle_after(text, name);
    wording.remove_prefix(close + 1);
  }
  return text.append(wording);
}

}  // namespace

Lang lang_of(std::string_view locale) {
  return locale.substr(0, locale.find_first_of("_-.")) == "ko" ? Lang::ko : Lang::en;
}

Message operator+(const Message& first, const Message& second) {
  if (first.empty()) return second;
  if (second.empty()) return first;
  return {first.en + ' ' + second.en, first.ko + ' ' + second.ko};
}

Argument::Argument(std::string_view key, double number)
    : Argument(key, fmt::format("{:g}", number)) {}

Message Wording::with(std::initializer_list<Argument> arguments) const {
  return {filled(english, arguments, Lang::en), filled(in_korean(english), arguments, Lang::ko)};
}

Message cell_message(int cell) {
  return "r{row}c{column}"_msg.with({{"row", row_of(cell) + 1}, {"column", column_of(cell) + 1}});
}

Message house_message(int house) {
  constexpr std::array kKinds = {"row {number}"_msg, "column {number}"_msg, "box {number}"_msg};
  return kKinds[house / 9].with({{"number", house % 9 + 1}});
}

}  // namespace nonet::judge
