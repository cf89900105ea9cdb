// A variant's steps in English.
#pragma once

#include <span>
#include <string>

#include "variant/reason/words/names.hpp"

namespace nonet::reason {

// Gives each step its `words`, and one that uses a fact the candidates of that fact's cells.
void narrate(std::span<Step> steps, VariantPosition position, const Names& names);

// The reason for a step by a sum, on the position before it.
std::string sum_reason(const Step& step, const VariantPosition& position, const Names& names);
// Why a fact that is a sum holds, ending with the sum itself. It starts in lower case.
std::string sum_origin(const Fact& sum, const Names& names);
// The same for leftovers.
std::string leftovers_origin(const Fact& fact, const Names& names);

// Gives the reason and the sentence of a step that has a chain.
void describe_chain(const Step& step, const Names& names, Description& words);

}  // namespace nonet::reason
