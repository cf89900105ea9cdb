// ISS's text is a series of items, such as .Cage~10~R1C1~R1C2: a type and its arguments.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/characters.hpp"
#include "puzzle/record.hpp"
#include "variant/geometry.hpp"

namespace nonet::read::iss {

using Rules = std::vector<Rule>;

// Hands out its arguments in turn. After a fault they are harmless values, so that only the end
// need look for one.
class Item {
 public:
  // `text` follows the dot, and has no white space. `below` counts the line breaks before it.
  Item(std::string_view text, std::size_t below);

  void fail(const std::string& why);

  [[nodiscard]] bool is_spent() const { return next_ == arguments.size(); }
  [[nodiscard]] std::string_view peek() const { return is_spent() ? "" : arguments[next_]; }
  // Empty if there is none left.
  std::string_view take();
  // Fails if any is left.
  void finish();

  int number(std::string_view text);
  // Numbers that are joined by '_'.
  std::vector<int> numbers(std::string_view text);
  int cell(std::string_view text);
  // All that are left, or those before the argument `end`, which is taken too.
  variant::Cells take_cells(std::optional<std::string_view> end = {});
  // "R3" or "C3", from the left or the top.
  variant::Cells take_row_or_column();

  std::string_view type;
  Words arguments;
  std::size_t lines_down;
  int size = 9;
  std::string fault;

 private:
  std::string_view text_;
  std::size_t next_ = 0;
};

// Whether text starts as the name of a cell does.
bool starts_with_cell(std::string_view text);

// These add the rules that an item states, and return false if they do not know its type.
bool read_clue(Item& item, const Variant& puzzle, Rules& rules);
bool read_general_rule(Item& item, Rules& rules);

// Fills in the record, or makes it fail. Lines may have comments, after '#'.
// The size is for a text with no .Shape.
void read_text(std::string_view text, int usual_size, Record& record);

}  // namespace nonet::read::iss
