// Rows for --keep-columns: a record's own fields, unchanged, and then the command's values.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "write/table.hpp"

namespace nonet::write {

class KeptColumns {
 public:
  // CSV has the columns of the `first` record. `own` names the command's values.
  KeptColumns(const Fields& first, std::span<const std::string_view> own);

  [[nodiscard]] std::string csv_header() const;
  // Returns a field that has a value and no column, if there is one.
  const Field* append_csv(std::string& out, const Fields& fields, std::span<const Value> own) const;
  void append_json(std::string& out, const Fields& fields, std::span<const Value> own) const;

 private:
  bool from_csv_ = false;
  std::vector<std::string> input_names_;
  std::vector<std::string> own_names_;
};

// A record's fields. If it came in no table, the one for its puzzle is filled in here.
Fields kept_fields(const Record& record);

// Puts a grid, a puzzle or a word into the field with this role. A grid takes the form of the one
// that the record had there: its symbols, and its brackets or spaces. Any other value changes
// nothing.
void rewrite(Fields& fields, Role role, const Value& value, const Record& record);

}  // namespace nonet::write
