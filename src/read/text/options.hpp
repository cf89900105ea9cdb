// What a job wants of the reader.
#pragma once

#include <string>
#include <vector>

#include "read/text/columns.hpp"
#include "read/text/syntax.hpp"

namespace nonet::read {

struct Options {
  Syntax syntax = Syntax();
  std::vector<std::string> rules = {};  // Are added to every puzzle.
  ColumnChoice columns = {};
  bool keep_text = false;       // Records have their `text`, and a file its header.
  bool keep_fields = false;     // Records have their `fields`.
  bool awaits_moves = false;    // A saved game is not over when its writer falls silent.
};

}  // namespace nonet::read
