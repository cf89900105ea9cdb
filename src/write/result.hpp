// What a job has to say about one record, as data.
#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <nonet/hint.hpp>
#include <nonet/rate.hpp>

#include "read/text/batch.hpp"

namespace nonet {

// Exit statuses. The higher one wins.
enum class Status : std::uint8_t {
  ok = 0,
  unmet = 1,  // Some puzzle did not get the answer that was hoped for.
  error = 2,  // Bad usage, an unreadable record, no puzzle at all, or an I/O error.
};

namespace write {

// For each cell of the record's grid: a digit or a blank; some digits; a count.
struct Cells {
  std::span<const std::uint8_t> digits;
};
struct Pencil {
  std::span<const std::uint32_t> candidates;
};
struct Heat {
  std::span<const std::uint64_t> counts;
};
// A number, array or object that is already written as JSON.
struct JsonText {
  std::string_view text;
};

struct Story;

// An empty value is left out of JSON, and is an empty field in CSV. A `Difficulty` is a number such
// as 7.2, a `Record` its puzzle, a `Rating` its counts, and a `Story` its steps.
using Value = std::variant<std::monostate, std::string_view, std::uint64_t, bool, Difficulty, Cells,
                           Pencil, Heat, JsonText, const Record*, const Rating*, const Story*>;

inline Value optional_text(std::string_view text) { return text.empty() ? Value() : text; }
inline Value optional_cells(std::span<const std::uint8_t> digits) {
  return digits.empty() ? Value() : Cells{digits};
}

// The puzzle of an item.
inline Value puzzle_of(const Item& item) {
  return item.is_brief() ? Value(Cells{item.grid().cells}) : &item.record();
}

// How text for a person may look.
struct Look {
  bool drawn = false;
  bool colour = false;
  bool on_terminal = false;
};

// Its views need only last for the call that is given it.
struct Result {
  std::string_view status = "ok";
  std::initializer_list<Value> values = {};  // For the job's columns, or the first few of them.

  // Outside a table, a result is `words`; or else the grid that is `shown`; or else its status.
  Value shown = {};
  std::function<std::string(Look)> words = {};

  Value puzzle = {};              // For the column of that name, in place of the record's own.
  std::string_view reason = {};   // For the column of that name.
  std::string_view message = {};  // For standard error, or an exception.
  Status outcome = Status::ok;
  std::optional<Verdict> verdict = {};  // If the job has found it out.
};

// For the column `puzzle`.
inline Value puzzle_in(const Item& item, const Result& result) {
  if (!std::holds_alternative<std::monostate>(result.puzzle)) return result.puzzle;
  return item.is_brief() || item.record().is_puzzle() ? puzzle_of(item) : Value();
}

// The shape of a job's results.
struct Form {
  // Its own columns in JSON and CSV, which stand between line, puzzle, status and reason, source.
  std::vector<std::string_view> columns = {};
  bool prints_grids = false;     // So a word that stands in for a grid is spaced like one.
  bool fills_cells = false;      // So its grids are drawn over the puzzle, and are no new puzzles.
  bool prints_blocks = false;    // So every result is set apart by empty lines, even a word.
  bool rewrites_puzzle = false;  // So kept columns get its grids, and no columns are added.
  bool implies_rules = false;    // So a layout may leave out the rules that an option added.
};

// Where a job puts its results for one batch, in order.
class Results {
 public:
  virtual ~Results() = default;

  virtual void add(const Item& item, const Result& result) = 0;
  // The same for a result that is only a status, and was hoped for.
  virtual void add_word(const Item& item, std::string_view status) { add(item, {status}); }
  // The same for a result that is only a grid.
  virtual void add_grid(const Item& item, Cells grid, std::optional<Verdict> verdict) {
    add(item, {.values = {grid}, .shown = grid, .verdict = verdict});
  }
  // Tells of something that leaves the item's next result as it is.
  virtual void warn(const Item& item, std::string_view message) = 0;

  // The quickest way for a whole batch of grids. Unless this is null, the job may write a line of
  // 81 cells for each record into it, and then keep them all in place of any other results.
  virtual char* room_for_lines(const Batch& /*batch*/) { return nullptr; }
  virtual void keep_lines(const Batch& /*batch*/) {}

  // In text: a line that parts two groups of results; and whole lines that are copied.
  virtual void divide(std::string_view /*line*/) {}
  virtual void copy(std::string_view /*lines*/) {}

  // Adds to a figure of --stats. `name` must be a literal.
  virtual void tally(std::string_view /*name*/, std::uint64_t /*amount*/) {}

  // Waits until the results of all earlier batches are out, and then sends these after them.
  std::function<void()> flush = [] {};
  // Set by a job whose later results would have no meaning.
  bool ends_run = false;
};

}  // namespace write
}  // namespace nonet
