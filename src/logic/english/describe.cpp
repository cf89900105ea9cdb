// Steps in English.

#include <algorithm>

#include "logic/english/words.hpp"

namespace nonet {
namespace {

using namespace logic;

// Cells that lose the same digits are named together.
std::string result_of(const Step& step) {
  if (!step.placements.empty()) return statement(step.placements[0], true);
  std::array<DigitSet, kCells> lost{};
  for (const auto [cell, digit] : step.eliminations) lost[cell].insert(digit);
  std::string out;
  for (CellSet left = cells_of(step.eliminations); !left.empty();) {
    const DigitSet digits = lost[left.lowest()];
    CellSet alike;
    for (const int cell : left) {
      if (lost[cell] == digits) alike.insert(cell);
    }
    left -= alike;
    out += say("{} {} not {}{}", {names(alike), alike.several() ? "are" : "is", names(digits, "or"),
                                  left.empty() ? "" : "; "});
  }
  return out;
}

class Reason {
 public:
  explicit Reason(const Step& step)
      : step_(step),
        base_(step.pattern.base),
        cover_(step.pattern.cover),
        extra_(step.pattern.extra) {}

  [[nodiscard]] std::string text() const {
    using enum Technique;
    switch (step_.technique) {
      case last_value: return say("It is the only empty cell of {}.", {base_.houses});
      case hidden_single:
        return say("It is the only place for {} in {}.", {base_.digits, base_.houses});
      case naked_single: return "Every other digit is ruled out of that cell.";
      case direct_pointing:
      case direct_claiming: return locking() + direct();
      case direct_hidden_pair:
      case direct_hidden_triple: return hidden_set() + direct();
      case pointing:
      case claiming: return locking();
      case naked_pair:
      case naked_triple:
      case naked_quad: return naked_set();
      case hidden_pair:
      case hidden_triple:
      case hidden_quad: return hidden_set();
      case x_wing:
      case swordfish:
      case jellyfish: return fish();
      case xy_wing:
      case xyz_wing: return wing();
      case unique_rectangle:
      case unique_loop: return loop();
      case bug: return grave();
      case aligned_pair:
      case aligned_triplet: return aligned_reason(step_);
      case trial: return search();
      default: return step_.pattern.chains.empty() ? "" : chain_reason(step_);
    }
  }

 private:
  [[nodiscard]] std::string locking() const {
    return say("The {} of {} must be in {}, so it is nowhere else in {}.",
               {base_.digits, base_.houses, base_.any_cell, cover_.houses});
  }

  [[nodiscard]] std::string direct() const {
    return say(" That rules {} out of {}, which leaves it one place in {}.",
               {extra_.digits, extra_.cells, extra_.houses});
  }

  [[nodiscard]] std::string naked_set() const {
    return say("Between them {} can hold only {}, so those digits are nowhere else in {}.",
               {base_.cells, base_.digits, base_.houses});
  }

  [[nodiscard]] std::string hidden_set() const {
    return say("In {}, the digits {} fit only in {}, so those cells hold nothing else.",
               {base_.houses, base_.digits, base_.cells});
  }

  [[nodiscard]] std::string fish() const {
    return say("In {}, the digit {} fits only in {}, so it is nowhere else in {}.",
               {base_.houses, base_.digits, cover_.houses, cover_.houses});
  }

  [[nodiscard]] std::string wing() const {
    const bool in_pivot = step_.technique == Technique::xyz_wing;
    const std::string digit = names(digits_of(step_.eliminations));
    return say(
        "{} sees {}. Whichever it is, one of {} is {}, so no cell that sees {} can be {}.",
        {cells_with_digits(step_.pattern.base.candidates),
         cells_with_digits(step_.pattern.cover.candidates), in_pivot ? "the three" : "those two",
         digit, in_pivot ? "all three" : "both", digit});
  }

  [[nodiscard]] std::string loop() const {
    return say("If {} held only {}, those digits could be swapped to give a second solution. So {} "
               "must be {}.",
               {base_.cells, base_.digits, extra_.any_cell, extra_.any_digit}) +
           sequel();
  }

  [[nodiscard]] std::string grave() const {
    std::vector<std::string> denials;
    std::vector<std::string> escapes;
    for (const Candidate extra : step_.pattern.extra.candidates) {
      denials.push_back(statement(extra, false));
      escapes.push_back(statement(extra, true));
    }
    return say("Suppose that {}. Then every empty cell would have two candidates, and every "
               "missing "
               "digit two places in each house, and such a grid never has just one solution. So "
               "{}.",
               {listed(denials), listed(escapes, "or")}) +
           sequel();
  }

  // What follows once one of the extra candidates of a loop or a grave must be true.
  [[nodiscard]] std::string sequel() const {
    if (step_.type == 1) return {};
    if (step_.type == 2) {
      return say(" No cell that sees {} can then be {}.", {extra_.cells, extra_.digits});
    }
    if (step_.type == 4) {
      return say(
          " In {}, the digit {} fits only in those two cells. So one of them is {}, and the "
          "other must take an extra digit of its own.",
          {cover_.houses, cover_.digits, cover_.digits});
    }
    const Pattern& pattern = step_.pattern;
    const DigitSet covered = digits_of(pattern.cover.candidates);
    if (cells_of(pattern.cover.candidates).meets(cells_of(step_.eliminations))) {
      const DigitSet hidden = covered | digits_of(pattern.base.candidates);
      return say(
          " In {}, the digits {} fit only in those two cells and in {}. With one of the two "
          "taken, they need all the other places, so {} must be {}.",
          {cover_.houses, names(hidden), cover_.cells, cover_.cells, names(hidden, "or")});
    }
    return say(
        " Whichever cell that is, it and {} use up {}, so those digits are nowhere else in {}.",
        {cover_.cells, names(covered | digits_of(pattern.extra.candidates)), cover_.houses});
  }

  [[nodiscard]] std::string search() const {
    const DigitSet right = digits_of(step_.placements);
    return say(
        "The techniques run out here, so this is a trial. Putting {} in {} and searching to "
        "the end gives no solution, which leaves {}.",
        {names(digits_of(step_.pattern.base.candidates) - right, "or"), base_.cells, names(right)});
  }

  const Step& step_;
  Named base_;
  Named cover_;
  Named extra_;
};

}  // namespace

Description describe(const Step& step) {
  if (step.words) return *step.words;
  Description description = {std::string(name(step.technique)), result_of(step), {}, {}};
  if (step.technique > Technique::trial) {
    description.reason = players_reason(step);
    if (!step.pattern.chains.empty()) description.chains = {alternating_sentence(step.pattern)};
    return description;
  }
  description.reason = Reason(step).text();
  if (step.type != 0) description.title += ", type " + std::to_string(step.type);
  for (const Chain& chain : step.pattern.chains)
    description.chains.push_back(chain_sentence(chain));
  return description;
}

}  // namespace nonet
