#include "variant/reason/facts.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "variant/engine/sets.hpp"

namespace nonet::reason {
namespace {

using logic::least_tenths;

struct Grading {
  Technique technique;
  int tenths;
};

// By the number of empty cells, from 1. The last figure stands for any more.
template <std::size_t kCount>
int by_open(const int (&tenths)[kCount], int open) {
  return tenths[std::clamp<int>(open, 1, kCount) - 1];
}

bool is_cage(const Statement& statement, const Rulebook& book) {
  return statement.kind == Statement::Kind::sum && statement.is_clue() &&
         book.puzzle.rules[statement.fact.rules[0]].kind == Rule::Kind::killer_cage;
}

// The digits that the total of a cage leaves for its empty cells, whatever their candidates are.
Mask digits_by_total(const Fact& cage, const Board& board) {
  int total = *cage.total;
  int open = 0;
  Mask unused = up_to(board.book.size);
  for (const int cell : cage.cells) {
    total -= board.position.placed[cell];
    board.is_open(cell) ? void(++open) : void(unused &= ~board.position.candidates[cell]);
  }
  HouseMasks cells;
  cells.fill(unused);
  return variant::narrow_to_total(std::span(cells).first(open), total) ? cells[0] : 0;
}

Grading grade_sum(const Statement& sum, int open, const Board& board) {
  using enum Technique;
  if (sum.is_clue()) {
    if (open <= 1) return {last_in_sum, least_tenths(last_in_sum)};
    if (!is_cage(sum, board.book)) return {clue, by_open({11, 13, 21, 25, 31, 41}, open)};
    const bool has_one_way = count_of(digits_by_total(sum.fact, board)) == open;
    return {cage_combinations, by_open({11, 13, 16, 22, 29}, has_one_way ? 2 : open)};
  }
  const bool in_one_house = sum.fact.houses.size() == 1;
  if (open <= 1) return {rule_of_45, in_one_house ? least_tenths(rule_of_45) : 20};
  return {innies_and_outies, in_one_house ? by_open({14, 24, 35, 45, 55, 57, 60}, open)
                                          : by_open({20, 31, 39, 48, 57, 60}, open)};
}

Grading grade(const Statement& statement, int open, const Board& board) {
  using enum Technique;
  switch (statement.kind) {
    case Statement::Kind::digits: return {clue, least_tenths(clue)};
    case Statement::Kind::links:
      return {clue, open <= 1 || !board.is_open(statement.fact.cells[0]) ? least_tenths(clue) : 14};
    case Statement::Kind::sum: return grade_sum(statement, open, board);
    case Statement::Kind::leftovers:
      return {leftovers, least_tenths(leftovers) + std::max(0, open - 6)};
    default: {
      const int by_cost = by_open({14, 21, 24, 29}, static_cast<int>(statement.custom->cost()) + 1);
      return {clue, open <= 2 ? 14 : by_cost};
    }
  }
}

}  // namespace

Facts::Facts(Board& board) : statements_at(board.book.area), narrower(board.book), board_(board) {
  add(board.book.clues);
}

// The last to be scheduled is the first to be looked at.
void Facts::add(std::vector<Statement> more) {
  const int first = static_cast<int>(statements.size());
  std::ranges::move(more, std::back_inserter(statements));
  states_.resize(statements.size());
  for (int i = first; i < std::ssize(statements); ++i) {
    for (const int cell : statements[i].fact.cells) statements_at[cell].push_back(i);
  }
  for (int i = static_cast<int>(statements.size()); i-- > first;) schedule(i);
}

void Facts::follow_changes() {
  for (const int cell : board_.changed) {
    for (const int statement : statements_at[cell]) {
      const State& state = states_[statement];
      const bool waits =
          state.tenths >= kBeyondUse || (state.due_at[0] != 0 && state.due_at[1] != 0);
      if (!waits || !board_.is_open(cell)) schedule(statement);
    }
  }
  board_.changed.clear();
}

void Facts::schedule(int statement) {
  State& state = states_[statement];
  const int open = static_cast<int>(std::ranges::count_if(
      statements[statement].fact.cells, [&](int cell) { return board_.is_open(cell); }));
  if (std::exchange(state.open, open) != open) {
    const Grading grading = grade(statements[statement], open, board_);
    state.technique = grading.technique;
    state.tenths = grading.tenths;
  }
  const auto wait = [&](Use use, int tenths) {
    if (open == 0 || tenths >= kBeyondUse) tenths = 0;
    if (std::exchange(state.due_at[static_cast<int>(use)], tenths) == tenths || tenths == 0) return;
    tasks_[tenths].push_back({statement, use});
  };
  wait(Use::narrowing, state.tenths);
  wait(Use::required_digit, std::max(least_tenths(Technique::required_digit), state.tenths + 2));
}

std::optional<Move> Facts::find(int most_tenths) {
  for (int tenths = least_tenths(Technique::clue); tenths <= most_tenths && tenths < kBeyondUse;
       ++tenths) {
    for (std::vector<Task>& tasks = tasks_[tenths]; !tasks.empty(); tasks.pop_back()) {
      const auto [statement, use] = tasks.back();
      int& due_at = states_[statement].due_at[static_cast<int>(use)];
      if (due_at != tenths) continue;
      Found step = use == Use::narrowing ? narrowing(statement) : required_digit(statement, tenths);
      if (step) return Move{std::move(*step), statement};
      due_at = 0;
    }
  }
  return std::nullopt;
}

bool Facts::all_hold() {
  return std::ranges::all_of(board_.book.clues, [&](const Statement& clue) {
    return narrower.narrow(clue, board_.position.candidates);
  });
}

Step Facts::step_on(int statement, Technique technique, int tenths) const {
  return {.technique = technique, .difficulty = {tenths}, .facts = {statements[statement].fact}};
}

// Of many links, a step follows those from one cell outwards.
bool Facts::narrow_directly(const Statement& statement, const Candidates& candidates) {
  narrower.load(statement, candidates);
  if (statement.is_one_of_many) std::fill(narrower.left.begin() + 1, narrower.left.end(), ~Mask{0});
  return narrower.narrow(statement);
}

Found Facts::narrowing(int statement) {
  constexpr int kFewDigits = 4;
  const Statement& own = statements[statement];
  const State& state = states_[statement];
  const Cells& cells = own.fact.cells;
  board_.broken |= !narrow_directly(own, board_.position.candidates);
  if (board_.broken) return std::nullopt;
  // Where a clue leaves so few digits, a cell's last one is seen from the clue.
  const bool leaves_few = state.technique == Technique::last_in_sum ||
                          state.technique == Technique::rule_of_45 ||
                          (state.technique == Technique::cage_combinations &&
                           count_of(digits_by_total(own.fact, board_)) <= kFewDigits);
  std::vector<Candidate> lost;
  for (std::size_t i = own.is_one_of_many ? 1 : 0; i < cells.size(); ++i) {
    const Mask marks = board_.marks(cells[i]);
    const Mask left = marks & narrower.left[i];
    if (count_of(left) == 1 && (left != marks || leaves_few)) {
      Step step = step_on(statement, state.technique, state.tenths);
      step.placements = {{cells[i], lowest(left)}};
      return step;
    }
    for (const int bit : bits_of(marks & ~left)) lost.push_back({cells[i], bit + 1});
  }
  if (lost.empty()) return std::nullopt;
  Step step = step_on(statement, state.technique, state.tenths);
  step.eliminations = std::move(lost);
  return step;
}

// A digit that the statement cannot do without is in no cell that sees all its places there.
Found Facts::required_digit(int statement, int tenths) {
  const Statement& own = statements[statement];
  const Cells& cells = own.fact.cells;
  Mask once = 0;
  for (const int cell : cells) once |= board_.marks(cell);
  Cells places;
  for (const int bit : bits_of(once)) {
    narrower.load(own, board_.position.candidates);
    places.clear();
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (!board_.has(cells[i], bit + 1)) continue;
      places.push_back(cells[i]);
      narrower.left[i] &= ~only(bit + 1);
    }
    std::vector<Candidate> lost = board_.marks_seeing(places, bit + 1);
    if (lost.empty() || narrower.narrow(own)) continue;
    Step step = step_on(statement, Technique::required_digit, tenths);
    step.pattern.extra.candidates = board_.marks_in(places, only(bit + 1));
    step.eliminations = std::move(lost);
    return step;
  }
  return std::nullopt;
}

