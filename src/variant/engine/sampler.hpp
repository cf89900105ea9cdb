// An unbiased guess at the number of solutions, from a thinned search.
//
// One random descent, as in Knuth's estimate, nearly always dies where rules are tight. So many
// descend together, as in Chen's stratified sampling: nodes that have about as many candidates left
// form a stratum, and a stratum with too many nodes passes the weight of some to the others.
#pragma once

#include <cstdint>
#include <vector>

#include "variant/engine/search.hpp"

namespace nonet::variant {

class Sampler {
 public:
  // The model must outlive the sampler.
  Sampler(const Model& model, Random random, Spend spend);

  // On average, `unit` times the number of solutions. About `width` nodes of each stratum are
  // followed. Once `spend` has returned false, this and all later samples mean nothing.
  double sample(double unit, double width);

  // Drops the constraints that have not been worth their cost.
  void revise() { propagator_.drop_idle(); }

 private:
  struct Stratum {
    std::vector<Mask> cells;  // Of one node after another.
    std::vector<double> weights;
  };

  Sampler(const Model& model, const Constraints& constraints, Random random, Spend spend);

  [[nodiscard]] double widening(std::size_t level) const;
  void thin(std::vector<double>& weights, double width);
  void branch(const Mask* cells, double weight);
  void file(const std::vector<Mask>& cells, double weight);

  const Model& model_;
  Propagator propagator_;
  Chooser chooser_;
  Random random_;
  Spend spend_;
  std::vector<Stratum> strata_;
  // Over all samples: the weight that has reached each stratum, and the solutions.
  std::vector<double> reached_;
  double found_ = 0;
  std::vector<Mask> child_;
  double solutions_ = 0;
  std::uint64_t guesses_ = 0;  // That are not yet spent.
};

}  // namespace nonet::variant
