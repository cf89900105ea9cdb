// The JSON of the f-puzzles editor, in which most variants are shared.
#pragma once

#include "base/json.hpp"
#include "puzzle/record.hpp"

namespace nonet::read {

// Whether a value has a "grid" whose cells are objects.
bool is_fpuzzles(const Json& value);

// Fills in the record, or makes it fail. Nothing that may be a rule is left out unsaid.
void read_fpuzzles(const Json& root, Record& record);

}  // namespace nonet::read
