// A judgement as text, which can be printed as it grows.
#pragma once

#include <cstddef>
#include <string>

#include "teach/judge/judge.hpp"

namespace nonet::judge {

struct TranscriptStyle {
  Rules rules = {};
  bool wrapped = false;
  bool colour = false;
  Lang lang = Lang::en;
};

class Transcript {
 public:
  explicit Transcript(const TranscriptStyle& style) : style_(style) {}

  // The text for what has been added to the judgement since the last call.
  std::string more(const Judgement& judgement);

 private:
  TranscriptStyle style_;
  std::size_t rows_written_ = 0;
  std::size_t report_written_ = 0;  // The bytes below the table.
};

}  // namespace nonet::judge
