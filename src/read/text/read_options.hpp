#pragma once

#include "read/text/columns.hpp"
#include "read/text/variant_options.hpp"

namespace nonet::text {

// What a command wants of the reader.
struct ReadOptions {
  ColumnChoice columns = {};
  bool keep_text = false;    // Records have their `text`, and a file its header.
  bool keep_fields = false;  // Records have their `fields`.
  bool games = false;        // So do they with this, and a saved game has its progress among them.
  VariantOptions variants = {};
};

}  // namespace nonet::text
