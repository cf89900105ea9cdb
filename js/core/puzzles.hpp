// The puzzles that are the input of a call, with a NUL between each and the next.
#pragma once

#include <span>
#include <string>
#include <vector>

#include <nonet/text.hpp>

#include "call.hpp"

namespace nonet::js {

class Puzzles {
 public:
  // If the call has the option `first`, an error names the puzzle, counting from there.
  explicit Puzzles(const Call& call);

  [[nodiscard]] const std::string& error() const { return error_; }
  [[nodiscard]] std::size_t size() const { return grids_.size(); }
  [[nodiscard]] bool have_marks() const { return !marks_.empty(); }
  [[nodiscard]] std::span<const Grid> grids() const { return grids_; }
  Marks operator[](std::size_t i) const { return have_marks() ? marks_[i] : Marks(grids_[i]); }

  // What `work(puzzles, results)` gives, for the span of `Grid` or, if need be, of `Marks`.
  template <class Result, class Work>
  std::vector<Result> results_of(Work work) const {
    std::vector<Result> results(size());
    have_marks() ? work(std::span(marks_), std::span(results)) : work(grids(), std::span(results));
    return results;
  }

 private:
  bool add(std::string_view text);

  std::vector<Grid> grids_;
  std::vector<Marks> marks_;  // Empty, or one for each puzzle.
  std::string error_;
};

// Makes a function of puzzles into one of a call, which refuses input that cannot be read.
template <Reply (*kFunction)(const Puzzles&, const Call&)>
Reply with_puzzles(const Call& call) {
  const Puzzles puzzles(call);
  return puzzles.error().empty() ? kFunction(puzzles, call) : refuse(puzzles.error());
}

// "line 2, column 5: what is wrong".
std::string describe(const ParseError& error);

// One line: of cells or, if a grid would lose something, of pencil marks.
std::string line_of(const Marks& puzzle);

}  // namespace nonet::js
