// What solve, count, check and convert do with a puzzle of another size or with other rules.
#pragma once

#include "stream/jobs/check.hpp"
#include "stream/jobs/solve.hpp"
#include "stream/report.hpp"

namespace nonet::stream {

void solve_variant(const SolveOptions& options, const Record& record, Report& report);
void count_variant(std::uint64_t limit, const Record& record, Report& report);
void check_variant(const CheckOptions& options, const Record& record, Report& report);
void convert_variant(const Record& record, Report& report);

}  // namespace nonet::stream
