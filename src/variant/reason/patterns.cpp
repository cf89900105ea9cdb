#include "variant/reason/patterns.hpp"

#include <algorithm>
#include <array>

namespace nonet::reason {
namespace {

Step placing(Technique technique, Candidate candidate, std::vector<int> houses) {
  Step step = step_by(technique);
  step.pattern.base = {{candidate}, std::move(houses)};
  step.placements = {candidate};
  return step;
}

// Some sets that have only as many members between them as they are many.
struct Tight {
  Mask chosen = 0;
  Mask members = 0;
};

// The first that shares a member with another set, which must then lose it.
std::optional<Tight> find_tight(const HouseMasks& sets, Mask choices, int count, Tight so_far) {
  if (count_of(so_far.chosen) == count) {
    for (int i = 0; i < std::ssize(sets); ++i) {
      if ((so_far.chosen >> i & 1) == 0 && (sets[i] & so_far.members) != 0) return so_far;
    }
    return std::nullopt;
  }
  for (const int i : bits_of(choices)) {
    if (count_of(so_far.chosen | choices) < count) break;
    choices &= choices - 1;
    const Tight next = {so_far.chosen | Mask{1} << i, so_far.members | sets[i]};
    if (count_of(next.members) > count) continue;
    if (const auto found = find_tight(sets, choices, count, next)) return found;
  }
  return std::nullopt;
}

// With fewer than twice `count` sets, the rest form a smaller pattern with the same result.
std::optional<Tight> find_tight(const HouseMasks& sets, int count, Mask usable = ~Mask{0}) {
  Mask choices = 0;
  int open = 0;
  for (int i = 0; i < std::ssize(sets); ++i) {
    if (sets[i] == 0) continue;
    ++open;
    if (count_of(sets[i]) <= count) choices |= Mask{1} << i;
  }
  return open < 2 * count ? std::nullopt : find_tight(sets, choices & usable, count, {});
}

bool holds(const Rulebook& book, int house, int cell) {
  return std::ranges::find(book.houses_at[cell], house) != book.houses_at[cell].end();
}

// Another house that holds all of the marks' cells, and one of `lost`.
std::optional<int> house_across(const Rulebook& book, const Cells& cells,
                                const std::vector<Candidate>& lost) {
  for (const int house : book.houses_at[cells[0]]) {
    const auto inside = [&](int cell) { return holds(book, house, cell); };
    if (std::ranges::all_of(cells, inside) && std::ranges::any_of(lost, inside, &Candidate::cell)) {
      return house;
    }
  }
  return std::nullopt;
}

// Houses that share no cell: the rows, the columns or the regions.
struct Family {
  int first;
  int end;
  int rank;  // Its place among the houses at a cell.
};

Found find_fish_in(const Board& board, int digit, Family base, Family cover, int count,
                   Technique technique) {
  const Rulebook& book = board.book;
  const auto index_in = [&](Family family, int cell) {
    const std::vector<int>& houses = book.houses_at[cell];
    const bool inside = family.rank < std::ssize(houses) && houses[family.rank] < family.end;
    return inside ? houses[family.rank] - family.first : -1;
  };
  HouseMasks crossings{};
  Mask usable = ~Mask{0};
  for (int cell = 0; cell < book.area; ++cell) {
    if (!board.has(cell, digit) || index_in(base, cell) < 0) continue;
    const int across = index_in(cover, cell);
    if (across < 0) usable &= ~(Mask{1} << index_in(base, cell));
    if (across >= 0) crossings[index_in(base, cell)] |= Mask{1} << across;
  }
  const auto tight = find_tight(crossings, count, usable);
  if (!tight) return std::nullopt;
  Step step = step_by(technique);
  for (const int i : bits_of(tight->chosen)) step.pattern.base.houses.push_back(base.first + i);
  for (const int i : bits_of(tight->members)) {
    step.pattern.cover.houses.push_back(cover.first + i);
    for (const Candidate mark : board.marks_in(book.houses[cover.first + i], only(digit))) {
      const int own = index_in(base, mark.cell);
      const bool in_fish = own >= 0 && (tight->chosen >> own & 1) != 0;
      (in_fish ? step.pattern.base.candidates : step.eliminations).push_back(mark);
    }
  }
  return step;
}

}  // namespace

bool is_naked_set(const Step& step) {
  using enum Technique;
  const Technique own = step.technique;
  if (own != large_subset) return own == naked_pair || own == naked_triple || own == naked_quad;
  const auto& members = step.pattern.base.candidates;
  return std::ranges::count(members, step.eliminations[0].cell, &Candidate::cell) == 0;
}

Found find_last_value(const Board& board, int house) {
  int last = -1;
  for (const int cell : board.book.houses[house]) {
    if (!board.is_open(cell)) continue;
    if (last >= 0) return std::nullopt;
    last = cell;
  }
  if (last < 0) return std::nullopt;
  return placing(Technique::last_value, {last, lowest(board.marks(last))}, {house});
}

Found find_hidden_single(const Board& board, int house) {
  const Cells& cells = board.book.houses[house];
  Mask once = 0;
  Mask twice = 0;
  for (const int cell : cells) {
    twice |= once & board.marks(cell);
    once |= board.marks(cell);
  }
  if (once == twice) return std::nullopt;
  const int digit = lowest(once & ~twice);
  const int place = *std::ranges::find_if(cells, [&](int cell) { return board.has(cell, digit); });
  return placing(Technique::hidden_single, {place, digit}, {house});
}

Found find_naked_single(const Board& board) {
  for (int cell = 0; cell < board.book.area; ++cell) {
    if (!board.is_open(cell) || several(board.marks(cell))) continue;
    return placing(Technique::naked_single, {cell, lowest(board.marks(cell))}, {});
  }
  return std::nullopt;
}

Found find_locked(const Board& board, int house, Technique technique) {
  const Rulebook& book = board.book;
  const HouseMasks places = board.places(house);
  for (int digit = 1; digit <= book.size; ++digit) {
    if (places[digit - 1] == 0) continue;
    const Cells cells = board.cells_at(house, places[digit - 1]);
    std::vector<Candidate> lost = board.marks_seeing(cells, digit);
    if (lost.empty()) continue;
    Step step = step_by(technique);
    if (technique != Technique::common_peer) {
      const auto across = house_across(book, cells, lost);
      if (!across) continue;
      step.pattern.cover.houses = {*across};
      std::erase_if(lost, [&](Candidate mark) { return !holds(book, *across, mark.cell); });
    }
    step.pattern.base = {board.marks_in(cells, only(digit)), {house}};
    step.eliminations = std::move(lost);
    return step;
  }
  return std::nullopt;
}

Found find_naked_set(const Board& board, int house, int count, Technique technique) {
  HouseMasks marks{};
  for (int i = 0; i < board.book.size; ++i) marks[i] = board.marks(board.book.houses[house][i]);
  const auto tight = find_tight(marks, count);
  if (!tight) return std::nullopt;
  Step step = step_by(technique);
  step.pattern.base = {board.marks_in(board.cells_at(house, tight->chosen)), {house}};
  const Cells others = board.cells_at(house, up_to(board.book.size) & ~tight->chosen);
  step.eliminations = board.marks_in(others, tight->members);
  return step;
}

Found find_hidden_set(const Board& board, int house, int count, Technique technique) {
  const auto tight = find_tight(board.places(house), count);
  if (!tight) return std::nullopt;
  Step step = step_by(technique);
  const Cells cells = board.cells_at(house, tight->members);
  step.pattern.base = {board.marks_in(cells, tight->chosen), {house}};
  step.eliminations = board.marks_in(cells, ~tight->chosen);
  return step;
}

Found find_fish(const Board& board, int count, Technique technique) {
  const Rulebook& book = board.book;
  const Family rows = {0, book.size, 0};
  const Family columns = {book.size, 2 * book.size, 1};
  const Family regions = {2 * book.size, book.regions_end, 2};
  std::vector<std::array<Family, 2>> ways = {{rows, columns}, {columns, rows}};
  // With the usual boxes, pointing and claiming do nearly all that these would.
  if (!variant::has_usual_boxes(book.puzzle)) {
    ways.insert(ways.end(),
                {{regions, rows}, {regions, columns}, {rows, regions}, {columns, regions}});
  }
  for (const auto& [base, cover] : ways) {
    for (int digit = 1; digit <= book.size; ++digit) {
      if (Found step = find_fish_in(board, digit, base, cover, count, technique)) return step;
    }
  }
  return std::nullopt;
}

Found find_wing(const Board& board, Technique technique) {
  const bool in_pivot = technique == Technique::xyz_wing;
  Cells pincers;
  for (int pivot = 0; pivot < board.book.area; ++pivot) {
    const Mask own = board.marks(pivot);
    if (count_of(own) != (in_pivot ? 3 : 2)) continue;
    pincers.clear();
    for (const int second : board.book.peers[pivot]) {
      if (count_of(board.marks(second)) != 2) continue;
      for (const int first : pincers) {
        const Mask shared = board.marks(first) & board.marks(second);
        const Mask apart = board.marks(first) ^ board.marks(second);
        if (count_of(shared) != 1 || own != (in_pivot ? apart | shared : apart)) continue;
        Step step = step_by(technique);
        step.eliminations = board.marks_seeing(
            in_pivot ? Cells{first, second, pivot} : Cells{first, second}, lowest(shared));
        if (step.eliminations.empty()) continue;
        step.pattern.base.candidates = board.marks_in({pivot});
        step.pattern.cover.candidates = board.marks_in({first, second});
        return step;
      }
      pincers.push_back(second);
    }
  }
  return std::nullopt;
}

}  // namespace nonet::reason
