// The lanes' depth-first searches, and what they find.
//
// A busy lane has a node in the planes and a stack of pending branches. Everything here needs the
// planes unsliced.
#pragma once

#include "search/batch/planes.hpp"
#include "search/single/search.hpp"

namespace nonet::search::NONET_NAMESPACE {

class Pool {
 public:
  Pool(std::uint64_t limit, const Results& results) : limit_(limit), results_(results) {}

  Planes planes;

  [[nodiscard]] Vector busy() const { return busy_; }
  [[nodiscard]] std::size_t puzzles_started() const { return started_; }
  [[nodiscard]] const Results& results() const { return results_; }
  [[nodiscard]] std::size_t puzzle(Lane lane) const { return lanes_[lane].puzzle; }
  // How many more solutions of the lane's puzzle are looked for.
  [[nodiscard]] std::uint64_t wanted(Lane lane) const {
    return limit_ - results_.solutions[puzzle(lane)];
  }
  // Since the lane's last solution.
  [[nodiscard]] std::uint32_t& dead_ends(Lane lane) { return lanes_[lane].dead_ends; }

  // Gives idle lanes the next puzzles, and returns how many.
  template <class Puzzle>
  std::size_t refill(std::span<const Puzzle> puzzles) {
    std::size_t next = started_;
    const Vector lanes = first_lanes(~busy_, puzzles.size() - next);
    for_each_lane(lanes, [&](Lane lane) {
      planes.put(lane, node_of(puzzles[next]));
      lanes_[lane] = {&pending_[lane], static_cast<std::uint32_t>(next++), 0};
    });
    busy_ |= lanes;
    return next - std::exchange(started_, next);
  }

  // Goes on with the cell's lowest candidate. Returns the others, of those below 9.
  NONET_INLINE unsigned guess(Lane lane, unsigned cell) {
    std::uint8_t& place = planes.low_digits(lane, cell);
    const unsigned low_digits = place;
    place = low_digits & -low_digits;
    planes.remove_nine(lane, cell);
    return low_digits & (low_digits - 1);
  }

  // The same, with the others left pending.
  NONET_INLINE void branch(Lane lane, unsigned cell) {
    Node& rest = push(lane);
    rest.byte(cell) = guess(lane, cell);
  }

  // Guesses in both chosen cells. That seldom fails, so one node is left pending for both.
  NONET_INLINE void branch_twice(Lane lane) {
    push(lane).byte(kTwiceByte) = 1;
    guess(lane, planes.chosen_cell(lane, End::top));
    guess(lane, planes.chosen_cell(lane, End::bottom));
  }

  // Leaves the cell's lowest candidate pending, and goes on with the others.
  NONET_INLINE void set_aside(Lane lane, unsigned cell) {
    Node& later = push(lane);
    std::uint8_t& place = planes.low_digits(lane, cell);
    const unsigned low_digits = place;
    place = low_digits & (low_digits - 1);
    later.byte(cell) = low_digits & -low_digits;
    later.byte(kNinesByte + cell / 8) &= ~(1U << cell % 8);
  }

  // Goes on with the newest pending branch, and returns whether there was one.
  NONET_INLINE bool backtrack(Lane lane) {
    Progress& state = lanes_[lane];
    const bool possible = has_pending(lane);
    state.top -= possible ? kLanes : 0;
    ++state.dead_ends;
    resume(lane, *state.top, possible);
    return possible;
  }

  // Counts the nodes of these lanes as solutions, and returns the lanes that should look for more.
  Vector record_solutions(Vector lanes) {
    const Results results = results_;  // A copy, which no write of a byte can be taken to change.
    const std::uint64_t limit = limit_;
    return lanes_where(lanes, [&](Lane lane) {
      std::uint64_t& solutions = results.solutions[puzzle(lane)];
      const std::uint64_t before = solutions;
      const std::uint64_t found = std::uint64_t{1} << planes.byte(lane, kMirrorsByte);
      const bool over = found >= limit - before;
      solutions = over ? limit : before + found;
      const bool more = !over & has_pending(lane);
      lanes_[lane].dead_ends = 0;
      if (before == 0 && results.firsts != nullptr) {
        std::uint8_t* const first = results.first(puzzle(lane));
        write_solution(planes.get(lane), results.zero(), first);
        if (results.as_lines) first[kCells] = '\n';
      }
      return more;
    });
  }

  // Makes lanes idle.
  void release(Vector lanes) { busy_ &= ~lanes; }

  // Gives idle lanes pending branches of busy ones, one from each. A lane that joins in starts with
  // half its patience used, since its puzzle is then meeting dead ends in several lanes at once.
  void share_branches(int patience) {
    std::uint16_t donors[kLanes];
    int count = 0;
    for_each_lane(busy_, [&](Lane lane) {
      donors[count] = lane;
      count += has_pending(lane) ? 1 : 0;
    });
    const Vector takers = first_lanes(~busy_, count);
    for_each_lane(takers, [&](Lane lane) {
      hand_over(donors[--count], lane);
      dead_ends(lane) = std::max<std::uint32_t>(dead_ends(lane), patience / 2);
    });
    busy_ |= takers;
  }

 private:
  struct Progress {
    Node* top;  // Where the next pending branch goes.
    std::uint32_t puzzle;
    std::uint32_t dead_ends;
  };

  [[nodiscard]] bool has_pending(Lane lane) const { return lanes_[lane].top >= &pending_[kLanes]; }

  NONET_INLINE Node& push(Lane lane) {
    Node& copy = *lanes_[lane].top;
    lanes_[lane].top += kLanes;
    planes.get(lane, copy);
    return copy;
  }

  NONET_INLINE void resume(Lane lane, const Node& node, bool real) {
    planes.put(lane, node);
    if ((node.byte(kTwiceByte) & real) != 0) undo_second_guess(lane);
  }

  [[gnu::noinline]] void undo_second_guess(Lane lane) {
    planes.byte(lane, kTwiceByte) = 0;
    branch(lane, planes.chosen_cell(lane, End::top));
    std::uint8_t& second = planes.low_digits(lane, planes.chosen_cell(lane, End::bottom));
    second &= second - 1;
  }

  // The oldest pending branch moves, since it is likely the largest.
  void hand_over(Lane from, Lane to) {
    Progress& donor = lanes_[from];
    lanes_[to] = {&pending_[to], donor.puzzle, donor.dead_ends};
    resume(to, pending_[from], true);
    donor.top -= kLanes;
    for (Node* node = &pending_[from]; node != donor.top; node += kLanes) *node = node[kLanes];
  }

  const std::uint64_t limit_;
  const Results results_;
  std::size_t started_ = 0;
  Vector busy_{};
  Progress lanes_[kLanes];
  // Level by level, with a node for each lane. A guess leaves one or two.
  alignas(64) Node pending_[2 * kMaxDepth * kLanes];
};

}  // namespace nonet::search::NONET_NAMESPACE
