// What the search knows of rules: each is some constraints, which narrow candidates.
#pragma once

#include <cstdint>
#include <utility>

#include "variant/geometry.hpp"
#include "variant/mask.hpp"

namespace nonet::variant {

// The candidates of one node of the search, and the changes that have not been followed up.
struct Board {
  struct Change {
    int cell;
    Mask left;
  };

  Mask operator[](int cell) const { return cells[cell]; }

  // This has no branch, since whether anything goes cannot be predicted. It may leave nothing.
  void keep(int cell, Mask digits) {
    const Mask before = cells[cell];
    const Mask left = before & digits;
    cells[cell] = left;
    *next_change = {cell, left};
    next_change += left != before ? 1 : 0;
  }
  void remove(int cell, Mask digits) { keep(cell, ~digits); }

  Mask* cells;
  Change* next_change;
};

// Cheaper constraints are run until they find nothing, before a dearer one is tried.
enum class Cost : std::uint8_t { slight, low, high, steep };
inline constexpr int kCosts = 4;

class Constraint {
 public:
  Constraint(Cells cells, Cost cost) : cells_(std::move(cells)), cost_(cost) {}
  virtual ~Constraint() = default;

  // Removes candidates that are in no solution. It is called after any of its cells has changed,
  // even by its own doing, and never with an empty cell. It fails by returning false or by
  // emptying a cell, and must do so if each of its cells has one digit and they break it.
  virtual bool narrow(Board& board) const = 0;

  [[nodiscard]] const Cells& cells() const { return cells_; }
  [[nodiscard]] Cost cost() const { return cost_; }

 private:
  Cells cells_;
  Cost cost_;
};

}  // namespace nonet::variant
