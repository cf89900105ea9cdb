// The options for other sizes and rules.
#pragma once

#include "options.hpp"

namespace nonet::cli {

// --size and --rules. To `generate`, the rules may also be killer and jigsaw.
void declare_variants(CommandLine& line, Settings& settings, bool generate = false);

void declare_budget(CommandLine& line, Settings& settings);

// Those of `grid_formats`, and the two that hold any rules.
std::vector<Format> variant_formats();

}  // namespace nonet::cli
