// The cells of one grid, from the symbols that stand for them.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "variant/plain/posed.hpp"

namespace nonet::variant {

// Each of these returns what is wrong, or else fills in `posed`, whose puzzle has its size.

// A character for each cell, in whichever alphabet they show.
std::optional<std::string> read_symbols(std::string_view symbols, Posed& posed);

// A word for each cell: all decimal numbers, or all single characters. An empty word is a blank.
std::optional<std::string> read_words(std::span<const std::string> words, Posed& posed);

// For each cell a character for each digit.
std::optional<std::string> read_marks(std::string_view symbols, Posed& posed);

// A character for each cell, that follows the puzzle: its solution, or its regions.
std::optional<std::string> read_answer_or_labels(std::string_view symbols, Posed& posed);

// Tells those two apart: a solution has no equal neighbours, or a few, and regions have many.
bool look_like_labels(std::string_view symbols, int size);

constexpr bool is_blank_mark(char c) {
  return std::string_view(".-_*").find(c) != std::string::npos;
}

// Whether a character is a symbol or a blank in some alphabet of that size.
bool may_be_cell(char c, int size);

}  // namespace nonet::variant
