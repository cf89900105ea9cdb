// Solving in a textbook way, to see how that goes.
#pragma once

#include <cstdint>

#include "stream/settings.hpp"
#include "stream/status.hpp"
#include "teach/textbook/textbook.hpp"

namespace nonet::stream {

inline constexpr std::uint64_t kDefaultBudget = 100'000'000;

struct MethodOptions {
  textbook::Method method = nullptr;
  std::uint64_t budget = kDefaultBudget;  // In calls. 0 is none.
  bool heat = false;                      // Show the tries in each cell, and not the solution.
};

Status solve_by_method(const Settings& settings, const MethodOptions& options);

}  // namespace nonet::stream
