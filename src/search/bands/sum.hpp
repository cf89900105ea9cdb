// Works out the sum that a plan describes.
#pragma once

#include <cstdint>
#include <functional>

#include "search/bands/big_count.hpp"
#include "search/bands/plan.hpp"
#include "search/engine.hpp"

namespace nonet::search::bands {

struct Progress {
  BigCount solutions;
  std::uint64_t deals = 0;  // Of the whole grid, which have been summed.
  double fraction = 0;
};

// Who does the work. As it stands, one thread that is never stopped.
struct Workers {
  // Calls `work` on one thread or on several at once, and returns when all those calls have.
  std::function<void(const std::function<void()>& work)> share = [](const auto& work) { work(); };
  // Is called often, from any of them. False ends the work.
  std::function<bool(const Progress&)> watch = [](const Progress&) { return true; };
};

// So much memory, and a sixteenth more for each thread, holds the tables of any puzzle with only
// givens. Pencil marks may need several passes.
inline constexpr std::size_t kTableBytes = std::size_t{256} << 20;

// If it is stopped, the solutions so far.
BigCount sum_deals(const Plan& plan, const Workers& workers = {}, const Engine& target = engine(),
                   std::size_t table_bytes = kTableBytes);

}  // namespace nonet::search::bands
