// The single engine: depth-first search of one puzzle, in a way that cannot get stuck.
#pragma once

#include "search/single/choose.hpp"

namespace nonet::search::NONET_NAMESPACE {

// A guess solves a cell, so no more branches than this are ever pending.
inline constexpr int kMaxDepth = kCells;

class SingleEngine {
 public:
  explicit SingleEngine(const Query& query) : order_(query.order), patience_(query.patience) {}

  // Counts solutions up to `limit`.
  //
  // When patience runs out, the search goes back to the root of the subtree that it is in, and from
  // then on branches by failure weights. Nothing is counted twice, because a new subtree begins
  // after each solution. Patience grows with each restart, and in the end the learner is asked: it
  // finds that the subtree has no solution, or one that the search then heads straight for.
  Outcome search(const Marks& puzzle, std::uint64_t limit) {
    Outcome outcome;
    Board pending[kMaxDepth];
    int depth = 0;
    Board board(puzzle);
    Subtree subtree = {board, 0, first_patience()};
    while (true) {
      const State state = board.propagate();
      if (state == State::open) {
        board.split(choose(board), pending[depth++]);
        continue;
      }
      if (state == State::solved) {
        if (outcome.solutions == 0) outcome.first = board.grid();
        guide_.reset();
        if (++outcome.solutions == limit) return outcome;
        subtree.floor = depth;
      } else {
        if (weights_) weights_->blame(board.marks());
        if (depth > subtree.floor && loses_patience(subtree)) {
          board = subtree.root;
          depth = subtree.floor;
          if (subtree.patience < std::int64_t{kLastPatience} * patience_) continue;
          guide_ = solve_by_learning(board.marks(), guesses_);
          if (guide_) continue;
        }
      }
      if (depth == 0) return outcome;
      board.assign(pending[--depth]);
      if (depth < subtree.floor) subtree = {board, depth, first_patience()};
    }
  }

  // Calls `visit` with each solution, smallest first, until it returns false.
  //
  // The order fixes the branches, so the way out of a long run of dead ends is to ask `search`
  // about each pending branch, and drop those with no solution.
  template <class Visit>
  void list_in_order(const Marks& puzzle, Visit&& visit) {
    Board pending[kMaxDepth];
    int depth = 0;
    Board board(puzzle);
    for (int dead_ends = 0;;) {
      const State state = board.propagate();
      if (state == State::open) {
        ++guesses_;
        board.split(choose_in_order(board), pending[depth++]);
        continue;
      }
      if (state == State::solved) {
        if (!visit(board.grid())) return;
        dead_ends = 0;
      } else if (++dead_ends == std::min(patience_, kPatienceInOrder)) {
        while (depth > 0 && search(pending[depth - 1].marks(), 1).solutions == 0) --depth;
        dead_ends = 0;
      }
      if (depth == 0) return;
      board.assign(pending[--depth]);
    }
  }

  // Searches in the query's order.
  Outcome answer(const Marks& puzzle, std::uint64_t limit) {
    if (order_ == Order::fastest) return search(puzzle, limit);
    Outcome outcome;
    list_in_order(puzzle, [&](const Grid& smallest) {
      outcome = {1, smallest};
      return false;
    });
    return outcome;
  }

  // For a puzzle that is already known to get a plain search stuck.
  void be_wary() { weights_.emplace(); }

  [[nodiscard]] std::uint64_t guesses() const { return guesses_; }

 private:
  static constexpr int kPatienceInOrder = 64;
  static constexpr int kPatienceWhenWary = 8;
  static constexpr int kLastPatience = 2;  // Times the first.

  // A part of the search in which no solution has been found yet.
  struct Subtree {
    Board root;
    int floor;  // The number of pending branches outside it.
    std::int64_t patience;
    std::int64_t dead_ends = 0;
  };

  [[nodiscard]] int first_patience() const {
    return weights_ ? std::min(patience_, kPatienceWhenWary) : patience_;
  }

  bool loses_patience(Subtree& subtree) {
    if (++subtree.dead_ends < subtree.patience) return false;
    subtree.dead_ends = 0;
    if (weights_) {
      subtree.patience += subtree.patience / 2 + 1;
    } else {
      be_wary();
      subtree.patience = first_patience();
    }
    return true;
  }

  NONET_INLINE Guess choose(const Board& board) {
    ++guesses_;
    if (weights_) {
      if (guide_) {
        const int cell = choose_fastest(board).cell;
        return {cell, (*guide_)[cell]};
      }
      if (const auto guess = weights_->choose(board.marks())) return *guess;
    }
    return choose_fastest(board);
  }

  const Order order_;
  const int patience_;
  std::optional<Weights> weights_;
  std::optional<Grid> guide_;
  std::uint64_t guesses_ = 0;
};

}  // namespace nonet::search::NONET_NAMESPACE
