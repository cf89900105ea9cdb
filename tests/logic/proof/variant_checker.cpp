#include "logic/proof/variant_checker.hpp"

#include <algorithm>
#include <set>

#include "logic/proof/rules.hpp"
#include "logic/proof/variant_facts.hpp"

namespace nonet::proof {
namespace {

constexpr std::uint32_t mask_of(int digit) { return 1U << (digit - 1); }

class VariantChecker {
 public:
  VariantChecker(const PlainRules& rules, const VariantPosition& position, const Step& step)
      : rules_(rules), position_(position), masks_(position.candidates), step_(step) {}

  void check() const {
    require(step_.placements.size() + (step_.eliminations.empty() ? 0 : 1) == 1,
            "it must place one digit, or else eliminate");
    for (const Candidate placed : step_.placements) {
      require(is_mark(placed), "it places a digit that is not on the board");
      Masks without = masks_;
      without[placed.cell] &= ~mask_of(placed.digit);
      require(step_.technique == Technique::trial || forces(placed, without),
              "its digit need not be");
    }
    for (const Candidate lost : step_.eliminations) {
      require(is_mark(lost), "it eliminates a digit that is not on the board");
      require(refutes(lost), "an elimination does not follow");
    }
  }

 private:
  [[nodiscard]] bool is_mark(Candidate own) const {
    return position_.placed[own.cell] == 0 && (masks_[own.cell] & mask_of(own.digit)) != 0;
  }
  [[nodiscard]] bool are_rivals(Candidate a, Candidate b) const {
    return a.cell == b.cell ? a.digit != b.digit
                            : a.digit == b.digit && rules_.sees(a.cell, b.cell);
  }
  [[nodiscard]] Masks supposing(Candidate own, Masks masks) const {
    for (int cell = 0; cell < std::ssize(masks); ++cell) {
      if (rules_.sees(own.cell, cell)) masks[cell] &= ~mask_of(own.digit);
    }
    masks[own.cell] &= mask_of(own.digit);
    return masks;
  }
  [[nodiscard]] std::vector<Candidate> places(int house, int digit, const Masks& masks) const {
    std::vector<Candidate> found;
    for (const int cell : rules_.geometry.houses[house]) {
      if ((masks[cell] & mask_of(digit)) != 0) found.push_back({cell, digit});
    }
    return found;
  }

  [[nodiscard]] bool forces(Candidate placed, const Masks& without) const {
    if (!step_.facts.empty()) return !rules_.can_hold(step_.facts[0], without);
    if (step_.technique == Technique::naked_single) return without[placed.cell] == 0;
    const int house = step_.pattern.base.houses.at(0);
    if (step_.technique == Technique::hidden_single)
      return places(house, placed.digit, without).empty();
    std::set<int> digits = {placed.digit};
    for (const int cell : rules_.geometry.houses[house]) {
      if (cell != placed.cell) digits.insert(position_.placed[cell]);
    }
    return !digits.contains(0) && std::ssize(digits) == rules_.puzzle.size;
  }

  // Whether each digit of the pattern can have a place of its own in each of the pattern's houses.
  [[nodiscard]] bool can_place(std::vector<std::pair<int, int>> wanted, const Masks& masks) const {
    if (wanted.empty()) return true;
    const auto [house, digit] = wanted.back();
    wanted.pop_back();
    return std::ranges::any_of(places(house, digit, masks), [&](Candidate place) {
      return can_place(wanted, supposing(place, masks));
    });
  }

