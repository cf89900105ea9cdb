// A puzzle that comes with a further rule must not be answered as a classic one.
#pragma once

#include "read/json/tree.hpp"

namespace nonet::formats {

// Whether a member states such a rule: `"cages": [...]`, `"diagonal": true`, `"variant": "killer"`.
bool states_rule(const JsonNode& member);

// The first member of an object that does, or null. If `deep`, objects within it count too.
const JsonNode* find_rule(const JsonNode& object, bool deep);

}  // namespace nonet::formats
