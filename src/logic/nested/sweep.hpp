// The branches of every assumption on one board, and the arguments that they make. A lemma with
// branches is such an argument too, one level further in.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "logic/nested/branch.hpp"

namespace nonet::logic {

class Sweep {
 public:
  explicit Sweep(const Ground& ground) : ground_(ground), branches_(2 * ground.web.capacity()) {}
  Sweep(const Sweep&) = delete;

  // Followed when first asked for. Several threads may ask at once, for different nodes.
  Branch& branch(Node assumption);

  // Gives `take` each argument that is no larger than `most` allows, in the scale's order.
  using Most = std::function<int(Form, Node proved)>;
  using Take = std::function<void(const Argument&)>;
  void for_each_argument(const Most& most, const Take& take);

  Digest digest(const Argument& argument);
  Step step(const Argument& argument, Technique technique, int tenths);

 private:
  template <class Visit>
  void for_each_chain(const Argument& argument, Visit visit);
  void weigh(Argument argument, const Most& most, const Take& take);
  void try_cases(std::span<const Node> cases, Argument argument, const Most& most,
                 const Take& take);

  const Ground ground_;
  std::vector<std::unique_ptr<Branch>> branches_;
  std::vector<std::uint64_t> counted_;
};

// The nested chains of level two on a stalled board that rest on something which `outer` has.
LemmaList list_nested_lemmas(const Board& outer, const Board& stalled, LemmaCache& cache);

// Both find a lemma again, on the board for which it was listed.
Digest digest_of(const Board& stalled, const Lemma& lemma, LemmaCache& cache);
Step proof_of(const Board& stalled, const Lemma& lemma, LemmaCache& cache);

}  // namespace nonet::logic
