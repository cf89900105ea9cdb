#include "variant/reason/words/narrate.hpp"

#include <algorithm>

#include "logic/english/words.hpp"
#include "variant/reason/narrower.hpp"
#include "variant/reason/patterns.hpp"

namespace nonet::reason {
namespace {

using logic::say;

class Reason {
 public:
  Reason(const Step& step, const VariantPosition& position, const Names& names)
      : step_(step), base_(step.pattern.base), position_(position), names_(names) {}

  [[nodiscard]] std::string text() const {
    using enum Technique;
    const std::string digits = names_.digits(digits_of(base_.candidates), "and");
    const std::string houses = names_.houses(base_.houses);
    const std::string across = names_.houses(step_.pattern.cover.houses);
    const std::string cells = names_.cells(cells_of(base_.candidates));
    const std::string any_cell = names_.cells(cells_of(base_.candidates), "or");
    if (!step_.facts.empty()) return by_fact(step_.facts[0]);
    switch (step_.technique) {
      case last_value: return say("It is the only empty cell of {}.", {houses});
      case hidden_single: return say("It is the only place for {} in {}.", {digits, houses});
      case naked_single: return "Every other digit is ruled out of that cell.";
      case pointing:
      case claiming:
        return say("The {} of {} must be in {}, so it is nowhere else in {}.",
                   {digits, houses, any_cell, across});
      case common_peer:
        return say("The {} of {} must be in {}, so no cell that sees them all can be {}.",
                   {digits, houses, any_cell, digits});
      case x_wing:
      case swordfish:
      case jellyfish:
        return say("In {}, the digit {} fits only in {}, so it is nowhere else in {}.",
                   {houses, digits, across, across});
      case xy_wing:
      case xyz_wing: return wing();
      case stale_marks: return say("The {} in {} rules those marks out.", {digits, cells});
      case trial: return search();
      default: break;
    }
    if (is_naked_set(step_)) {
      return say("Between them {} can hold only {}, so those digits are nowhere else in {}.",
                 {cells, digits, houses});
    }
    return say("In {}, the digits {} fit only in {}, so those cells hold nothing else.",
               {houses, digits, cells});
  }

 private:
  [[nodiscard]] std::string wing() const {
    const bool in_pivot = step_.technique == Technique::xyz_wing;
    const std::string digit = names_.digits(digits_of(step_.eliminations));
    return say(
        "{} sees {}. Whichever it is, one of {} is {}, so no cell that sees {} can be {}.",
        {names_.cells_with_digits(base_.candidates),
         names_.cells_with_digits(step_.pattern.cover.candidates),
         in_pivot ? "the three" : "those two", digit, in_pivot ? "all three" : "both", digit});
  }

  [[nodiscard]] std::string search() const {
    const Mask right = digits_of(step_.placements);
    return say(
        "The techniques run out here, so this is a trial. Putting {} in {} and searching to the "
        "end gives no solution, which leaves {}.",
        {names_.digits(digits_of(base_.candidates) & ~right), names_.cell(step_.placements[0].cell),
         names_.digits(right)});
  }

  [[nodiscard]] std::string by_fact(const Fact& fact) const {
    const Part& extra = step_.pattern.extra;
    const std::string digit = names_.digits(digits_of(extra.candidates));
    const std::string places = names_.cells(cells_of(extra.candidates), "or");
    std::string text;
    if (step_.technique == Technique::confined_digit) {
      text = say("The {} of {} must be in {}. ", {digit, names_.houses(extra.houses), places});
    }
    if (fact.total) {
      text += sum_reason(step_, position_, names_);
    } else {
      text += fact.rules.empty() ? leftovers_reason(step_, position_.candidates, names_)
                                 : by_clue(fact);
    }
    if (step_.technique != Technique::required_digit) return text;
    const bool alone = extra.candidates.size() == 1;
    return text + say(" That cannot be done without {} in {}, so no cell that sees {} can be {}.",
                      {digit, places, alone ? "it" : "them all", digit});
  }

  [[nodiscard]] std::string shown(const Cells& cells) const {
    std::vector<Candidate> candidates;
    for (const int cell : cells) {
      for (const int bit : bits_of(position_.candidates[cell]))
        candidates.push_back({cell, bit + 1});
    }
    return names_.cells_with_digits(candidates);
  }

