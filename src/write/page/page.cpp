#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <variant>

#include "write/page/backdrop_json.hpp"
#include "write/steps/json.hpp"
#include "write/steps/views.hpp"
#include "write/table.hpp"

namespace nonet::write {
namespace {

// The build wraps each of these files as a string literal.
constexpr std::string_view kHtml =
#include "write/page/page.html.inc"
    ;
// clang-format off: sorting these would change the text.
constexpr std::string_view kStyles =
#include "write/page/palette.css.inc"
#include "write/page/board.css.inc"
#include "write/page/walk.css.inc"
#include "write/page/page.css.inc"
    ;
// Each module comes after those that it imports.
constexpr std::string_view kModules =
#include "write/page/position.js.inc"
#include "write/page/board.js.inc"
#include "write/page/key.js.inc"
#include "write/page/walk.js.inc"
#include "write/page/page.js.inc"
    ;
// clang-format on

// Joined into one, the modules share their names, and have no files to import.
std::string without_imports(std::string modules) {
  for (std::size_t at = 0; (at = modules.find("\nimport ", at)) != std::string::npos;) {
    modules.erase(at, modules.find(';', at) + 1 - at);
  }
  return modules;
}

std::string entry(const std::array<Value, 8>& values) {
  constexpr std::array<std::string_view, 8> kNames = {"label", "status", "backdrop", "givens",
                                                      "marks", "steps",  "reason",   "cells"};
  std::string json;
  append_json_row(json, kNames, values);
  std::string out = R"(<script type="application/json" class="puzzle">)";
  // A label comes from the input, and must not be able to end the element.
  for (const char c : json) c == '<' ? out += "\\u003c" : out += c;
  return out + "</script>\n";
}

}  // namespace

std::string page_start() {
  constexpr std::string_view kGap = "/* styles */";
  return std::string(kHtml).replace(kHtml.find(kGap), kGap.size(), kStyles);
}

std::string page_entry(const Story& story, std::string_view label) {
  const std::string steps = to_json(story, Audience::board);
  const std::string backdrop = write::backdrop_json(story.names.book.puzzle, story.names.symbols);
  return entry({label,
                std::string_view("ok"),
                JsonText{backdrop},
                Cells{story.start.placed},
                Pencil{story.start.candidates},
                JsonText{steps},
                {},
                {}});
}

std::string page_entry(std::string_view status, std::string_view reason, const Variant& puzzle,
                       const std::vector<int>& cells, std::string_view label,
                       std::span<const std::string> symbols) {
  if (puzzle.size == 0) return page_entry(status, reason, Variant(), {}, label);
  const std::string backdrop = write::backdrop_json(puzzle, symbols);
  const std::string givens = to_line(puzzle.givens());
  const std::string at_fault = fmt::format("[{}]", fmt::join(cells, ","));
  return entry({label,
                status,
                JsonText{backdrop},
                std::string_view(givens),
                {},
                JsonText{"[]"},
                optional_text(reason),
                JsonText{at_fault}});
}

std::string page_end() {
  return "<script type=\"module\">\n" + without_imports(std::string(kModules)) + "</script>\n";
}

}  // namespace nonet::write
