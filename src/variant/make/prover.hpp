// Proofs that a puzzle which is being made still has only one solution.
#pragma once

#include <cstdint>
#include <optional>

#include "variant/solver.hpp"

namespace nonet::variant {

enum class Proof : std::uint8_t { unique, several, too_long };

class Prover {
 public:
  // The watcher hears of the guesses of all the proofs, after `spent` others. It must outlive this.
  explicit Prover(const Budget& budget, std::uint64_t spent = 0) : budget_(budget), spent_(spent) {}
  Prover(const Prover&) = delete;
  Prover& operator=(const Prover&) = delete;

  // `puzzle` must have a solution. A proof may take `most` guesses.
  Proof of(const Variant& puzzle, std::uint64_t most);
  // The same, but quicker, for a puzzle that had one solution until `cell` lost the given `digit`.
  Proof without(const Variant& puzzle, int cell, int digit, std::uint64_t most);

  // Tells the watcher of other work. Once it has said to stop, every proof is `too_long`.
  bool goes_on(std::uint64_t guesses = 0);
  [[nodiscard]] bool stopped() const { return stopped_; }

 private:
  Proof has_fewer_than(std::size_t solutions, const Variant& puzzle, const Candidates& candidates,
                       std::uint64_t most);

  const Budget& budget_;
  std::uint64_t spent_;
  bool stopped_ = false;

  // To set a search up costs more than most proofs, so one serves while the rules stay the same.
  Variant blank_ = Variant(0);
  Budget meter_;
  std::optional<Solver> solver_;
  std::uint64_t told_by_solver_ = 0;
};

}  // namespace nonet::variant
