// Checks that each step of a variant proves its result. It knows the rules from the referee and
// what docs/explaining.md says of steps, and shares no code with the reasoner.
#pragma once

#include <span>
#include <string>

#include <nonet/variant.hpp>

namespace nonet::proof {

// What is wrong with the first step that has a fault, or nothing. The marks are taken as they
// stand. A trial proves nothing, and is passed over.
std::string fault_in(std::span<const Step> steps, VariantPosition position, const Variant& puzzle);

}  // namespace nonet::proof
