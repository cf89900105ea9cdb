// The candidates of a board, numbered, with the links that chains run along.
//
// A group is a set of candidates of which exactly one is true: those of a cell, or those of a digit
// in a house. Two candidates of a group are rivals: if one holds, the other does not. If a group
// has only two they are also partners: if one does not hold, the other does.
#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <span>
#include <vector>

#include "logic/board.hpp"

namespace nonet::logic {

// A candidate's number. Numbers ascend by cell and then by digit, and last as long as the web.
using Id = std::uint16_t;
inline constexpr int kMostCandidates = 9 * kCells;

// That a candidate holds, 2 * id + 1, or that it does not, 2 * id.
using Node = std::uint16_t;
constexpr Node on(int id) { return 2 * id + 1; }
constexpr Node off(int id) { return 2 * id; }
constexpr bool holds(Node node) { return (node & 1) != 0; }
constexpr Id id_of(Node node) { return node / 2; }
constexpr Node opposite(Node node) { return node ^ 1; }

// Groups 0 to 80 are the cells. Then come the 27 houses of the digit 1, of the digit 2, and so on.
inline constexpr int kGroups = kCells + 9 * kHouses;
constexpr int group_of(int house, int digit) { return kCells + (digit - 1) * kHouses + house; }
constexpr int house_of(int group) { return (group - kCells) % kHouses; }
constexpr int digit_of(int group) { return (group - kCells) / kHouses + 1; }

// A group in one number: the sum of 1024 + id over its members. Taking a member out is then one
// subtraction, and the sum is from 1024 to 2047 just when one is left, which it then names.
using Tally = std::uint16_t;
inline constexpr unsigned kTallyUnit = 1024;
constexpr Tally weight_of(int id) { return kTallyUnit + id; }
constexpr bool has_one_member(unsigned tally) { return tally - kTallyUnit < kTallyUnit; }
constexpr Id only_member(unsigned tally) { return tally - kTallyUnit; }

// A set of candidates as bit id % 256. Few boards that need chains have more candidates than that.
// On those a sketch also holds some that it should not, so it serves only to rule things out.
using Sketch = std::bitset<256>;
constexpr std::size_t sketch_bit(int id) { return id % Sketch().size(); }

// A list that never allocates.
template <std::size_t kCapacity>
class IdList {
 public:
  [[nodiscard]] const Id* begin() const { return ids_.data(); }
  [[nodiscard]] const Id* end() const { return ids_.data() + size_; }
  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] Id operator[](int i) const { return ids_[i]; }
  void push_back(Id id) { ids_[size_++] = id; }
  // Needs room for one more than it takes.
  template <class Wanted>
  void append_if(const IdList<9>& ids, Wanted wanted) {
    std::size_t size = size_;
    for (const Id id : ids) {
      ids_[size] = id;
      size += wanted(id) ? 1 : 0;
    }
    size_ = size;
  }
  void erase(Id id) { size_ = std::remove(ids_.data(), ids_.data() + size_, id) - ids_.data(); }

 private:
  std::uint16_t size_ = 0;
  std::array<Id, kCapacity> ids_;
};

class Web {
 public:
  // A cell with one candidate is left out. That candidate must have no rivals left.
  explicit Web(const Board& board);

  // Drops the candidates that the board has lost, and returns whether there were any.
  bool catch_up(const Board& board);

  // One more than the highest id.
  [[nodiscard]] int capacity() const { return static_cast<int>(entries_.size()); }
  [[nodiscard]] std::span<const Id> ids() const { return ids_; }
  [[nodiscard]] const Sketch& sketch() const { return sketch_; }
  // Whether each candidate has a bit of its own in a sketch.
  [[nodiscard]] bool sketches_are_exact() const { return entries_.size() <= sketch_.size(); }

  [[nodiscard]] Id id(Candidate candidate) const {
    return id_at_[candidate.cell][candidate.digit - 1];
  }
  [[nodiscard]] Candidate candidate(Id id) const { return {entries_[id].cell, entries_[id].digit}; }
  // The node about a candidate that the solution makes false. Only such a one can be refuted.
  [[nodiscard]] Node false_node(Id id) const { return entries_[id].is_answer ? off(id) : on(id); }

  // A candidate's cell, box, row and column.
  [[nodiscard]] const std::array<std::uint16_t, 4>& groups(Id id) const {
    return entries_[id].groups;
  }
  [[nodiscard]] const IdList<9>& members(int group) const { return members_[group]; }
  [[nodiscard]] const std::array<Tally, kGroups>& tallies() const { return tallies_; }

  // Rivals in the order of `groups`, with or without those in the cell.
  [[nodiscard]] std::span<const Id> rivals(Id id, bool in_cell) const {
    const Entry& entry = entries_[id];
    return {entry.rivals.begin() + (in_cell ? 0 : members_[entry.cell].size() - 1),
            entry.rivals.end()};
  }
  // The same, and perhaps some that are gone.
  [[nodiscard]] const Sketch& rival_sketch(Id id, bool in_cell) const {
    return rival_sketches_[id][in_cell ? 1 : 0];
  }

  // A link with no parents yet. It follows in `group`, if it has one.
  [[nodiscard]] Link link(Node node, std::optional<int> group = {}) const;
  // The first group that two rivals share, and the first in which they are partners.
  [[nodiscard]] int rival_group(Id a, Id b) const;
  [[nodiscard]] int partner_group(Id a, Id b) const;

 private:
  struct Entry {
    std::uint8_t cell;
    std::uint8_t digit;
    bool is_answer;
    std::array<std::uint16_t, 4> groups;
    IdList<8 + 20 + 1> rivals;
  };

  void add(const Board& board, int cell, int digit);
  void find_rivals();
  void remove(Id id);

  std::vector<Entry> entries_;
  std::vector<std::array<Sketch, 2>> rival_sketches_;
  std::vector<Id> ids_;
  Sketch sketch_;
  std::array<CellSet, 9> cells_with_;  // As the board was when last seen.
  std::array<std::array<Id, 9>, kCells> id_at_{};
  std::array<IdList<9>, kGroups> members_;
  std::array<Tally, kGroups> tallies_{};
};

}  // namespace nonet::logic
