// The plain marks for rules that have no customary drawing, in pictures and in SudokuPad alike.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <nonet/variant.hpp>

namespace nonet::write {

struct ClueMark {
  enum class Form : std::uint8_t { none, line, cage, circles, digits, outside };

  Form form = Form::none;
  std::string label = {};
  std::string_view colour = {};  // Of a line.
  std::vector<int> cells = {};
};

// The sentences of variant/rules/wording.cpp speak of these marks.
ClueMark mark_of(const Rule& rule);

}  // namespace nonet::write
