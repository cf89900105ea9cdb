// The constraints for what a model states.
#pragma once

#include <memory>
#include <vector>

#include "variant/engine/model.hpp"

namespace nonet::variant {

using Constraints = std::vector<std::shared_ptr<const Constraint>>;

// All that the model states but its peers and links, which a propagator follows by itself.
Constraints constraints_of(const Model& model);
void add_houses(const Model& model, Constraints& constraints);
// These also take a digit that the two cells need from those that see both.
void add_links(const Model& model, Constraints& constraints);
void add_sum(const Equation& equation, Cost cost, const Model& model, Constraints& constraints);

// Terms of one weight whose cells all see each other.
struct Part {
  Cells cells;
  int weight = 0;
};
std::vector<Part> parts_of(const Equation& equation, const Model& model);

// These follow from the others, and are worth making only for a long search.
void add_locked_candidates(const Model& model, Constraints& constraints);
std::vector<Equation> implied_equations(const Model& model);
std::vector<Equation> covering_equations(const Model& model);
// `cells` are candidates, none of them empty, by which to judge what is worth having.
std::vector<Equation> crowded_equations(const Model& model, const Mask* cells);

}  // namespace nonet::variant
