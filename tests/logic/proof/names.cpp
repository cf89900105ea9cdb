// A sound step under the wrong name would still mislead, so each name has its shape.

#include "logic/proof/rules.hpp"

namespace nonet::proof {
namespace {

// Whether each candidate lies in one of the houses.
bool within(const Candidates& candidates, const std::vector<int>& houses) {
  return std::ranges::all_of(candidates, [&](Candidate candidate) {
    return std::ranges::any_of(houses, [&](int house) { return lies_in(candidate.cell, house); });
  });
}

// 0 for rows, 1 for columns and 2 for boxes.
std::set<int> kinds_of(const std::vector<int>& houses) {
  std::set<int> kinds;
  for (const int house : houses) kinds.insert(house / 9);
  return kinds;
}

struct Shape : Part {
  explicit Shape(const Part& part)
      : Part(part),
        cells(static_cast<int>(cells_of(candidates).size())),
        digits(static_cast<int>(digits_of(candidates).size())) {}

  [[nodiscard]] bool is(int cell_count, int digit_count) const {
    return cells == cell_count && digits == digit_count;
  }
  [[nodiscard]] bool in_each_house() const {
    return std::ranges::all_of(houses, [this](int house) { return within(candidates, {house}); });
  }
  [[nodiscard]] bool is_subset(int size) const {
    return is(size, size) && !houses.empty() && in_each_house();
  }
  [[nodiscard]] bool is_almost_locked() const {
    return digits == cells + 1 && houses.empty() == (cells == 1) && in_each_house();
  }
  [[nodiscard]] bool has_parallel_lines(int count) const {
    return std::ssize(houses) == count && kinds_of(houses).size() == 1 && !is_box(houses[0]);
  }

  int cells;
  int digits;
};

class Namer {
 public:
  explicit Namer(const Step& step)
      : step_(step),
        base_(step.pattern.base),
        cover_(step.pattern.cover),
        extra_(step.pattern.extra) {}

  [[nodiscard]] bool pattern_fits() const {
    using enum Technique;
    switch (step_.technique) {
      case stale_marks: return base_.digits == 1;
      case trial: return base_.cells == 1 && step_.difficulty.at_least;
      case last_value:
      case hidden_single: return base_.is_subset(1) && base_.candidates == step_.placements;
      case naked_single: return base_.candidates == step_.placements;
      case pointing:
      case direct_pointing: return locks(true);
      case claiming:
      case direct_claiming: return locks(false);
      case naked_pair:
      case hidden_pair:
      case direct_hidden_pair: return base_.is_subset(2);
      case naked_triple:
      case hidden_triple:
      case direct_hidden_triple: return base_.is_subset(3);
      case naked_quad:
      case hidden_quad: return base_.is_subset(4);
      case x_wing: return fish(2) && extra_.cells == 0;
      case swordfish: return fish(3) && extra_.cells == 0;
      case jellyfish: return fish(4) && extra_.cells == 0;
      case finned_x_wing: return finned(2, false);
      case finned_swordfish: return finned(3, false);
      case finned_jellyfish: return finned(4, false);
      case sashimi_x_wing: return finned(2, true);
      case sashimi_swordfish: return finned(3, true);
      case sashimi_jellyfish: return finned(4, true);
      case xy_wing: return base_.is(1, 2) && cover_.is(2, 3) && base_sees_cover();
      case xyz_wing: return base_.is(1, 3) && cover_.is(2, 3) && base_sees_cover();
      case w_wing: return base_.is(2, 2) && cover_.is(2, 1);
      case unique_rectangle: return base_.cells == 4 && has_its_type();
      case unique_loop: return base_.cells > 4 && has_its_type();
      case hidden_rectangle: return base_.cells == 4 && cover_.is(3, 1) && extra_.is(1, 2);
      case bug: return has_its_type();
      case aligned_pair: return base_.cells == 2 && base_sees_cover();
      case aligned_triplet: return base_.cells == 3 && base_sees_cover();
      case remote_pair:
        return base_.digits == 2 && digits_of(base_.candidates) == digits_of(cover_.candidates);
      case simple_colouring: return base_.digits == 1 && cover_.digits == 1;
      case skyscraper:
        return turbot() && base_.has_parallel_lines(2) && cover_.has_parallel_lines(1);
      case two_string_kite:
        return turbot() && kinds_of(base_.houses) == std::set{0, 1} && is_box(cover_.houses[0]);
      case empty_rectangle: return arms();
      case sue_de_coq: return two_sectors();
      case als_xz: return base_.is_almost_locked() && cover_.is_almost_locked() && restricted();
      default: return false;
    }
  }