  [[nodiscard]] bool refutes(Candidate lost) const {
    const auto& [base, cover, extra, chains] = step_.pattern;
    const Masks supposed = supposing(lost, masks_);
    if (step_.technique == Technique::stale_marks)
      return std::ranges::any_of(base.candidates, [&](Candidate own) {
        return position_.placed[own.cell] == own.digit && are_rivals(own, lost);
      });
    if (!chains.empty()) return by_chain(chains[0], lost);
    if (step_.technique == Technique::confined_digit) {
      const auto cases = places(extra.houses.at(0), extra.candidates.at(0).digit, supposed);
      return std::ranges::none_of(cases, [&](Candidate place) {
        return rules_.can_hold(step_.facts.at(0), supposing(place, supposed));
      });
    }
    if (!step_.facts.empty()) return !rules_.can_hold(step_.facts[0], supposed);
    // A pattern either has too few digits for its cells, or too few places for its digits.
    std::set<int> cells;
    std::set<std::pair<int, int>> wanted;
    for (const Candidate own : cover.candidates) cells.insert(own.cell);
    for (const Candidate own : base.candidates) {
      cells.insert(own.cell);
      for (const int house : base.houses) wanted.insert({house, own.digit});
    }
    return !rules_.can_hold({.cells = {cells.begin(), cells.end()}}, supposed) ||
           !can_place({wanted.begin(), wanted.end()}, supposed);
  }

  // The board with only what some links say of their own cells.
  [[nodiscard]] Masks given(const Chain& chain, const std::vector<int>& links) const {
    Masks masks = masks_;
    for (const int i : links) {
      const std::uint32_t digit = mask_of(chain[i].candidate.digit);
      masks[chain[i].candidate.cell] &= chain[i].holds ? digit : ~digit;
    }
    return masks;
  }

  [[nodiscard]] bool follows(const Link& link, const Chain& chain) const {
    Masks masks = given(chain, link.parents);
    const auto [cell, digit] = link.candidate;
    if (link.holds) {
      masks[cell] &= ~mask_of(digit);
      return link.house ? places(*link.house, digit, masks).empty() : masks[cell] == 0;
    }
    if (link.fact)
      return !rules_.can_hold(step_.facts.at(*link.fact), supposing(link.candidate, masks));
    if (link.house) return places(*link.house, digit, supposing(link.candidate, masks)).empty();
    return std::ranges::any_of(link.parents, [&](int parent) {
      return chain[parent].holds && are_rivals(chain[parent].candidate, link.candidate);
    });
  }

  [[nodiscard]] bool by_chain(const Chain& chain, Candidate lost) const {
    std::vector<int> all = {0};
    for (int i = 1; i < std::ssize(chain); ++i) {
      const auto is_earlier = [&](int parent) { return parent >= 0 && parent < i; };
      require(std::ranges::all_of(chain[i].parents, is_earlier), "a link rests on a later one");
      require(is_mark(chain[i].candidate) && follows(chain[i], chain), "a link does not follow");
      all.push_back(i);
    }
    if (step_.technique != Technique::contradiction) {
      return !chain.front().holds && chain.back().holds &&
             are_rivals(chain.front().candidate, lost) && are_rivals(chain.back().candidate, lost);
    }
    if (!chain[0].holds || chain[0].candidate != lost) return false;
    const Masks masks = given(chain, all);
    const auto& [candidates, houses] = step_.pattern.extra;
    if (candidates.empty()) return !rules_.can_hold(step_.facts.at(0), masks);
    if (houses.empty()) return masks[candidates[0].cell] == 0;
    return places(houses[0], candidates[0].digit, masks).empty();
  }

  const PlainRules& rules_;
  const VariantPosition& position_;
  const Masks& masks_;
  const Step& step_;
};

}  // namespace

std::string fault_in(std::span<const Step> steps, VariantPosition position, const Variant& puzzle) {
  std::string where = "the geometry";
  try {
    const Geometry geometry = geometry_of(puzzle);
    const PlainRules rules(puzzle, geometry);
    for (std::size_t i = 0; i < steps.size(); ++i) {
      const Description words = describe(steps[i]);
      where = "step " + std::to_string(i + 1) + ", " + words.title + ", " + words.result;
      VariantChecker(rules, position, steps[i]).check();
      position.apply(steps[i], geometry);
    }
    return {};
  } catch (const Fault& fault) {
    return where + ": " + fault.what();
  }
}

}  // namespace nonet::proof
