// What most jobs are told: where to read and write, how, and on how many threads.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <nonet/text.hpp>

#include "stream/shard.hpp"
#include "read/text/columns.hpp"
#include "read/text/variant_options.hpp"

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
  html,
  fpuzzles,
  link
};

// The layout of the library that a format stands for, if any.
std::optional<Layout> layout_of(Format format);

constexpr bool holds_rules(Format format) {
  return format == Format::fpuzzles || format == Format::link;
}

struct Settings {
  std::vector<std::string> inputs;
  std::string output;
  Format format = Format::automatic;
  int threads = 1;
  bool stats = false;
  Shard shard;
  std::optional<int> per_page;
  text::VariantOptions variants;
  std::uint64_t budget = 0;  // The guesses allowed for a variant. 0 is no limit.
  text::ColumnChoice columns;
  bool keep_columns = false;
};

}  // namespace nonet::stream
