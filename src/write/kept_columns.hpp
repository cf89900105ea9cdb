// Rows for --keep-columns: a record's own fields, unchanged, and then the command's values.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "write/table.hpp"
#include "read/text/columns.hpp"

namespace nonet::formats {

class KeptColumns {
 public:
  // CSV has the columns of the `first` record. `own` names the command's values.
  KeptColumns(const text::Fields& first, std::span<const std::string_view> own);

  [[nodiscard]] std::string csv_header() const;
  // Returns a field that has a value and no column, if there is one.
  const text::Field* append_csv(std::string& out, const text::Fields& fields,
                                std::span<const Value> own) const;
  void append_json(std::string& out, const text::Fields& fields, std::span<const Value> own) const;

 private:
  std::vector<std::string> input_names_;
  std::vector<std::string> own_names_;
};

// Puts a grid, pencil marks or a word into the field with this role. A grid takes the form of the
// one that was there: its kind of blank, and its brackets or spaces. Any other value changes
// nothing.
void rewrite(text::Fields& fields, text::Role role, const Value& value);

}  // namespace nonet::formats
