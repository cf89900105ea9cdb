// The law of leftovers in English: which cells match, and which digit decides.
#include <algorithm>
#include <array>

#include "logic/english/words.hpp"
#include "variant/reason/words/narrate.hpp"

namespace nonet::reason {
namespace {

using logic::say;

std::array<Cells, 2> sides_of(const Fact& fact) {
  std::array<Cells, 2> sides;
  for (std::size_t i = 0; i < fact.cells.size(); ++i) {
    sides[fact.weights[i] > 0 ? 0 : 1].push_back(fact.cells[i]);
  }
  return sides;
}

class Match {
 public:
  Match(const Fact& fact, const Candidates& grid, const Names& names)
      : sides_(sides_of(fact)), grid_(grid), names_(names) {}

  // Why the cells of one side lose some candidates.
  [[nodiscard]] std::string losses(int side, const std::vector<Candidate>& lost) const {
    Mask owed = 0;
    Mask gone = 0;
    for (const auto [cell, digit] : lost) {
      if (std::ranges::count(sides_[side], cell) == 0) continue;
      const Mask own = owed_by(cell, side);
      owed |= own;
      gone |= own == 0 ? only(digit) : 0;
    }
    std::string text;
    Mask absent = 0;
    for (const int bit : bits_of(gone)) {
      const Cells room = places(1 - side, bit + 1);
      if (room.empty()) {
        absent |= only(bit + 1);
        continue;
      }
      text += say(" The {} set can have {} only in {}, and the {} already has it in {}.",
                  {kOrdinals[1 - side], names_.digit(bit + 1), names_.cells(room), kOrdinals[side],
                   names_.cells(holders(side, bit + 1))});
    }
    if (absent != 0) {
      text += say(" No cell of the {} set can be {}, so none of the {} can.",
                  {kOrdinals[1 - side], names_.digits(absent), kOrdinals[side]});
    }
    for (const int bit : bits_of(owed)) text += debt(side, bit + 1);
    return text;
  }

  // That a side needs a digit, since the other has it. Empty if the other has not.
  [[nodiscard]] std::string debt(int side, int digit) const {
    const Cells there = holders(1 - side, digit);
    if (there.size() <= holders(side, digit).size()) return {};
    return say(" The {} set has {} in {}, and the {} can match that only in {}.",
               {kOrdinals[1 - side], names_.digit(digit), names_.cells(there), kOrdinals[side],
                names_.cells(places(side, digit),
                             places(side, digit).size() > there.size() ? "or" : "and")});
  }

 private:
  static constexpr std::array kOrdinals = {"first", "second"};

  [[nodiscard]] Cells places(int side, int digit) const {
    Cells cells = sides_[side];
    std::erase_if(cells, [&](int cell) { return (grid_[cell] & only(digit)) == 0; });
    return cells;
  }
  [[nodiscard]] Cells holders(int side, int digit) const {
    Cells cells = sides_[side];
    std::erase_if(cells, [&](int cell) { return grid_[cell] != only(digit); });
    return cells;
  }
  // The digit that a cell must take, since its side needs all the places that it has for it.
  [[nodiscard]] Mask owed_by(int cell, int side) const {
    for (const int bit : bits_of(grid_[cell])) {
      if (holders(1 - side, bit + 1).size() == places(side, bit + 1).size()) return only(bit + 1);
    }
    return 0;
  }

  const std::array<Cells, 2> sides_;
  const Candidates& grid_;
  const Names& names_;
};

}  // namespace

std::string leftovers_origin(const Fact& fact, const Names& names) {
  const std::array<Cells, 2> sides = sides_of(fact);
  const std::span houses(fact.houses);
  const bool one_each = fact.cells.size() == 2;
  return say("the digits of {} are those of {}, so {} {} as {}",
             {names.houses(houses.first(houses.size() / 2)),
              names.houses(houses.last(houses.size() / 2)), names.cells(sides[0]),
              one_each ? "holds the same digit" : "hold the same digits", names.cells(sides[1])});
}

std::string leftovers_reason(const Step& step, const Candidates& grid, const Names& names) {
  const Match match(step.facts[0], grid, names);
  std::string text = capitalised(leftovers_origin(step.facts[0], names)) + '.';
  for (const int side : {0, 1}) {
    text += step.technique == Technique::required_digit
                ? match.debt(side, step.eliminations[0].digit)
                : match.losses(side, lost_by(step, grid));
  }
  return text;
}

}  // namespace nonet::reason
