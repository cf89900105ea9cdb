// The commands, one to a file. Each declares its options, parses them and starts a job.
#pragma once

#include <array>
#include <string_view>

#include "command_line.hpp"
#include "stream/status.hpp"

namespace nonet::cli {

using stream::Status;

Status run_solve(CommandLine& line);
Status run_count(CommandLine& line);
Status run_check(CommandLine& line);
Status run_convert(CommandLine& line);
Status run_generate(CommandLine& line);
Status run_minimize(CommandLine& line);
Status run_canon(CommandLine& line);
Status run_shuffle(CommandLine& line);
Status run_explain(CommandLine& line);
Status run_hint(CommandLine& line);
Status run_rate(CommandLine& line);
Status run_judge(CommandLine& line);

struct Command {
  std::string_view name;
  Status (*run)(CommandLine&);
  std::string_view summary;
};

// The first is the default.
inline constexpr auto kCommands = std::to_array<Command>({
    {"solve", run_solve, "Print the smallest solution of each puzzle"},
    {"count", run_count, "Count the solutions of each puzzle"},
    {"check", run_check, "Say whether each puzzle has exactly one solution"},
    {"convert", run_convert, "Write each puzzle in another layout"},
    {"generate", run_generate, "Make new puzzles that have exactly one solution"},
    {"minimize", run_minimize, "Drop the givens that each puzzle can do without"},
    {"canon", run_canon, "Print the minlex form of each puzzle, or drop equivalent puzzles"},
    {"shuffle", run_shuffle, "Print random equivalents of each puzzle"},
    {"explain", run_explain, "Solve each puzzle step by step, as a person would"},
    {"hint", run_hint, "Find a player's mistakes, or else the next move in their game"},
    {"rate", run_rate, "Say how hard each puzzle is for a person"},
    {"judge", run_judge, "Test your own solver, and show an input on which it fails"},
});

}  // namespace nonet::cli
