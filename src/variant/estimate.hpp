// How many solutions a puzzle has, where they are too many to visit.
#pragma once

#include <cstdint>
#include <optional>

#include <nonet/variant.hpp>

namespace nonet::variant {

struct Estimate {
  // If that was cheap; or, up to the default limit, if no sample met a solution. The rest is unset.
  std::optional<Count> exact = {};
  // The estimate is `mantissa` times ten to the `exponent`, which may be too large for a double.
  double mantissa = 0;  // From 1, and below 10.
  int exponent = 0;
  double error = 0;  // The standard error, as a share of the estimate.
};

// It is unbiased, and the same for a seed in every run. Nothing if the budget runs out.
std::optional<Estimate> estimate(const Variant& puzzle, const Budget& budget = {},
                                 std::uint64_t seed = 0);

}  // namespace nonet::variant
