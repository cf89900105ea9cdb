// A rating as named values, for every table and binding.
#pragma once

#include <array>
#include <string_view>

#include <nonet/rate.hpp>

#include "write/table.hpp"

namespace nonet::formats {

inline constexpr auto kRatingNames = std::to_array<std::string_view>(
    {"rating", "at_least", "band", "technique", "first_step", "first_placement", "counts"});
// So many of the first fields sum a rating up.
inline constexpr std::size_t kRatingSummary = 4;

// The figures stay numbers, so that they sort; `at_least` stands for the plus of 9.5+.
inline std::array<Value, kRatingNames.size()> fields_of(const Rating& rating) {
  return {rating.difficulty, rating.difficulty.at_least, name(rating.band()), name(rating.hardest),
          rating.first_step, rating.first_placement,     Counts{&rating}};
}

}  // namespace nonet::formats
