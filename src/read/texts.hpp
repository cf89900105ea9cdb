// One puzzle of any size or rules from a text, and its answers as text.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "read/json/fpuzzles.hpp"
#include "read/intake.hpp"

namespace nonet::formats {

// Reads the one puzzle of a text, or returns what is wrong and where.
std::optional<std::string> read_one_variant(std::string_view text, VariantOptions options,
                                            Posed& posed);

// Whether a line of cells, or of pencil marks, says all that there is to the puzzle.
bool is_plain(const Variant& puzzle);

// One line that reads back as the puzzle: a link unless it is plain.
std::string variant_line(const Posed& posed);

// A grid in the alphabet of the question, and in `layout` if one is asked for.
std::string grid_text(const Posed& posed, const Variant::Digits& digits,
                      std::optional<Layout> layout = std::nullopt);

// What to tell someone whose puzzle has not one solution. Empty if nothing was passed over.
std::string passed_over_note(const Posed& posed);

}  // namespace nonet::formats
