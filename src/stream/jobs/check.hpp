// The verdict on each puzzle.
#pragma once

#include "stream/settings.hpp"
#include "stream/status.hpp"

namespace nonet::stream {

struct CheckOptions {
  bool why = false;
  bool answers = false;
};

Status check_puzzles(const Settings& settings, const CheckOptions& options);

}  // namespace nonet::stream
