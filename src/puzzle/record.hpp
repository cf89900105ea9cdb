// One entry of an input: a puzzle of any size and rules, or something that stands in its place.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <nonet/game.hpp>
#include <nonet/variant.hpp>

#include "puzzle/notation.hpp"

namespace nonet {

using Digits = Variant::Digits;
using Candidates = Variant::Candidates;

enum class Kind : std::uint8_t {
  puzzle,
  unreadable,   // A bad record, or the line "unreadable" from an earlier command.
  no_solution,  // The line "no solution" from an earlier command.
  gave_up,      // The line "gave up" from an earlier command.
  multiple,     // The line "multiple" from a command that needs one solution.
};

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

// What a column of a table, or a member of a JSON object, holds.
enum class Role : std::uint8_t {
  puzzle,
  result,  // A puzzle that nonet made of another, and so the one to go on with.
  answer,
  entries,
  marks,
  status,
  source,
  other,
};

// One column of one record, as it stood in the input.
struct Field {
  std::string name;
  std::string value;
  Role role = Role::other;  // `puzzle` or `answer` if the record's was read from it.
  bool is_json = false;     // The value is not text, but a number or a list, say, written as JSON.
  bool from_csv = false;    // So a formula in it was one before.
};

using Fields = std::vector<Field>;

// What a player has written on a puzzle. Each part is empty, or has an item for each cell.
struct Progress {
  Digits entries = {};
  Candidates marks = {};     // A cell with none is not marked.
  Candidates struck = {};    // Some programs save what was struck out, and not what is left.
  std::string problem = {};  // Why some of it cannot be read. The puzzle is good all the same.
  std::uint64_t problem_line = 0;  // If that is not the record's own.

  void spoil(std::string why, std::uint64_t line = 0) {
    if (!problem.empty()) return;
    problem = std::move(why);
    problem_line = line;
  }

  [[nodiscard]] bool empty() const {
    return entries.empty() && marks.empty() && struck.empty() && problem.empty();
  }
};

// What a setter's program has saved beside the cells and the rules.
struct Setting {
  std::string title = {};
  std::string passed_over = {};  // Names what may state a rule, but only to a person.
  Digits solution = {};          // The setter's own.
  std::string json = {};         // All of it as f-puzzles, with its drawings.
  std::size_t json_rules = 0;    // How many of the rules are in `json`. Others were added.
};

struct Record {
  std::uint64_t line = 0;    // Where it starts or, if it is unreadable, where the fault is.
  std::uint32_t column = 0;  // Of the fault, if one character is to blame.
  Kind kind = Kind::puzzle;
  std::string problem = {};  // Why it is unreadable.

  Variant puzzle = Variant(0);
  Notation notation = {};
  Setting setting = {};
  Progress progress = {};
  Digits answer = {};               // The solution that came with it, right or wrong.
  std::string answer_problem = {};  // Why that cannot be read.

  std::string source = {};  // The rest of a one-line record: ids and labels.
  std::string text = {};    // If asked for: its lines as written, each with its line break.
  Fields fields = {};       // If asked for: its columns.

  [[nodiscard]] bool is_puzzle() const { return kind == Kind::puzzle; }
  [[nodiscard]] bool has_answer() const { return !answer.empty() || !answer_problem.empty(); }

  void fail(std::string why) {
    kind = Kind::unreadable;
    problem = std::move(why);
  }

  // Why it is no puzzle.
  [[nodiscard]] std::string fault() const {
    if (!problem.empty()) return problem;
    return "the line \"" + std::string(placeholder(kind)) + "\" is no puzzle";
  }
};

// Whether some cell has fewer than all digits, and not exactly one.
bool has_pencil_marks(const Variant& puzzle);

// Whether its cells say all that there is to a puzzle.
bool is_plain(const Variant& puzzle);

// "a 6x6 (Diagonal, Killer)".
std::string kind_of(const Variant& puzzle);

// There must be 81.
Grid grid_of(const Digits& digits);

// It is an error if the progress cannot be read. Strikes become marks in every empty cell, so that
// they count as candidates and not as notes.
Parsed<VariantGame> variant_game_of(const Record& record);
// The same on a classic puzzle.
Parsed<Game> game_of(const Record& record);

}  // namespace nonet
