// Counts that are too large for a `Count`, as the empty grid's is.
#pragma once

#include <optional>
#include <string>

#include <nonet/solve.hpp>

namespace nonet {

/// The number of solutions in decimal figures, however large. Nothing if the watcher stops it.
[[nodiscard]] std::optional<std::string> count_in_figures(const Marks& puzzle,
                                                          const CountWatcher& watcher = {});

}  // namespace nonet
