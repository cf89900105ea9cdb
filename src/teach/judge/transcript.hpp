// A judgement as text, which can be printed as it grows: each is the start of the next.
#pragma once

#include <string>

#include "teach/judge/judge.hpp"

namespace nonet::judge {

struct TranscriptStyle {
  Layout layout = Layout::grid;
  bool wrapped = false;
  bool colour = false;
};

std::string transcript_of(const Judgement& judgement, const TranscriptStyle& style);

}  // namespace nonet::judge
