// One entry of an input: a puzzle, or something that stands in a puzzle's place.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include <nonet/text.hpp>

#include "read/text/columns.hpp"

namespace nonet::variant {
struct Posed;
}

namespace nonet::text {

enum class Kind : std::uint8_t {
  puzzle,
  unreadable,   // A bad record, or the line "unreadable" from an earlier command.
  no_solution,  // The line "no solution" from an earlier command.
  gave_up,      // The line "gave up" from an earlier command.
  multiple,     // The line "multiple" from a command that needs one solution.
  variant,      // A puzzle of another size, or with other rules.
};

inline constexpr std::string_view kNoPuzzleFound = "no puzzle found";

// The line that holds the place of a record that is no puzzle.
constexpr std::string_view placeholder(Kind kind) {
  switch (kind) {
    case Kind::unreadable: return "unreadable";
    case Kind::no_solution: return "no solution";
    case Kind::gave_up: return "gave up";
    case Kind::multiple: return "multiple";
    default: return {};
  }
}

// The kind of record whose place these words hold, if any.
constexpr std::optional<Kind> kind_held_by(std::string_view words) {
  for (const Kind kind : {Kind::unreadable, Kind::no_solution, Kind::gave_up, Kind::multiple}) {
    if (words == placeholder(kind)) return kind;
  }
  return std::nullopt;
}

// The same for the status of a table's row. A puzzle with several solutions is still a puzzle.
constexpr std::optional<Kind> kind_of_row(std::string_view status, bool has_puzzle) {
  const auto kind = kind_held_by(status);
  return kind == Kind::multiple && has_puzzle ? std::nullopt : kind;
}

// A record's pointers and views belong to whoever handed it out.
struct Record {
  std::uint64_t line = 0;  // Where it starts or, if it is unreadable, where the fault is.
  Kind kind = Kind::puzzle;
  Layout layout = Layout::line;    // How to answer it when no layout is asked for.
  const Grid* grid = nullptr;      // The givens; with pencil marks, their singles.
  const Marks* marks = nullptr;    // Only if it has pencil marks.
  const Grid* answer = nullptr;    // Only if it has a solution column.
  std::string_view source = {};    // The rest of a one-line record: ids and labels.
  std::string_view text = {};      // If asked for: its lines as written, each with its line break.
  std::string_view problem = {};   // Why it is unreadable or, for a puzzle, why its answer is.
  std::uint32_t column = 0;        // Of the fault, if one character is to blame. For `parse` only.
  const Fields* fields = nullptr;  // If asked for: its columns.
  const variant::Posed* variant = nullptr;  // Only for that kind.

  // The puzzle, whether it came as givens or as pencil marks.
  [[nodiscard]] Marks puzzle() const { return marks != nullptr ? *marks : Marks(*grid); }
};

}  // namespace nonet::text
