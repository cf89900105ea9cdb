// The solutions of each puzzle.
#pragma once

#include "stream/settings.hpp"
#include "stream/status.hpp"
#include "teach/textbook/textbook.hpp"

namespace nonet::stream {

inline constexpr std::uint64_t kDefaultBudget = 100'000'000;

struct SolveOptions {
  bool any = false;
  bool all = false;
  std::uint64_t limit = 0;  // Of `all`. 0 is none.
  textbook::Method method = nullptr;
  std::uint64_t budget = kDefaultBudget;  // Of `method`, in calls. 0 is none.
};

Status solve_puzzles(const Settings& settings, const SolveOptions& options);

}  // namespace nonet::stream
