// The players' techniques in English.

#include "logic/english/words.hpp"

namespace nonet::logic {
namespace {

// The cells of a part that have a digit.
CellSet cells_having(int digit, const Part& part) {
  return CandidateSet(part.candidates).cells_with(digit);
}

class PlayersReason {
 public:
  explicit PlayersReason(const Step& step)
      : step_(step),
        pattern_(step.pattern),
        base_(step.pattern.base),
        cover_(step.pattern.cover),
        extra_(step.pattern.extra),
        doomed_(Part{step.eliminations}) {}

  [[nodiscard]] std::string text() const {
    using enum Technique;
    switch (step_.technique) {
      case stale_marks: return tidying();
      case remote_pair: return remote();
      case skyscraper:
      case two_string_kite: return turbot();
      case empty_rectangle: return arms();
      case w_wing: return wings();
      case hidden_rectangle: return rectangle();
      case simple_colouring: return colouring();
      case sue_de_coq: return two_arms();
      case als_xz: return almost_locked();
      default: return pattern_.chains.empty() ? fins() : alternation();
    }
  }

 private:
  [[nodiscard]] std::string tidying() const {
    const bool several = pattern_.base.candidates.size() > 1;
    return say("{} already {} {}, so no cell that sees {} can be {}.",
               {base_.cells, several ? "hold" : "holds", base_.digits,
                several ? "one of them" : "it", base_.digits});
  }

  [[nodiscard]] std::string remote() const {
    return say(
        "These cells hold only {}, and those that see each other must differ. So one digit is in "
        "{}, and the other is in {}. A cell that sees one of each can be neither.",
        {base_.any_digit, base_.cells, cover_.cells});
  }

  // "The 5 of row 2 is in r2c3 or r2c7, and that of row 6 is in r6c3 or r6c8".
  [[nodiscard]] std::string two_houses() const {
    const CellSet cells = cells_of(pattern_.base.candidates);
    const std::vector<int>& houses = pattern_.base.houses;
    return say("The {} of {} is in {}, and that of {} is in {}",
               {base_.digits, house_name(houses[0]), names(cells & kCellsIn[houses[0]], "or"),
                house_name(houses[1]), names(cells & kCellsIn[houses[1]], "or")});
  }

  [[nodiscard]] std::string turbot() const {
    const CellSet joined = cells_of(pattern_.base.candidates) - cells_of(pattern_.extra.candidates);
    return say(
        "{}. {} share {}, so they are not both {}. Then {} is {}, and no cell that sees both can "
        "be.",
        {two_houses(), names(joined), cover_.houses, base_.digits, extra_.any_cell, base_.digits});
  }

  [[nodiscard]] std::string arms() const {
    const int line = pattern_.base.houses[0];
    const CellSet near =
        (cells_of(pattern_.base.candidates) & kCellsIn[line]) - cells_of(pattern_.extra.candidates);
    const std::string other_arm = house_name(pattern_.cover.houses[line / 9]);
    const std::string box = house_name(pattern_.base.houses[1]);
    return say(
        "In {}, the digit {} fits only in {}. The {} of {} is in {} or {}, and if it is in {}, "
        "then {} has its {} in {}. Either way, {} cannot be {}.",
        {box, base_.digits, cover_.houses, base_.digits, house_name(line), extra_.cells,
         names(near), names(near), box, base_.digits, other_arm, doomed_.cells, base_.digits});
  }

  [[nodiscard]] std::string wings() const {
    return say(
        "{} hold only {}. The {} of {} is in {}, and each of those sees one of the two, so they "
        "are not both {}. Then one of them is {}, and no cell that sees both can be.",
        {base_.cells, base_.any_digit, cover_.digits, cover_.houses, cover_.any_cell, cover_.digits,
         doomed_.digits});
  }

  [[nodiscard]] std::string rectangle() const {
    const CellSet sides = cells_of(pattern_.cover.candidates) - cells_of(step_.eliminations);
    return say(
        "In {}, the digit {} fits only in {}. If {} were {}, then {} would be {}, and {} would be "
        "{}. Those four could be swapped to give a second solution.",
        {cover_.houses, cover_.digits, cover_.cells, doomed_.cells, doomed_.digits, names(sides),
         cover_.digits, cells_with_digits(pattern_.extra.candidates), doomed_.digits});
  }

  [[nodiscard]] std::string fins() const {
    const bool several = pattern_.extra.candidates.size() > 1;
    return say(
        "In {}, the digit {} fits only in {}, but for the {} {}. Either {} is {}, or the fish is "
        "whole and clears the rest of {}. So no other cell there that sees {} can be {}.",
        {base_.houses, base_.digits, cover_.houses, several ? "fins" : "fin", extra_.cells,
         several ? "a fin" : "the fin", base_.digits, cover_.houses,
         several ? "every fin" : "the fin", base_.digits});
  }

