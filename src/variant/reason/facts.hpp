// The techniques that use one statement: what a clue allows, and what follows from that.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "variant/reason/narrower.hpp"
#include "variant/reason/patterns.hpp"

namespace nonet::reason {

// A step, and the statement that it uses, if it uses just one.
struct Move {
  Step step;
  std::optional<int> statement = {};
};

// The statements that are known, and which of them have changed since they were last looked at.
class Facts {
 public:
  // A statement that is rated as high as this is too long for a person to use.
  static constexpr int kBeyondUse = 60;

  explicit Facts(Board& board);

  void add(std::vector<Statement> more);
  // Takes note of the board's changes.
  void follow_changes();

  // The easiest step that is rated at most so.
  std::optional<Move> find(int most_tenths);
  std::optional<Move> find_confined_digit();
  // Leaves in `narrower` what a step may conclude from the statement alone.
  bool narrow_directly(const Statement& statement, const Candidates& candidates);
  // Whether a full board obeys every clue.
  bool all_hold();

  // The rating of a step that narrows the statement's own cells.
  [[nodiscard]] int tenths_of(int statement) const { return states_[statement].tenths; }
  // Whether a person could use it in the middle of a chain.
  [[nodiscard]] bool suits_a_chain(int statement) const {
    constexpr int kMostDerivedTenths = 48;
    return statements[statement].is_clue() || tenths_of(statement) <= kMostDerivedTenths;
  }

  std::vector<Statement> statements;
  std::vector<std::vector<int>> statements_at;  // For each cell.
  Narrower narrower;

 private:
  enum class Use : std::uint8_t { narrowing, required_digit };
  struct Task {
    int statement;
    Use use;
  };
  struct State {
    int open = -1;
    Technique technique = Technique::none;
    int tenths = 0;
    std::array<int, 2> due_at = {};  // For each use, the rating under which it waits, or 0.
  };

  void schedule(int statement);
  [[nodiscard]] Step step_on(int statement, Technique technique, int tenths) const;
  Found narrowing(int statement);
  Found required_digit(int statement, int tenths);
  Found confined_digit(int statement, int house, const Cells& places, int digit);

  Board& board_;
  std::vector<State> states_;
  std::array<std::vector<Task>, kBeyondUse> tasks_;  // By rating.
};

}  // namespace nonet::reason
