// The rule for a grid that stands apart from its puzzle: one that is labelled as a solution, and
// solves the puzzle next to it, is that puzzle's answer and no record of its own. So is one that is
// labelled as the state of a game.
#pragma once

#include <cstdint>
#include <functional>

#include "puzzle/record.hpp"

namespace nonet::read {

// Takes each record that is found, and may leave it in any state.
using Sink = std::function<void(Record&)>;

// What the words near a grid say that it is.
enum class Label : std::uint8_t {
  none,
  answer,  // Perhaps the solution of the puzzle next to it.
  // SadMan's sections, after the puzzle.
  state,
  solution,
  marks,
};

// Holds each record back until the next has shown whether the two are one.
class Pairing {
 public:
  explicit Pairing(Sink sink) : sink_(std::move(sink)) {}

  // Words have given this label to the next record.
  void expect(Label label) { expected_ = label; }
  [[nodiscard]] Label expected() const { return expected_; }

  // Leaves `next` in an unknown state.
  void add(Record& next);

  // The last record, if what comes next may belong to it. It may have been handed out already.
  Record* last() { return open_ ? &last_ : nullptr; }

  // The same, but only while a change to it would still be seen.
  Record* held() { return held_ ? &last_ : nullptr; }

  // Hands out a puzzle that is held. Should its solution still come, that is passed over.
  void pause();

  // Hands out what is held, because nothing that follows belongs to it.
  void finish();

 private:
  bool join_to_last(const Record& next, Label label);
  void release();

  Sink sink_;
  Record last_;
  Label last_label_ = Label::none;
  bool held_ = false;            // `last_` has yet to be handed out.
  bool open_ = false;            // What comes next may belong to `last_`.
  bool answers_follow_ = false;  // Puzzles here have had their solutions after them.
  Label expected_ = Label::none;
};

}  // namespace nonet::read
