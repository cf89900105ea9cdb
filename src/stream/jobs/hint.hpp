// The player's mistakes in each position, or else the way to its next digit.
#pragma once

#include <nonet/hint.hpp>

#include "write/steps/hint_views.hpp"
#include "stream/settings.hpp"
#include "stream/status.hpp"

namespace nonet::stream {

struct HintOptions {
  int level = formats::kWholeHint;
  Style style = Style::players;
  Grid entries;  // Written over those of each position.
};

Status hint_positions(const Settings& settings, const HintOptions& options);

}  // namespace nonet::stream
