#include "stream/jobs/variant_answer.hpp"

#include "base/lines.hpp"
#include "read/formats/fpuzzles_link.hpp"
#include "read/texts.hpp"
#include "stream/session.hpp"
#include "variant/diagnosis.hpp"
#include "variant/geometry.hpp"
#include "variant/rules/rules.hpp"
#include "write/picture/card.hpp"

namespace nonet::stream {

using formats::Posed;

VariantAnswer::VariantAnswer(const Record& asked, Report& to)
    : record(asked),
      report(to),
      puzzle(asked.variant->puzzle),
      budget{to.session().settings().budget, std::bind_front(&VariantAnswer::watch, this)},
      posed_(*asked.variant) {}

VariantAnswer::~VariantAnswer() { report.tally("guesses", guesses_); }

bool VariantAnswer::watch(std::uint64_t guesses) {
  // Below this, the bar goes on counting puzzles.
  constexpr std::uint64_t kWorthShowing = 20'000;
  guesses_ = guesses;
  if (guesses >= kWorthShowing) {
    const auto most = static_cast<double>(budget.guesses);
    report.session().progress().update(guesses, "guesses at line " + std::to_string(record.line),
                                       most == 0 ? -1 : static_cast<double>(guesses) / most);
  }
  return true;
}

bool VariantAnswer::write_rich(formats::Findings findings) const {
  const Format format = report.format();
  if (format == Format::svg || format == Format::html) {
    write::Card card = {.puzzle = puzzle};
    for (int digit = 1; digit <= puzzle.size; ++digit) {
      const auto alphabet = posed_.notation.alphabet;
      card.symbols.push_back(alphabet == variant::Alphabet::numbers
                                 ? std::to_string(digit)
                                 : std::string(1, variant::symbols_of(alphabet)[digit - 1]));
    }
    if (findings.solution != nullptr) card.found = write::as_found(*findings.solution);
    if (findings.possible != nullptr) card.found = *findings.possible;
    if (format == Format::html) write::annotate(card, budget);
    report.card(std::move(card));
  } else if (format == Format::fpuzzles || format == Format::link) {
    const std::string json = formats::write_fpuzzles(posed_, findings);
    report.line(format == Format::link ? formats::pack_link(json) : json);
  } else {
    return false;
  }
  return true;
}

void VariantAnswer::write_text(std::string_view text) const {
  if (report.tabular()) return report.row(record, "ok", {formats::optional_text(text)});
  report.session().is_block(record.layout) ? report.block(text) : report.line(text);
}

void VariantAnswer::write_puzzle(bool rules_known) const {
  if (write_rich({})) return;
  if (report.tabular()) return write_text(to_line(posed_.answer));
  const auto layout = layout_of(report.format());
  if (!layout && posed_.form >= Posed::Form::fpuzzles) {
    const std::string json = formats::write_fpuzzles(posed_);
    return report.line(posed_.form == Posed::Form::link ? formats::pack_link(json) : json);
  }
  const bool labelled =
      posed_.form == Posed::Form::labelled && layout.value_or(Layout::line) == Layout::line;
  if (!(labelled || variant::has_usual_boxes(puzzle)) || !(rules_known || puzzle.rules.empty())) {
    return report.refuse(record, "this layout would lose the rules (" +
                                     variant::rule_names(puzzle) + "); use --to fpuzzles or link");
  }
  if (!posed_.passed_over.empty()) {
    report.complain(record, "this layout leaves out " + posed_.passed_over);
  }
  if (!variant::has_pencil_marks(puzzle)) {
    const std::string labels = labelled ? ' ' + variant::write_labels(puzzle) : "";
    return write_text(formats::grid_text(posed_, puzzle.givens(), layout) + labels);
  }
  if (labelled || layout.value_or(Layout::marks) != Layout::marks) {
    return report.refuse(record, "this layout would lose the pencil marks; use --to fpuzzles");
  }
  write_text(variant::write_marks(puzzle.candidates, puzzle.size, posed_.notation));
}

void VariantAnswer::write_solution(const Variant::Digits& solution) const {
  if (write_rich({.solution = &solution})) return;
  write_text(report.tabular() ? to_line(solution)
                              : formats::grid_text(posed_, solution, layout_of(report.format())));
}

void VariantAnswer::write_possible(const Variant::Candidates& possible) const {
  if (write_rich({.possible = &possible})) return;
  write_text(variant::write_marks(possible, puzzle.size,
                                  report.tabular() ? variant::Notation() : posed_.notation));
}

void VariantAnswer::write_no_solution() const {
  const std::string clash = variant::describe_clash(puzzle);
  report.complain(record, clash.empty() ? "the puzzle has no solution" : clash);
  report.word(record, text::placeholder(Kind::no_solution), clash);
  report.raise(Status::unmet);
  mention_passed_over();
}

void VariantAnswer::write_gave_up() const {
  const std::string reason = budget.guesses == 0
                                 ? "gave up: no regions suit these rules"
                                 : "gave up after " + formats::with_commas(budget.guesses) +
                                       " guesses; --budget allows more";
  report.word(record, text::placeholder(Kind::gave_up), reason);
  report.complain(record, reason);
  report.raise(Status::unmet);
}

void VariantAnswer::mention_passed_over() const {
  if (!posed_.passed_over.empty()) report.complain(record, formats::passed_over_note(posed_));
}

}  // namespace nonet::stream
