// A pattern without chains names some lists of candidates, of each of which one must be true. The
// lists are read from the board, must be shown whole, and are then tried in every way.

#include <iterator>

#include "logic/proof/rules.hpp"
#include "support/oracle.hpp"

namespace nonet::proof {
namespace {

class Argument {
 public:
  Argument(const Step& step, const Position& position)
      : step_(step),
        position_(position),
        base_(step.pattern.base),
        cover_(step.pattern.cover),
        extra_(step.pattern.extra) {}

  void check() {
    using enum Technique;
    switch (step_.technique) {
      case stale_marks: return check_stale_marks();
      case last_value: return check_last_value();
      case trial: return check_trial();
      case direct_pointing:
      case direct_claiming:
      case direct_hidden_pair:
      case direct_hidden_triple: add_houses(base_), add_houses(extra_); break;
      case naked_single:
      case naked_pair:
      case naked_triple:
      case naked_quad:
      case xy_wing:
      case xyz_wing:
      case aligned_pair:
      case aligned_triplet:
      case remote_pair:
      case als_xz: add_cells(base_), add_cells(cover_); break;
      case sue_de_coq: add_cells(base_), add_cells(cover_), add_cells(extra_); break;
      case w_wing: add_cells(base_), add_houses(cover_); break;
      case simple_colouring: add_colour_links(); break;
      case unique_rectangle:
      case unique_loop: show(ways_out_of_loop()), add_beside_extras(); break;
      case hidden_rectangle:
        lists_.push_back(ways_out_of_loop());
        add_cells(extra_), add_houses(cover_);
        break;
      case bug: require_grave(), show(extra_.candidates), add_beside_extras(); break;
      default: add_houses(base_);
    }
    require_forced(lists_, step_);
  }

 private:
  void show(const Candidates& list) {
    for (const Candidate candidate : list) {
      require(has(base_.candidates, candidate) || has(cover_.candidates, candidate) ||
                  has(extra_.candidates, candidate) || has(step_.placements, candidate),
              "the board has a candidate that the pattern denies");
    }
    lists_.push_back(list);
  }

  void add_cells(const Part& part) {
    for (const int cell : cells_of(part.candidates)) show(options_of(position_, cell));
  }

  void add_houses(const Part& part) { add_houses(part.houses, digits_of(part.candidates)); }
  void add_houses(const std::vector<int>& houses, const std::set<int>& digits) {
    for (const int house : houses) {
      for (const int digit : digits) show(places_of(position_, house, digit));
    }
  }

  // Every house in which the digit has just two places, one of each colour.
  void add_colour_links() {
    for (const Candidate one : base_.candidates) {
      for (int house = 0; house < 27; ++house) {
        if (!lies_in(one.cell, house)) continue;
        const Candidates places = places_of(position_, house, one.digit);
        if (places.size() == 2 && has(cover_.candidates, places[places[0] == one ? 1 : 0])) {
          show(places);
        }
      }
    }
  }

  // With two cells in each house that it touches, a loop that held only its pair could be swapped.
  [[nodiscard]] Candidates ways_out_of_loop() const {
    const std::set<int> cells = cells_of(base_.candidates);
    require(digits_of(base_.candidates).size() == 2 && base_.candidates.size() == 2 * cells.size(),
            "the loop lacks its pair in some cell");
    for (int house = 0; house < 27; ++house) {
      const auto count =
          std::ranges::count_if(cells, [&](int cell) { return lies_in(cell, house); });
      require(count == 0 || count == 2, "the loop's digits could not be swapped");
    }
    Candidates ways;
    for (const int cell : cells) {
      std::ranges::copy_if(options_of(position_, cell), std::back_inserter(ways),
                           [&](Candidate option) { return !has(base_.candidates, option); });
    }
    return ways;
  }

  void require_grave() const {
    Position grave = position_;
    for (const auto [cell, digit] : extra_.candidates) grave.candidates[cell].erase(digit);
    for (int cell = 0; cell < kCells; ++cell) {
      if (grave.placed[cell] != 0) continue;
      require(grave.candidates[cell].size() == 2, "a cell of the grave has not two candidates");
      for (int house = 0; house < 27; ++house) {
        if (!lies_in(cell, house)) continue;
        for (const int digit : grave.candidates[cell]) {
          require(places_of(grave, house, digit).size() == 2,
                  "a digit of the grave has not two places");
        }
      }
    }
  }

  // The locked digit of type 4, or the subset of type 3. A hidden subset is what loses candidates.
  void add_beside_extras() {
    if (step_.type == 4) return add_houses(cover_);
    require(step_.placements.empty(), "uniqueness only eliminates");
    if (!has(cells_of(cover_.candidates), step_.eliminations[0].cell)) return add_cells(cover_);
    add_houses(cover_.houses, digits_of(base_.candidates));
    std::set<int> others = digits_of(cover_.candidates);
    std::erase_if(others, [&](int digit) { return has(digits_of(base_.candidates), digit); });
    add_houses(cover_.houses, others);
  }

  void check_stale_marks() const {
    require(step_.placements.empty(), "tidying places nothing");
    std::vector<Candidates> filled;
    for (const Candidate candidate : base_.candidates) {
      require(position_.placed[candidate.cell] == candidate.digit,
              "the cell does not hold that digit");
      filled.push_back({candidate});
    }
    require_forced(filled, step_);
  }

  void check_last_value() const {
    require(base_.houses.size() == 1 && step_.eliminations.empty(), "it shows no single");
    const auto [last, digit] = step_.placements[0];
    for (int cell = 0; cell < kCells; ++cell) {
      if (!lies_in(cell, base_.houses[0])) continue;
      require((position_.placed[cell] == 0) == (cell == last), "the house has another empty cell");
      require(position_.placed[cell] != digit, "the house has that digit");
    }
  }

  void check_trial() const {
    require(step_.eliminations.empty(), "a trial places a digit");
    Marks others = position_.candidates;
    others[step_.placements[0].cell].erase(step_.placements[0].digit);
    require(oracle::solutions(others, 1).empty(), "another digit leads to a solution");
  }

  const Step& step_;
  const Position& position_;
  const Part& base_;
  const Part& cover_;
  const Part& extra_;
  std::vector<Candidates> lists_;
};

}  // namespace

void check_pattern(const Step& step, const Position& position) { Argument(step, position).check(); }

}  // namespace nonet::proof
