// One puzzle as a JSON value: a string in any layout, an array of rows or of cells, or an object of
// f-puzzles.
#pragma once

#include "base/json.hpp"
#include "read/text/syntax.hpp"

namespace nonet::read {

// Whether a value can only be one puzzle, good or bad, and not a list or a record.
bool is_single(const Json& value, const Syntax& syntax);

// Whether a value is plainly meant as a puzzle, whatever its name.
bool looks_like_puzzle(const Json& value, const Syntax& syntax);

void read_json_puzzle(const Json& value, const Syntax& syntax, Record& record);

// Its givens. Empty if it cannot be read.
Digits givens_of(const Json& value, const Syntax& syntax);

}  // namespace nonet::read
