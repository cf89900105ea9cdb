// The options that most commands share.
#pragma once

#include <nonet/explain.hpp>

#include "command_line.hpp"
#include "stream/settings.hpp"

namespace nonet::cli {

using stream::Format;
using stream::Settings;

// Adds FILE... to a command.
void declare_inputs(CommandLine& line, Settings& settings);

// Adds --to with a choice of `formats`, -o, -j, --stats and --shard to a command.
void declare_common(CommandLine& line, Settings& settings, const std::vector<Format>& formats);

// The choices for a command whose answer is a word or a number, and for one whose answer is a grid.
std::vector<Format> word_formats();
std::vector<Format> grid_formats();

void declare_seed(CommandLine& line, std::optional<std::uint64_t>& seed);

// --style, whose default is what `style` holds.
void declare_style(CommandLine& line, Style& style);

}  // namespace nonet::cli
