// Runs constraints until none of them can remove a candidate.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "variant/engine/constraints.hpp"
#include "variant/engine/links.hpp"

namespace nonet::variant {

class Propagator {
 public:
  explicit Propagator(const Model& model);

  // One that is `optional` follows from the others.
  void add(const Constraints& constraints, bool optional = false);
  // Constraints that have seldom removed a candidate are run last from now on, or dropped if they
  // are optional.
  void drop_idle();

  // Both return false at a dead end. The first starts from any candidates. The second starts from
  // ones that are settled, and leaves a cell only some of its digits.
  bool settle(Mask* cells);
  bool settle_after(Mask* cells, int cell, Mask digits);

 private:
  // For each cost a word, with a bit for each slot. Constraints share slots if they are many.
  using Slots = std::array<std::uint64_t, kCosts>;
  static constexpr int kSlotsInWord = 64;
  static constexpr std::uint64_t kMostRunsForAFind = 10;

  struct Entry {
    std::shared_ptr<const Constraint> constraint;
    bool optional;
    std::uint64_t runs = 0;
    std::uint64_t finds = 0;

    [[nodiscard]] bool is_idle() const { return runs > kMostRunsForAFind * (finds + 3); }
  };

  struct Neighbour {
    int cell;
    const Partners* partners;
  };

  void place(Entry entry);
  bool run(Board board, Slots due);
  bool follow_changes(Board& board, Slots& due);

  const Model& model_;
  std::vector<Tie> ties_;
  std::vector<std::vector<Neighbour>> neighbours_;  // For each cell, those that it is tied to.
  std::array<std::array<std::vector<Entry>, kSlotsInWord>, kCosts> slots_;
  std::array<int, kCosts> counts_{};
  std::vector<Slots> watchers_;  // For each cell.
  std::unique_ptr<Board::Change[]> changes_;
};

}  // namespace nonet::variant
