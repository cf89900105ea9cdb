// The rule for a solution that stands apart from its puzzle: a grid that is labelled as a solution,
// and solves the puzzle next to it, is that puzzle's answer and no record of its own.
#pragma once

#include <utility>

#include <nonet/grid.hpp>

#include "read/text/draft.hpp"

namespace nonet::text {

// A grid with so few blanks, beside a puzzle, is a solution with slips in it.
bool is_nearly_full(const Grid& grid);

// Whether `answer` is plainly meant as the solution, right or wrong: it is nearly full, and keeps
// at least half of the givens. That of another puzzle keeps about one in nine.
bool is_meant_to_solve(const Grid& answer, const Grid& puzzle);

// Whether no cell has one digit here and another there.
bool are_compatible(const Grid& a, const Grid& b);

// Holds each record back until the next has shown whether the two are one.
class Pairing {
 public:
  explicit Pairing(Sink sink) : sink_(std::move(sink)) {}

  // A title has given this label to the next record.
  void expect(Label label) { expected_ = label; }
  [[nodiscard]] Label expected() const { return expected_; }
  // Leaves `next` in an unknown state.
  void add(Draft& next);

  // Hands out a puzzle that is held. Should its solution still come, that is passed over.
  void pause();
  // Hands out what is held, because nothing that follows belongs to it.
  void finish();

 private:
  [[nodiscard]] bool belongs_to_last(const Draft& next) const;
  void release();

  Sink sink_;
  Draft last_;
  bool held_ = false;  // `last_` has yet to be handed out.
  bool open_ = false;  // What comes next may belong to `last_`.
  Label expected_ = Label::none;
};

}  // namespace nonet::text
