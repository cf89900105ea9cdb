// A puzzle that comes with a further rule must not be answered as a classic one.
#pragma once

#include <string_view>
#include <vector>

#include "base/json.hpp"

namespace nonet::read {

// Whether a member states such a rule: `"cages": [...]`, `"diagonal": true`, `"variant": "killer"`.
bool states_rule(std::string_view name, const Json& value);

// Adds the members of an object that do. If `deep`, objects within it count too, but not one of
// f-puzzles, whose rules are read.
void find_rules(const Json& object, bool deep, std::vector<const Member*>& rules);

}  // namespace nonet::read
