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
  // A player's progress must be readable, and is waited for when its writer falls silent.
  bool needs_progress = false;
};

}  // namespace nonet::read
