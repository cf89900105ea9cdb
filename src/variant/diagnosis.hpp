// Why a puzzle of any size or rules has not one solution, or why an answer is not it.
#pragma once

#include <string>

#include <nonet/variant.hpp>

namespace nonet::variant {

// Names two givens that conflict. Empty if there are none.
std::string describe_clash(const Variant& puzzle);

// The reason for a verdict other than `unique`.
std::string why(Verdict verdict, const Variant& puzzle, const Budget& budget);

// Empty if the answer is right.
std::string why_wrong(const Variant::Digits& answer, const Variant& puzzle);

}  // namespace nonet::variant
