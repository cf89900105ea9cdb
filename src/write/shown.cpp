#include "write/shown.hpp"

#include "variant/geometry.hpp"
#include "variant/rules/rules.hpp"
#include "write/fpuzzles.hpp"
#include "write/iss/text.hpp"
#include "write/text/grid.hpp"

namespace nonet::write {
namespace {

// That of the question, in the layout that is asked for.
Notation notation_for(Notation notation, Format format) {
  const auto layout = layout_of(format);
  if (!layout) return notation;
  const bool spaced = layout == Layout::grid || layout == Layout::pretty;
  if (notation.alphabet == Alphabet::numbers && !spaced) notation.alphabet = Alphabet::usual;
  notation.layout = *layout;
  return notation;
}

Loss refusal(const std::string& lost, std::string_view formats) {
  return {"this layout would lose the " + lost + "; use --to " + std::string(formats), true};
}

// The formats that can hold a puzzle's rules.
std::string_view formats_for(const Variant& puzzle) {
  return fits_fpuzzles(puzzle) ? "fpuzzles or link" : "iss";
}

Loss leaving_out(const std::string& unread) {
  return {unread.empty() ? "" : "this layout leaves out " + unread};
}

Loss append_with_rules(std::string& out, const Record& record, Format format,
                       const Document& document, Findings findings = {}) {
  Variant puzzle = record.puzzle;
  if (format == Format::iss) {
    puzzle = variant::filled(puzzle, {findings.solution.begin(), findings.solution.end()});
    if (!findings.possible.empty())
      puzzle.candidates.assign(findings.possible.begin(), findings.possible.end());
    out += iss_text_of(puzzle);
    return leaving_out(record.setting.passed_over);
  }
  if (format == Format::sudokupad) {
    if (!fits_words(puzzle.rules)) return refusal("rules (nfa), which no words can state", "iss");
    if (!findings.possible.empty()) return refusal("pencil marks", formats_for(puzzle));
    out += sudokupad_link_to(record, {document.wishes.budget});
    return leaving_out(record.setting.drawings);
  }
  std::erase_if(puzzle.rules, [&](const Rule& rule) { return fits_fpuzzles(rule, puzzle.size); });
  puzzle.regions = Variant(puzzle.size).regions;  // So that only what would be lost is named.
  if (!puzzle.rules.empty()) return refusal("rules (" + variant::rule_names(puzzle) + ")", "iss");
  out += format == Format::link ? link_to(record, findings) : fpuzzles_of(record, findings);
  return leaving_out(record.setting.drawings);
}

Loss append_puzzle(std::string& out, const Record& record, const Document& document) {
  using enum Notation::Form;
  const Variant& puzzle = record.puzzle;
  Format format = document.wishes.format;
  if (format == Format::automatic && record.notation.form >= fpuzzles) {
    format = record.notation.form == link ? Format::link : Format::fpuzzles;
    if (record.notation.form == iss || !fits_fpuzzles(puzzle)) format = Format::iss;
  }
  if (holds_rules(format)) return append_with_rules(out, record, format, document);
  const Notation notation = notation_for(record.notation, format);
  const bool with_labels = notation.form == labelled && notation.layout == Layout::line;
  const bool loses_regions = !with_labels && !variant::has_usual_boxes(puzzle);
  const bool implies_rules = document.form.implies_rules && notation.form <= labelled;
  if (loses_regions || (!puzzle.rules.empty() && !implies_rules)) {
    return refusal("rules (" + variant::rule_names(puzzle) + ")", formats_for(puzzle));
  }
  if (!has_pencil_marks(puzzle)) {
    append_grid(out, puzzle.givens(), notation);
    if (with_labels) append_labels(out += ' ', puzzle);
  } else if (with_labels || (format != Format::automatic && format != Format::marks)) {
    return refusal("pencil marks", "marks, json or csv");
  } else {
    append_marks(out, puzzle.candidates, notation);
  }
  return leaving_out(record.setting.passed_over);
}

Record with_givens(const Record& record, std::span<const std::uint8_t> digits) {
  const Variant empty(record.puzzle.size);
  return with_candidates(record, variant::filled(empty, {digits.begin(), digits.end()}).candidates);
}

}  // namespace

Record with_candidates(const Record& record, Candidates candidates) {
  if (candidates == record.puzzle.candidates) return record;
  Record changed = {.line = record.line, .puzzle = record.puzzle, .notation = record.notation};
  changed.puzzle.candidates = std::move(candidates);
  return changed;
}

Loss append_shown(std::string& out, const Item& item, const Value& shown,
                  const Document& document) {
  const Format format = document.wishes.format;
  if (const auto* record = std::get_if<const Record*>(&shown)) {
    return append_puzzle(out, **record, document);
  }
  if (const auto* heat = std::get_if<Heat>(&shown)) {
    out += heat_text(heat->counts, document.colour);
    return {};
  }
  const Notation notation =
      notation_for(item.is_brief() ? Notation{item.layout()} : item.record().notation, format);
  if (const auto* pencil = std::get_if<Pencil>(&shown)) {
    if (holds_rules(format)) {
      return append_with_rules(out, item.record(), format, document,
                               {.possible = pencil->candidates});
    }
    if (format == Format::automatic || format == Format::marks) {
      append_marks(out, pencil->candidates, notation);
    } else if (format == Format::pretty) {
      append_framed_marks(out, pencil->candidates, notation, item.record().puzzle, document.colour);
    } else {
      return refusal("pencil marks", "marks, json or csv");
    }
    return {};
  }
  const auto digits = std::get<Cells>(shown).digits;
  if (!document.form.fills_cells && (holds_rules(format) || !item.is_brief())) {
    return append_puzzle(out, with_givens(item.record(), digits), document);
  }
  if (holds_rules(format)) {
    return append_with_rules(out, item.record(), format, document, {.solution = digits});
  }
  const bool framed = format == Format::pretty && document.form.fills_cells;
  append_grid(out, digits, notation, {framed ? &item.record().puzzle : nullptr, document.colour});
  return {};
}

Card card_of(const Record& record, const Value& shown, const Form& form) {
  Card card = {record.puzzle};
  if (const auto* other = std::get_if<const Record*>(&shown)) {
    card.puzzle = (*other)->puzzle;
  } else if (const auto* heat = std::get_if<Heat>(&shown)) {
    card.heat.assign(heat->counts.begin(), heat->counts.end());
  } else if (const auto* pencil = std::get_if<Pencil>(&shown)) {
    card.found.assign(pencil->candidates.begin(), pencil->candidates.end());
  } else if (form.fills_cells) {
    card.found = as_found(std::get<Cells>(shown).digits);
  } else {
    card.puzzle = with_givens(record, std::get<Cells>(shown).digits).puzzle;
  }
  for (int digit = 1; digit <= card.puzzle.size && !record.notation.has_usual_symbols(); ++digit) {
    card.symbols.push_back(symbol_for(digit, record.notation));
  }
  return card;
}

}  // namespace nonet::write
