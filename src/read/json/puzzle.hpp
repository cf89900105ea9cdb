// One puzzle as a JSON value: a string in any layout, or an array of rows or of cells.
#pragma once

#include "read/json/tree.hpp"
#include "read/text/draft.hpp"

namespace nonet::formats {

// Whether a value can only be one puzzle, good or bad, and not a list or a record.
bool is_single(const JsonNode& value);

// Whether a value is plainly meant as a puzzle, whatever its name.
bool looks_like_puzzle(const JsonNode& value);

void read_json_puzzle(const JsonNode& value, text::Draft& draft);

// Its givens, or an empty grid if it cannot be read.
Grid givens_of(const JsonNode& value);

}  // namespace nonet::formats
