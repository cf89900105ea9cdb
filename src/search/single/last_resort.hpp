// What the single engine turns to when even failure weights leave it stuck.
#pragma once

#include <cstdint>
#include <optional>

#include <nonet/grid.hpp>

namespace nonet::search {

// Some solution, found by clause learning. Adds the guesses that it took to `guesses`.
std::optional<Grid> solve_by_learning(const Marks& puzzle, std::uint64_t& guesses);

}  // namespace nonet::search
