// The result of `count --estimate`.
#pragma once

#include "variant/estimate.hpp"
#include "write/result.hpp"

namespace nonet::jobs {

// For the columns count, limit_reached, estimate and standard_error. An exact count is its own
// estimate, with no error.
void add_estimate(const Item& item, const variant::Estimate& found, write::Results& results);

}  // namespace nonet::jobs
