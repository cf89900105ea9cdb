#include <array>
#include <variant>

#include "formats/explain/views.hpp"
#include "formats/logic_json.hpp"
#include "formats/table.hpp"

namespace nonet::formats {
namespace {

// The build wraps each of these files as a string literal.
constexpr std::string_view kHtml =
#include "formats/explain/page.html.inc"
    ;
constexpr std::string_view kStyle =
#include "formats/explain/page.css.inc"
    ;
constexpr std::string_view kBoardScript =
#include "formats/explain/board.js.inc"
    ;
constexpr std::string_view kPageScript =
#include "formats/explain/page.js.inc"
    ;

std::string entry(const std::array<Value, 5>& values) {
  constexpr std::array<std::string_view, 5> kNames = {"label", "status", "givens", "marks",
                                                      "steps"};
  std::string json;
  append_json_row(json, kNames, values);
  std::string out = R"(<script type="application/json" class="puzzle">)";
  // A label comes from the input, and must not be able to end the element.
  for (const char c : json) c == '<' ? out += "\\u003c" : out += c;
  return out + "</script>\n";
}

}  // namespace

std::string page_start() {
  constexpr std::string_view kGap = "/* page.css */";
  return std::string(kHtml).replace(kHtml.find(kGap), kGap.size(), kStyle);
}

std::string page_entry(const Explanation& explanation, std::string_view label) {
  const std::string steps = to_json(explanation.steps);
  return entry({label, std::string_view("ok"), &explanation.start.placed,
                &explanation.start.candidates, Json{steps}});
}

std::string page_entry(std::string_view status, const Grid& givens, std::string_view label) {
  return entry({label, status, &givens, {}, Json{"[]"}});
}

std::string page_end() {
  return std::string("<script>\n").append(kBoardScript).append(kPageScript).append("</script>\n");
}

}  // namespace nonet::formats
