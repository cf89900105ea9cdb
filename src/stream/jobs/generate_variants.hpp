// New puzzles of other sizes, or with other rules.
#pragma once

#include "stream/jobs/generate.hpp"

namespace nonet::stream {

// Whether the settings ask for such puzzles.
bool wants_variants(const Settings& settings);

Status generate_variants(const Settings& settings, const GenerateOptions& options);

}  // namespace nonet::stream
