// Cells that all differ, and hold one of a few sets of digits.
#pragma once

#include <functional>

#include "variant/engine/model.hpp"

namespace nonet::variant {

// `fits(set, digit)` says whether a digit may join a set of lower ones. This only saves guesses,
// and does nothing if the sets are many: the rule must also be stated in another way.
void suggest_digit_sets(const Cells& cells, const std::function<bool(Mask, int)>& fits,
                        Model& model);

}  // namespace nonet::variant