// If all the places for a digit in a house belong to a statement, then one of them holds it.
Found Facts::confined_digit(int statement, int house, const Cells& places, int digit) {
  const Statement& own = statements[statement];
  const Cells& cells = own.fact.cells;
  std::vector<Mask> kept(cells.size());
  for (const int place : places) {
    if (!narrower.narrow_if({place, digit}, own, board_.position.candidates)) continue;
    for (std::size_t i = 0; i < cells.size(); ++i) kept[i] |= narrower.left[i];
  }
  std::vector<Candidate> lost;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    for (const int bit : bits_of(board_.marks(cells[i]) & ~kept[i])) {
      lost.push_back({cells[i], bit + 1});
    }
  }
  if (lost.empty()) return std::nullopt;
  Step step =
      step_on(statement, Technique::confined_digit, least_tenths(Technique::confined_digit));
  step.pattern.extra = {board_.marks_in(places, only(digit)), {house}};
  step.eliminations = std::move(lost);
  return step;
}

std::optional<Move> Facts::find_confined_digit() {
  const Rulebook& book = board_.book;
  for (int house = 0; house < std::ssize(book.houses) && !statements.empty(); ++house) {
    const Cells& cells = book.houses[house];
    const HouseMasks places = board_.places(house);
    for (int digit = 1; digit <= book.size; ++digit) {
      const Mask own = places[digit - 1];
      if (own == 0) continue;
      for (const int statement : statements_at[cells[lowest(own) - 1]]) {
        const Cells& members = statements[statement].fact.cells;
        const bool is_easy = tenths_of(statement) < least_tenths(Technique::confined_digit);
        if (!is_easy || count_of(own) > states_[statement].open) continue;
        if (states_[statement].open >= book.size) continue;
        Mask outside = own;
        while (outside != 0 && std::ranges::count(members, cells[lowest(outside) - 1]) > 0) {
          outside &= outside - 1;
        }
        if (outside != 0) continue;
        Found step = confined_digit(statement, house, board_.cells_at(house, own), digit);
        if (step) return Move{std::move(*step), statement};
      }
    }
  }
  return std::nullopt;
}

}  // namespace nonet::reason
