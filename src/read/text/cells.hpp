// The cells of one grid, from the symbols that stand for them. Every layout ends here.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "read/text/syntax.hpp"

namespace nonet::read {

// Makes the record's puzzle of a character for each cell or, for pencil marks, for each digit of
// each cell. The characters show their own alphabet.
std::optional<Fault> read_symbols(std::string_view symbols, const Syntax& syntax, Record& record);

// The same for cells alone. One that is no digit is taken for a blank.
Digits digits_of(std::string_view symbols, const Syntax& syntax);

// What is wrong with a word as a cell: a blank, a digit, pencil marks, or a number above 9.
std::optional<Fault> check_cell(std::string_view cell, const Syntax& syntax);

// Makes the record's puzzle of such words, or makes it fail and returns the cell that is to blame.
std::optional<int> read_cells(std::span<const std::string> cells, const Syntax& syntax,
                              Record& record);

std::size_t filled_in(const Digits& digits);

// A grid with at most a row of blanks, beside a puzzle, is a solution with slips in it.
bool is_nearly_full(const Digits& digits);

// Whether `answer` is plainly meant as the solution, right or wrong: it is nearly full, and keeps
// at least half of the givens. That of another puzzle keeps about one in nine.
bool is_meant_to_solve(const Digits& answer, const Digits& puzzle);

// Whether no cell has one digit here and another there.
bool are_compatible(const Digits& a, const Digits& b);

}  // namespace nonet::read
