// Candidates in bulk: as a set, and as the lists that a step holds.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "logic/board.hpp"

namespace nonet::logic {

constexpr CellSet cells_of(std::span<const Candidate> candidates) {
  CellSet cells;
  for (const Candidate candidate : candidates) cells.insert(candidate.cell);
  return cells;
}

constexpr DigitSet digits_of(std::span<const Candidate> candidates) {
  DigitSet digits;
  for (const Candidate candidate : candidates) digits.insert(candidate.digit);
  return digits;
}

constexpr DigitSet digits_in(int cell, std::span<const Candidate> candidates) {
  DigitSet digits;
  for (const Candidate candidate : candidates) {
    if (candidate.cell == cell) digits.insert(candidate.digit);
  }
  return digits;
}

class CandidateSet {
 public:
  CandidateSet() = default;
  CandidateSet(const Block& block) {
    for (const int digit : block.digits) cells_[digit - 1] = block.cells;
  }
  explicit CandidateSet(std::span<const Candidate> candidates) {
    for (const Candidate candidate : candidates) insert(candidate);
  }
  explicit CandidateSet(const Board& board) {
    for (int digit = 1; digit <= 9; ++digit) cells_[digit - 1] = board.cells_with(digit);
  }
  static CandidateSet all() { return Block{CellSet::all(), DigitSet::all()}; }

  [[nodiscard]] CellSet cells_with(int digit) const { return cells_[digit - 1]; }
  [[nodiscard]] bool empty() const { return std::ranges::all_of(cells_, &CellSet::empty); }
  [[nodiscard]] int size() const {
    int size = 0;
    for (const CellSet cells : cells_) size += cells.size();
    return size;
  }
  // By cell and then by digit.
  [[nodiscard]] std::vector<Candidate> list() const {
    std::vector<Candidate> candidates;
    for (int digit = 1; digit <= 9; ++digit) {
      for (const int cell : cells_with(digit)) candidates.push_back({cell, digit});
    }
    std::ranges::sort(candidates);
    return candidates;
  }

  void insert(Candidate candidate) { cells_[candidate.digit - 1].insert(candidate.cell); }

  CandidateSet& operator|=(const CandidateSet& other) {
    for (int i = 0; i < 9; ++i) cells_[i] |= other.cells_[i];
    return *this;
  }
  friend CandidateSet operator|(CandidateSet a, const CandidateSet& b) { return a |= b; }
  friend CandidateSet operator&(CandidateSet a, const CandidateSet& b) {
    for (int i = 0; i < 9; ++i) a.cells_[i] &= b.cells_[i];
    return a;
  }
  friend CandidateSet operator-(CandidateSet a, const CandidateSet& b) {
    for (int i = 0; i < 9; ++i) a.cells_[i] -= b.cells_[i];
    return a;
  }
  friend bool operator==(const CandidateSet&, const CandidateSet&) = default;

 private:
  std::array<CellSet, 9> cells_{};
};

}  // namespace nonet::logic