  [[nodiscard]] bool chains_fit() const {
    using enum Technique;
    const std::vector<Chain>& chains = step_.pattern.chains;
    const bool one_digit = all_links(
        [&](const Link& link) { return link.candidate.digit == chains[0][0].candidate.digit; });
    const bool in_cells =
        all_links([](const Link& link) { return link.holds != link.house.has_value(); });
    const bool plain = all_links([](const Link& link) { return link.through == none; });
    const bool fixed =
        plain && all_links([](const Link& link) { return link.parents.size() == 1; });
    const bool single = fixed && chains.size() == 1;
    const bool ring = chains[0].front().holds == chains[0].back().holds;
    switch (step_.technique) {
      case x_cycle: return single && ring && one_digit;
      case y_cycle: return single && ring && in_cells;
      case cycle: return single && ring;
      case forcing_x_chain: return single && !ring && one_digit;
      case forcing_chain: return single && !ring;
      case x_chain: return single && one_digit;
      case xy_chain: return single && in_cells;
      case aic: return single;
      case grouped_aic: return chains.size() == 1;
      case nishio: return plain && one_digit;
      case cell_chains: return fixed && chains.size() > 1 && base_.houses.empty();
      case region_chains: return fixed && chains.size() > 1 && base_.houses.size() == 1;
      case dynamic_chains: return plain;
      case dynamic_chains_plus: return step_.proofs.empty();
      case nested_chains: return !step_.proofs.empty();
      default: return false;
    }
  }

 private:
  // Of all links but the assumptions.
  [[nodiscard]] bool all_links(auto test) const {
    return std::ranges::all_of(step_.pattern.chains, [&](const Chain& chain) {
      return std::ranges::all_of(std::span(chain).subspan(1), test);
    });
  }

  [[nodiscard]] bool locks(bool in_box) const {
    return base_.digits == 1 && base_.houses.size() == 1 && is_box(base_.houses[0]) == in_box &&
           cover_.houses.size() == 1 && within(base_.candidates, cover_.houses) &&
           within(step_.eliminations, cover_.houses);
  }

  [[nodiscard]] bool fish(int size) const {
    return base_.digits == 1 && base_.has_parallel_lines(size) && cover_.has_parallel_lines(size) &&
           within(base_.candidates, cover_.houses) && within(step_.eliminations, cover_.houses);
  }

  [[nodiscard]] bool finned(int size, bool sashimi) const {
    const bool has_lone_place = std::ranges::any_of(base_.houses, [this](int line) {
      return std::ranges::count_if(base_.candidates,
                                   [line](Candidate c) { return lies_in(c.cell, line); }) == 1;
    });
    return fish(size) && extra_.cells > 0 && extra_.houses.size() == 1 && extra_.in_each_house() &&
           has_lone_place == sashimi;
  }

  [[nodiscard]] bool base_sees_cover() const {
    return std::ranges::all_of(base_.candidates, [this](Candidate a) {
      return std::ranges::all_of(cover_.candidates,
                                 [a](Candidate b) { return sees(a.cell, b.cell); });
    });
  }

  [[nodiscard]] bool has_its_type() const {
    switch (step_.type) {
      case 1: return extra_.cells == 1;
      case 2: return extra_.cells > 1 && extra_.digits == 1 && cover_.cells == 0;
      case 3: return cover_.cells > 0 && within(extra_.candidates, cover_.houses);
      case 4: return extra_.cells == 2 && cover_.is(2, 1);
      default: return false;
    }
  }

  [[nodiscard]] bool turbot() const {
    Candidates joined = base_.candidates;
    std::erase_if(joined, [this](Candidate c) { return has(extra_.candidates, c); });
    return base_.is(4, 1) && joined.size() == 2 && cover_.houses.size() == 1 &&
           within(joined, cover_.houses);
  }

  [[nodiscard]] bool arms() const {
    Candidates on_arms = base_.candidates;
    std::erase_if(on_arms, [this](Candidate c) { return has(extra_.candidates, c); });
    return base_.digits == 1 && base_.houses.size() == 2 && is_box(base_.houses[1]) &&
           extra_.is(1, 1) && kinds_of(cover_.houses) == std::set{0, 1} &&
           within(on_arms, cover_.houses);
  }

  [[nodiscard]] bool two_sectors() const {
    std::set<int> digits = digits_of(cover_.candidates);
    digits.merge(digits_of(extra_.candidates));
    const bool apart = std::ssize(digits) == cover_.digits + extra_.digits;
    digits.merge(digits_of(base_.candidates));
    return apart && std::ssize(digits) == base_.cells + cover_.cells + extra_.cells &&
           base_.houses.size() == 2 && base_.in_each_house() &&
           within(cover_.candidates, {base_.houses[0]}) &&
           within(extra_.candidates, {base_.houses[1]});
  }

  // Whether each of the extra digits is in both sets, and can be true in only one.
  [[nodiscard]] bool restricted() const {
    const std::set<int> digits = digits_of(extra_.candidates);
    for (const Candidate a : base_.candidates) {
      for (const Candidate b : cover_.candidates) {
        if (a.digit == b.digit && digits.contains(a.digit) && !rivals(a, b)) return false;
      }
    }
    return !digits.empty() && std::ranges::includes(digits_of(base_.candidates), digits) &&
           std::ranges::includes(digits_of(cover_.candidates), digits);
  }

  const Step& step_;
  Shape base_;
  Shape cover_;
  Shape extra_;
};

}  // namespace

bool deserves_name(const Step& step) {
  return step.pattern.chains.empty() ? Namer(step).pattern_fits() : Namer(step).chains_fit();
}

}  // namespace nonet::proof
