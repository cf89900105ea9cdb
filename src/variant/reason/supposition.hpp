// Supposes that a candidate is true, and follows that through singles and clues to a contradiction.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "variant/reason/facts.hpp"

namespace nonet::reason {

class Supposition {
 public:
  Supposition(const Board& board, Facts& facts);

  // Whether it fails within so many rounds, each of which uses only what the one before has found.
  bool fails(Candidate assumed, int rounds);
  // After a failure: the number of inferences that it needs, unless they are more than `most`.
  std::optional<int> trace(int most);
  // After that: those inferences as a step.
  [[nodiscard]] Step step() const;

  // Whether the last supposition came to rest, so that more rounds would not make it fail.
  [[nodiscard]] bool has_stalled() const { return changed_.empty(); }

 private:
  enum class Why : std::uint8_t {
    // These fill a cell, and take the digit from its peers.
    assumed,
    last_candidate,
    last_place,
    // These take candidates away.
    locked,
    statement,
    // These are contradictions.
    empty_cell,
    no_place,
    broken_statement,
  };
  struct Inference {
    Why why;
    Candidate candidate = {};  // Whichever of a cell and a digit it is about.
    int source = 0;            // A house or a statement.
  };
  // A candidate that an inference needs to be false; or a cell that it needs filled, with digit 0.
  struct Premise {
    int inference;
    Candidate candidate;
  };

  [[nodiscard]] bool is_filled(int cell) const { return filled_by_[cell] >= 0; }
  [[nodiscard]] bool has_failed() const { return trail_.back().why >= Why::empty_cell; }
  [[nodiscard]] int cause_of(Candidate lost) const {
    return causes_[lost.cell * book_.size + lost.digit - 1];
  }
  void remove(int cell, Mask digits);
  void fill(Inference inference);
  void scan_house(int house);
  void scan_locked(int house);
  void scan_statement(int statement);
  void run_round();

  void need(int inference, Candidate lost);
  void need_for_statement(int inference);
  void need_premises(int inference);
  [[nodiscard]] std::vector<Candidate> needed_of(int inference) const;

  const Board& board_;
  const Rulebook& book_;
  Facts& facts_;

  Candidates cells_;
  std::vector<int> filled_by_;  // For each cell that was empty, an inference or -1.
  std::vector<int> causes_;     // For each candidate that has gone, the inference that took it.
  std::vector<Inference> trail_;
  Cells changed_;
  Cells due_;
  int round_ = 0;
  std::vector<int> house_rounds_;  // When each was last scanned.
  std::vector<int> statement_rounds_;

  std::vector<bool> is_needed_;  // For each inference.
  Candidates needed_;
  std::vector<Premise> premises_;
};

}  // namespace nonet::reason
