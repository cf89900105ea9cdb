// A record while it is being read. Unlike a `Record` it owns its parts, and is used again.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "puzzle/record.hpp"

namespace nonet::text {

// What the words near a grid say that it is.
enum class Label : std::uint8_t {
  none,
  answer,   // Perhaps the solution of the puzzle next to it.
  section,  // The state of a game, in a section such as SadMan's [State] after the puzzle.
};

// What is wrong with some text.
struct Fault {
  std::string message;
  const char* place = nullptr;  // The character that is to blame, if it is a single one.
};

struct Draft {
  std::uint64_t line = 0;
  std::uint32_t column = 0;
  Kind kind = Kind::puzzle;
  Layout layout = Layout::line;
  Grid grid;
  std::optional<Marks> marks;
  std::optional<Grid> answer;
  std::string source;
  std::string text;
  std::string problem;
  Fields fields;
  Label label = Label::none;

  void restart(std::uint64_t at_line) {
    line = at_line;
    column = 0;
    kind = Kind::puzzle;
    layout = Layout::line;
    marks.reset();
    answer.reset();
    source.clear();
    text.clear();
    problem.clear();
    fields.clear();
    label = Label::none;
  }

  // Marks that say no more than their singles are just a grid, which every layout can hold.
  void set_marks(const Marks& candidates) {
    grid = candidates.singles();
    if (candidates != Marks(grid)) marks = candidates;
  }

  // A solution column that cannot be read leaves the puzzle good, and is an answer that is wrong.
  void spoil_answer(std::string why) {
    answer = Grid{};
    problem = std::move(why);
  }

  void take_answer(const Draft& solution) {
    if (solution.kind == Kind::puzzle) {
      answer = solution.grid;
    } else {
      spoil_answer(solution.problem.empty() ? std::string(placeholder(solution.kind))
                                            : solution.problem);
    }
  }

  void fail(std::string why) {
    kind = Kind::unreadable;
    marks.reset();
    answer.reset();
    problem = std::move(why);
  }

  // `text` is the line that the fault's place points into.
  void fail(Fault fault, std::string_view line_text) {
    if (fault.place != nullptr) column = fault.place - line_text.data() + 1;
    fail(std::move(fault.message));
  }

  [[nodiscard]] Record record() const {
    return {.line = line,
            .kind = kind,
            .layout = layout,
            .grid = &grid,
            .marks = marks ? &*marks : nullptr,
            .answer = answer ? &*answer : nullptr,
            .source = source,
            .text = text,
            .problem = problem,
            .column = column,
            .fields = fields.empty() ? nullptr : &fields};
  }
};

// Takes each record that is found, and may leave the draft in any state.
using Sink = std::function<void(Draft&)>;

}  // namespace nonet::text
