// What `--to` names.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include <nonet/text.hpp>

namespace nonet::write {

// The first are the layouts. `automatic`, the default, answers each record in a form like its own.
enum class Format : std::uint8_t {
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
  link,
  sudokupad,
  iss,
  automatic,
};

inline constexpr auto kFormatNames =
    std::to_array<std::string_view>({"line", "grid", "rows", "pretty", "marks", "json", "csv",
                                     "svg", "html", "fpuzzles", "link", "sudokupad", "iss"});

constexpr std::optional<Layout> layout_of(Format format) {
  return format <= Format::marks ? std::optional(static_cast<Layout>(format)) : std::nullopt;
}
static_assert(layout_of(Format::marks) == Layout::marks);

constexpr bool is_table(Format format) { return format == Format::json || format == Format::csv; }
constexpr bool is_picture(Format format) { return format == Format::svg || format == Format::html; }
constexpr bool holds_rules(Format format) {
  return format >= Format::fpuzzles && format != Format::automatic;
}

}  // namespace nonet::write
