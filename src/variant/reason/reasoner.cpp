#include "variant/reason/reasoner.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "variant/reason/derived.hpp"
#include "variant/solver.hpp"

namespace nonet::reason {
namespace {

using enum Technique;

// Where a technique looks: in one house after another, or at the whole board.
enum class Scope : std::uint8_t { board, houses, regions, lines };

struct Rung {
  Technique technique;
  Scope scope = Scope::board;
  int count = 0;  // Of the cells of a subset, or the houses of a fish.
  int tenths = logic::least_tenths(technique);
};

// In order of rating. Before each, the steps by one statement that are rated no higher are tried.
// A rung of innies or leftovers finds no step itself, but adds the statements that do.
constexpr auto kLadder = std::to_array<Rung>({
    {last_value, Scope::houses},
    {hidden_single, Scope::regions},
    {rule_of_45},
    {hidden_single, Scope::lines, 0, 15},
    {innies_and_outies, Scope::board, 0, 20},
    {naked_single},
    {pointing, Scope::regions},
    {claiming, Scope::lines},
    {common_peer, Scope::houses},
    {naked_pair, Scope::houses, 2},
    {x_wing, Scope::board, 2},
    {confined_digit},
    {hidden_pair, Scope::houses, 2},
    {naked_triple, Scope::houses, 3},
    {leftovers},
    {swordfish, Scope::board, 3},
    {hidden_triple, Scope::houses, 3},
    {xy_wing},
    {xyz_wing},
    {naked_quad, Scope::houses, 4},
    {jellyfish, Scope::board, 4},
    {hidden_quad, Scope::houses, 4},
    {large_subset, Scope::houses},
    {x_chain},
    {contradiction},
});

Found find_large_subset(const Board& board, int house) {
  constexpr int kLargest = 8;
  for (int count = 5; count <= kLargest && 2 * count <= board.book.size; ++count) {
    if (Found step = find_naked_set(board, house, count, large_subset)) return step;
    if (Found step = find_hidden_set(board, house, count, large_subset)) return step;
  }
  return std::nullopt;
}

Found find_in(const Board& board, int house, const Rung& rung) {
  switch (rung.technique) {
    case last_value: return find_last_value(board, house);
    case hidden_single: return find_hidden_single(board, house);
    case naked_pair:
    case naked_triple:
    case naked_quad: return find_naked_set(board, house, rung.count, rung.technique);
    case hidden_pair:
    case hidden_triple:
    case hidden_quad: return find_hidden_set(board, house, rung.count, rung.technique);
    case large_subset: return find_large_subset(board, house);
    default: return find_locked(board, house, rung.technique);
  }
}

std::optional<Move> move_of(Found step) {
  return step ? std::optional(Move{std::move(*step)}) : std::nullopt;
}

}  // namespace

Reasoner::Reasoner(const Rulebook& book, VariantPosition start, const Budget& budget)
    : board(book, std::move(start)), facts(board), budget_(budget) {}

void Reasoner::apply(const Step& step) {
  board.apply(step);
  facts.follow_changes();
}

std::optional<Verdict> Reasoner::verdict() {
  if (gave_up_) return std::nullopt;
  if (verdict_) return verdict_;
  if (board.open == 0 && !board.broken && facts.all_hold()) {
    solution_ = board.position.placed;
    return verdict_ = Verdict::unique;
  }
  return search();
}

std::optional<Verdict> Reasoner::search() {
  const Variant& puzzle = board.book.puzzle;
  variant::Solver solver(puzzle, budget_);
  std::vector<Digits> found = solver.find(puzzle.candidates, 2);
  gave_up_ = solver.gave_up();
  if (gave_up_) return std::nullopt;
  if (found.empty()) return verdict_ = variant::find_clash(puzzle) ? Verdict::clash : Verdict::none;
  solution_ = std::move(found[0]);
  return verdict_ = found.size() == 1 ? Verdict::unique : Verdict::multiple;
}

Found Reasoner::find_in_houses(int rung) {
  const Rulebook& book = board.book;
  const Rung& own = kLadder[rung];
  // Where there are no regions, lines are the first that a person scans.
  const int lines_end = book.regions_end > 2 * book.size ? 2 * book.size : 0;
  const int end = own.scope == Scope::lines ? lines_end : static_cast<int>(book.houses.size());
  for (int house = own.scope == Scope::regions ? lines_end : 0; house < end; ++house) {
    if ((board.unread[house] >> rung & 1) == 0) continue;
    if (Found step = find_in(board, house, own)) {
      step->difficulty.tenths = own.tenths;
      return step;
    }
    board.unread[house] &= ~(1U << rung);
  }
  return std::nullopt;
}

std::optional<Move> Reasoner::find_by(int rung) {
  const Rung& own = kLadder[rung];
  const bool is_new = rung >= rungs_reached_;
  rungs_reached_ = std::max(rungs_reached_, rung + 1);
  if (own.scope != Scope::board) return move_of(find_in_houses(rung));
  switch (own.technique) {
    case naked_single: return move_of(find_naked_single(board));
    case confined_digit: return facts.find_confined_digit();
    case x_wing:
    case swordfish:
    case jellyfish: return move_of(find_fish(board, own.count, own.technique));
    case xy_wing:
    case xyz_wing: return move_of(find_wing(board, own.technique));
    case x_chain: return move_of(find_chain(board));
    case contradiction: return move_of(find_contradiction());
    default: break;
  }
  if (!is_new) return std::nullopt;
  facts.add(own.technique == leftovers    ? leftovers_of(board)
            : own.technique == rule_of_45 ? sums_in_one_house(board)
                                          : sums_in_several_houses(board));
  return facts.find(own.tenths);
}

Found Reasoner::find_contradiction() {
  if (!contradictions_) contradictions_.emplace(board, facts);
  return contradictions_->find(solution_, [this] {
    gave_up_ = gave_up_ || (budget_.watcher && !budget_.watcher(0));
    return !gave_up_;
  });
}

// Settles a cell of the fewest candidates by what the search found.
Step Reasoner::trial() const {
  int best = -1;
  for (int cell = 0; cell < board.book.area; ++cell) {
    if (!board.is_open(cell)) continue;
    if (best < 0 || count_of(board.marks(cell)) < count_of(board.marks(best))) best = cell;
  }
  return {.technique = Technique::trial,
          .difficulty = {logic::least_tenths(Technique::trial), true},
          .pattern = {.base = {board.marks_in({best})}},
          .placements = {{best, solution_[best]}}};
}

std::optional<Move> Reasoner::next_move(int ceiling) {
  for (int rung = 0; rung < std::ssize(kLadder); ++rung) {
    if (board.open == 0 || board.broken) return std::nullopt;
    const Rung& own = kLadder[rung];
    if (auto move = facts.find(std::min(own.tenths, ceiling))) return move;
    if (board.broken) return std::nullopt;
    if (own.tenths > ceiling) return Move{{own.technique, {ceiling + 1, true}}};
    if (own.technique == x_chain && verdict() != Verdict::unique) return std::nullopt;
    if (auto move = find_by(rung)) return move;
  }
  return gave_up_ ? std::nullopt : move_of(trial());
}

}  // namespace nonet::reason
