// New puzzles.
#pragma once

#include "stream/series.hpp"
#include "stream/settings.hpp"
#include "stream/status.hpp"

namespace nonet::stream {

struct GenerateOptions {
  Series series;
  std::optional<std::uint64_t> seed;
  bool rated = false;  // Rows of a table have the rating as well.
};

Status generate_puzzles(const Settings& settings, GenerateOptions options);

}  // namespace nonet::stream
