// The JSON of Sudoku Maker. Its constraints are objects with a numbered type.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"
#include "puzzle/record.hpp"
#include "variant/geometry.hpp"

namespace nonet::read::maker {

// Fills in the record, or makes it fail.
void read_document(const Json& root, Record& record);

// Reading goes on after a fault, with harmless values, so that only the end need look for one.
struct Reading {
  Variant& puzzle;
  int type = 0;  // Of the constraint that is being read.
  std::string fault = {};
  std::vector<std::string> drawings = {};

  // Blames that constraint.
  void fail(const std::string& why);
  void add(Rule rule) { puzzle.rules.push_back(std::move(rule)); }

  std::span<const Json> list(const Json& value);
  int number(const Json& value);
  int cell(const Json& value);
  variant::Cells cells(const Json& value);
  // Those that have cells.
  std::vector<variant::Cells> lines(const Json& value);
};

// The types of constraint that stand on the edge between two cells.
inline constexpr int kDifference = 200;
inline constexpr int kRatio = 201;
inline constexpr int kPairSum = 202;
inline constexpr int kNonconsecutive = 15;

// These depend on each other, since a dot may lift the ban of another.
void read_edges(std::span<const Json* const> constraints, Reading& reading);

// Both return false if the constraint is not of their types.
bool read_lines(const Json& constraint, Reading& reading);
bool read_marks(const Json& constraint, Reading& reading);

// Sets of digits, which Sudoku Maker writes with bit 1 for the digit 1.
std::vector<int> groups_in(const Json& constraint, Reading& reading);

}  // namespace nonet::read::maker
