#include <fmt/format.h>

#include <utility>

#include <nonet/text.hpp>

#include "logic/english/words.hpp"
#include "write/steps/views.hpp"
#include "write/text/grid.hpp"

namespace nonet::write {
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

// A chain breaks off where a link first needs a proof, which is set in under it.
void append_chains(std::string& out, const std::string& margin, const Step& step) {
  int shown = 0;
  for (const Chain& chain : step.pattern.chains) {
    const std::vector<std::string> clauses = logic::chain_clauses(chain);
    std::string bullet = "- ";
    std::string text;
    for (std::size_t i = 0; i < chain.size(); ++i) {
      text += text.empty() ? clauses[i].substr(clauses[i].find_first_not_of(",; ")) : clauses[i];
      if (chain[i].proof != shown) continue;
      append_wrapped(out, margin + std::exchange(bullet, "  "), std::exchange(text, {}));
      const Step& proof = step.proofs[shown++];
      const Description words = describe(proof);
      append_wrapped(
          out, margin + "      ",
          fmt::format("Proof {}. {}: {}. {}", shown, words.title, words.result, words.reason));
      append_chains(out, margin + "      ", proof);
    }
    append_wrapped(out, margin + bullet, text);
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
  if (step.proofs.empty()) {
    for (const std::string& chain : words.chains) append_wrapped(out, "     - ", chain);
  } else {
    append_chains(out, "     ", step);
  }
  return out;
}

std::string explanation_text(const Story& story, const TextStyle& style) {
  if (story.steps.empty()) return "The grid is already full.";
  std::string out = style.drawn ? drawing_key(style.colour) + "\n\n" : "";
  VariantPosition position = story.start;
  int number = 0;
  for (const Step& step : story.steps) {
    if (number > 0) out += style.drawn ? "\n\n" : "\n";
    out += step_text(++number, step);
    if (style.drawn) out += "\n\n" + draw_step(position, step, story.names, style.colour);
    position.apply(step, story.names.book);
  }
  if (!style.solution) return out;
  out += style.drawn ? "\n\nSolved:\n" : "\nSolved:\n";
  Notation notation = *style.solution;
  notation.layout = Layout::pretty;
  append_grid(out, position.placed, notation, {&story.names.book.puzzle});
  return out;
}

}  // namespace nonet::write