  [[nodiscard]] std::string colouring() const {
    std::string out =
        say("Where {} has two places in a house, exactly one of them is right. So either {} {} {}, "
            "or else {} {}.",
            {base_.digits, base_.cells, pattern_.base.candidates.size() > 1 ? "are" : "is",
             base_.digits, cover_.cells, pattern_.cover.candidates.size() > 1 ? "are" : "is"});
    for (const Part* colour : {&pattern_.base, &pattern_.cover}) {
      for (const CellSet house : kCellsIn) {
        const CellSet alike = house & cells_of(colour->candidates);
        if (alike.several())
          return out + say(" But {} see each other, so their colour is wrong.", {names(alike)});
      }
    }
    return out + say(" No cell that sees one of each colour can be {}.", {base_.digits});
  }

  [[nodiscard]] std::string two_arms() const {
    const DigitSet in_line = digits_of(pattern_.cover.candidates);
    const DigitSet in_box = digits_of(pattern_.extra.candidates);
    const DigitSet all = digits_of(pattern_.base.candidates) | in_line | in_box;
    const std::string line = house_name(pattern_.base.houses[0]);
    const std::string box = house_name(pattern_.base.houses[1]);
    return say(
        "{} lie in both {}. With {} in {}, and {} in {}, they are {} cells for the {} digits {}, "
        "and no digit can come twice. So each comes once: {} in {}, and {} in {}.",
        {cells_with_digits(pattern_.base.candidates), base_.houses,
         cells_with_digits(pattern_.cover.candidates), line,
         cells_with_digits(pattern_.extra.candidates), box, std::to_string(all.size()),
         std::to_string(all.size()), names(all), names(all - in_box), line, names(all - in_line),
         box});
  }

  [[nodiscard]] std::string almost_locked() const {
    const auto set = [](const Part& part) {
      return say("{} ({})",
                 {names(cells_of(part.candidates)), names(digits_of(part.candidates), "or")});
    };
    std::string out =
        say("Two sets each have one more digit than cells: {}; and {}. Every {} in one set sees "
            "each of its kind in the other",
            {set(pattern_.base), set(pattern_.cover), extra_.any_digit});
    if (digits_of(pattern_.extra.candidates).size() > 1) {
      return out + say(". So each set takes just one of {}, and holds all its other digits. A cell "
                       "cannot take a digit if it sees every place where that digit must be.",
                       {extra_.digits});
    }
    out += say(". So one set goes without {}, and holds all its other digits.", {extra_.digits});
    for (const int digit : digits_of(step_.eliminations)) {
      const CellSet places =
          cells_having(digit, pattern_.base) | cells_having(digit, pattern_.cover);
      out += say(" Then {} is {}, and no cell that sees them all can be.",
                 {names(places, "or"), std::to_string(digit)});
    }
    return out;
  }

  [[nodiscard]] std::string alternation() const {
    const Chain& chain = pattern_.chains[0];
    if (!chain.back().holds) {
      return "The chain below is a ring, so all its statements are true or all are false. Each "
             "\"is\" and the \"is not\" after it therefore name two candidates, of which one is "
             "right. What both would rule out is wrong.";
    }
    return say("By the chain below, {} or {}. What both would rule out is wrong.",
               {statement(chain.front().candidate, true), statement(chain.back().candidate, true)});
  }

  const Step& step_;
  const Pattern& pattern_;
  Named base_;
  Named cover_;
  Named extra_;
  Named doomed_;
};

}  // namespace

std::string players_reason(const Step& step) { return PlayersReason(step).text(); }

std::string alternating_sentence(const Pattern& pattern) {
  const Chain& chain = pattern.chains[0];
  std::string out = "If " + statement(chain[0].candidate, false);
  CellSet denied = CellSet::of(chain[0].candidate.cell);
  for (std::size_t i = 1; i < chain.size();) {
    const Link& link = chain[i];
    const std::string digit = std::to_string(link.candidate.digit);
    out += i == 1 ? ", then " : ", so ";
    if (link.through != Technique::none) {
      const CellSet group =
          cells_having(link.candidate.digit, pattern.cover) & kCellsIn[*link.house];
      out += say("{} is {} (last places in {}), so ",
                 {names(group - denied, "or"), digit, house_name(*link.house)});
    }
    CellSet cells;
    for (; i < chain.size() && chain[i].parents == link.parents; ++i) {
      cells.insert(chain[i].candidate.cell);
    }
    if (link.holds) {
      out += statement(link.candidate, true) +
             (link.house ? say(" (last place in {})", {house_name(*link.house)})
                         : " (last candidate)");
    } else {
      out += say("{} {} not {}", {names(cells), cells.several() ? "are" : "is", digit});
      denied = cells;
    }
  }
  return out + '.';
}

}  // namespace nonet::logic