  // The clue's other cells, less those that might hold any digit without changing the result.
  [[nodiscard]] Cells cells_that_matter(const Statement& clue) const {
    const Cells& cells = clue.fact.cells;
    const Mask any = up_to(names_.book.size);
    const std::vector<Candidate> lost = lost_by(step_, position_.candidates);
    Candidates grid = position_.candidates;
    Narrower narrower(names_.book);
    const auto is_gone = [&](Candidate own) {
      const auto place = std::ranges::find(cells, own.cell) - cells.begin();
      return (narrower.left[place] & only(own.digit)) == 0;
    };
    Cells needed;
    for (const int cell : cells) {
      if (grid[cell] == any || std::ranges::count(lost, cell, &Candidate::cell) > 0) continue;
      grid[cell] = any;
      if (narrower.narrow(clue, grid) && std::ranges::all_of(lost, is_gone)) continue;
      grid[cell] = position_.candidates[cell];
      needed.push_back(cell);
    }
    return needed;
  }

  // The cells that the step changes, each with what it is left.
  [[nodiscard]] std::vector<Candidate> outcome() const {
    std::vector<Candidate> left = step_.placements;
    for (const int cell : cells_of(step_.eliminations)) {
      for (const int bit : bits_of(position_.candidates[cell])) {
        const Candidate own = {cell, bit + 1};
        if (std::ranges::count(step_.eliminations, own) == 0) left.push_back(own);
      }
    }
    return left;
  }

  [[nodiscard]] std::string by_clue(const Fact& fact) const {
    const std::string law = names_.law(fact.rules[0]);
    const std::string clue = names_.clue(fact.rules[0]);
    const Statement& statement = *std::ranges::find(names_.book.clues, fact, &Statement::fact);
    const std::string cases = line_cases(statement, position_.candidates, names_);
    std::string start = say("Look at {}.{}{}{}", {clue, law.empty() ? "" : " ", law, cases});
    // A clue that spans more than a house is read from the board.
    const bool is_listed = cases.empty() && std::ssize(fact.cells) <= names_.book.size;
    if (step_.technique == Technique::required_digit) {
      return is_listed ? say("{} It has {}.", {start, shown(fact.cells)}) : start;
    }
    const std::vector<Candidate> left = outcome();
    if (!cases.empty() && cells_of(left).size() > 1) return start;
    const std::string others = is_listed ? shown(cells_that_matter(statement)) : "";
    return say("{} {} leaves {}.", {start, others.empty() ? "That" : say("With {}, that", {others}),
                                    names_.cells_with_digits(left)});
  }

  const Step& step_;
  const Part& base_;
  const VariantPosition& position_;
  const Names& names_;
};

// The houses behind a fact, and the candidates of its empty cells.
void show_fact(Step& step, const VariantPosition& position) {
  const Fact& fact = step.facts[0];
  const auto middle = fact.houses.begin() + std::ssize(fact.houses) / (fact.total ? 1 : 2);
  step.pattern.base = {{}, {fact.houses.begin(), middle}};
  step.pattern.cover = {{}, {middle, fact.houses.end()}};
  for (std::size_t i = 0; i < fact.cells.size(); ++i) {
    if (position.placed[fact.cells[i]] != 0) continue;
    Part& part =
        !fact.weights.empty() && fact.weights[i] < 0 ? step.pattern.cover : step.pattern.base;
    for (const int bit : bits_of(position.candidates[fact.cells[i]])) {
      part.candidates.push_back({fact.cells[i], bit + 1});
    }
  }
}

}  // namespace

std::vector<Candidate> lost_by(const Step& step, const Candidates& grid) {
  std::vector<Candidate> lost = step.eliminations;
  for (const auto [cell, digit] : step.placements) {
    for (const int bit : bits_of(grid[cell] & ~only(digit))) lost.push_back({cell, bit + 1});
  }
  return lost;
}

void narrate(std::span<Step> steps, VariantPosition position, const Names& names) {
  for (Step& step : steps) {
    std::ranges::sort(step.eliminations);
    Description words = {
        std::string(name(step.technique)), names.denial(step.eliminations), {}, {}};
    for (const auto [cell, digit] : step.placements) {
      words.result = say("{} is {}", {names.cell(cell), names.digit(digit)});
    }
    if (step.pattern.chains.empty()) {
      if (!step.facts.empty()) show_fact(step, position);
      words.reason = Reason(step, position, names).text();
    } else {
      describe_chain(step, names, words);
    }
    step.words = std::move(words);
    position.apply(step, names.book);
  }
}

}  // namespace nonet::reason
