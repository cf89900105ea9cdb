// An explanation for people: as text, as text with drawings, and as a web page.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <nonet/explain.hpp>
#include <nonet/hint.hpp>
#include <nonet/variant.hpp>

#include "write/steps/legend.hpp"

namespace nonet::write {

// A numbered step, wrapped to 80 columns, with no newline at the end.
std::string step_text(int number, const Step& step);

// The steps as text, with drawings if `drawn`, and last the solution if it has a notation.
struct TextStyle {
  bool drawn = false;
  bool colour = false;
  std::optional<Notation> solution = {};
};
std::string explanation_text(const Story& story, const TextStyle& style);

// The candidates before a step, with its pattern and its result marked by colours or by signs.
std::string draw_step(const VariantPosition& position, const Step& step, const Names& names,
                      bool colour);
std::string drawing_key(bool colour);
// The same with a player's mistakes marked, under a key of its own.
std::string draw_mistakes(VariantPosition position, std::span<const Mistake> mistakes,
                          const Names& names, bool colour);

// A page is its start, an entry for each record, and its end.
std::string page_start();
std::string page_entry(const Story& story, std::string_view label);
// For a record with no steps. `cells` are those at fault, and `symbols` are as in a `Card`. A
// record that is no puzzle has `Variant(0)`, and is shown as an empty grid.
std::string page_entry(std::string_view status, std::string_view reason, const Variant& puzzle,
                       const std::vector<int>& cells, std::string_view label,
                       std::span<const std::string> symbols = {});
std::string page_end();

}  // namespace nonet::write
