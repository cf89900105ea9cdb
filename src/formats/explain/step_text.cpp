#include <fmt/format.h>

#include <nonet/text.hpp>

#include "formats/explain/views.hpp"

namespace nonet::formats {
namespace {

constexpr std::size_t kWidth = 80;

// Appends lines of `text`: the first after `lead`, and the rest indented as far.
void append_wrapped(std::string& out, std::string lead, std::string_view text) {
  const std::size_t room = kWidth - lead.size();
  while (!text.empty()) {
    const std::size_t end = text.size() <= room ? text.size() : text.rfind(' ', room);
    if (!out.empty()) out += '\n';
    out.append(lead).append(text.substr(0, end));
    text = end < text.size() ? text.substr(end + 1) : "";
    lead.assign(lead.size(), ' ');
  }
}

}  // namespace

std::string step_text(int number, const Step& step) {
  const Description words = describe(step);
  std::string out;
  append_wrapped(
      out, fmt::format("{:>3}. ", number),
      fmt::format("{} ({}): {}.", words.title, to_string(step.difficulty), words.result));
  append_wrapped(out, "     ", words.reason);
  for (const std::string& chain : words.chains) append_wrapped(out, "     - ", chain);
  return out;
}

std::string explanation_text(const Explanation& explanation, const TextStyle& style) {
  if (explanation.steps.empty()) return "The grid is already full.";
  std::string out = style.drawn ? drawing_key(style.colour) + "\n\n" : "";
  Position position = explanation.start;
  int number = 0;
  for (const Step& step : explanation.steps) {
    if (number > 0) out += style.drawn ? "\n\n" : "\n";
    out += step_text(++number, step);
    if (style.drawn) out += "\n\n" + draw_step(position, step, style.colour);
    position.apply(step);
  }
  if (!style.to_the_end) return out;
  return out + (style.drawn ? "\n\nSolved:\n" : "\nSolved:\n") +
         to_string(position.placed, Layout::pretty);
}

}  // namespace nonet::formats
