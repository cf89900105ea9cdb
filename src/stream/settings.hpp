// What most jobs are told: where to read and write, how, and on how many threads.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <nonet/text.hpp>

#include "stream/shard.hpp"
#include "text/columns.hpp"

namespace nonet::stream {

// What `--to` names. `automatic`, the default, answers each record in a layout like its own.
enum class Format : std::uint8_t {
  automatic,
  line,
  grid,
  rows,
  pretty,
  marks,
  json,
  csv,
  svg,
  html
};

// The layout of the library that a format stands for, if any.
std::optional<Layout> layout_of(Format format);

struct Settings {
  std::vector<std::string> inputs;
  std::string output;
  Format format = Format::automatic;
  int threads = 1;
  bool stats = false;
  Shard shard;
  std::optional<int> per_page;
  text::ColumnChoice columns;
  bool keep_columns = false;
};

}  // namespace nonet::stream
