#pragma once

#include <nonet/solve.hpp>

#include "stream/report.hpp"

namespace nonet::stream {

// Answers a puzzle that cannot be rated or explained, having not exactly one solution.
inline void report_verdict(const Record& record, Verdict verdict, Report& report) {
  report.word(record, name(verdict),
              verdict == Verdict::clash ? report.complain_of_clash(record) : "");
  report.raise(Status::unmet);
}

}  // namespace nonet::stream
