// The solutions of each puzzle.
#pragma once

#include "stream/report.hpp"
#include "stream/settings.hpp"
#include "stream/status.hpp"

namespace nonet::stream {

struct SolveOptions {
  bool any = false;
  bool all = false;
  bool possible = false;
  std::uint64_t limit = 0;  // Of `all`. 0 is none.
};

void report_no_solution(const Record& record, Report& report);

Status solve_puzzles(const Settings& settings, const SolveOptions& options);

}  // namespace nonet::stream
