#include "write/kept_columns.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include <nonet/text.hpp>

#include "read/text/runs.hpp"
#include "write/fpuzzles.hpp"
#include "write/text/grid.hpp"

namespace nonet::write {
namespace {

// A name for one of the command's columns that none of these has.
std::string free_name(std::string name, const Fields& fields) {
  while (std::ranges::count(fields, name, &Field::name) > 0) name.insert(0, "nonet_");
  return name;
}

bool is_null(const Field& field) { return field.is_json && field.value == "null"; }

// Text that a spreadsheet would run gets an apostrophe, unless it came from one.
void append_kept(std::string& out, const Field& field) {
  const bool as_it_is = field.from_csv || field.is_json;
  as_it_is ? append_csv_field(out, field.value)
           : append_csv_value(out, std::string_view(field.value));
}

// Where the cells are in a field that has them as a run or with only punctuation between them.
std::vector<std::size_t> places_of_cells(std::string_view value, const read::Syntax& syntax) {
  const Words runs = read::find_runs(value, syntax);
  const std::string_view cells = runs.size() == 1 ? runs[0] : value;
  // An app's code may happen to have just so many figures among its letters.
  const auto is_mixed = [&](char a, char b) {
    return is_letter(a) && !syntax.is_symbol(a) && is_digit(b);
  };
  if (std::ranges::adjacent_find(cells, is_mixed) != cells.end()) return {};
  std::vector<std::size_t> places;
  for (const char& c : cells) {
    if (syntax.is_symbol(c) || (c == '-' && runs.size() == 1)) places.push_back(&c - value.data());
  }
  const bool one_character_each = syntax.side <= 9 || runs.size() == 1;
  if (places.size() != syntax.cells || !one_character_each) places.clear();
  return places;
}

void respell(Field& field, std::span<const std::uint8_t> digits, const Record& record) {
  const read::Syntax syntax(record.puzzle.size, {});
  const std::vector<std::size_t> places = places_of_cells(field.value, syntax);
  if (places.empty()) {
    field = {field.name, to_line({digits.begin(), digits.end()}), field.role};
    return;
  }
  const bool numbers =
      field.value.starts_with('[') && field.value.find_first_of("\"'") == std::string::npos;
  char blank = numbers ? '0' : '.';
  for (const std::size_t place : places) {
    const char symbol = field.value[place];
    const bool zero_is_digit = symbol == '0' && record.notation.alphabet == Alphabet::from_zero;
    if (!syntax.is_given(symbol) && !zero_is_digit) blank = symbol;
  }
  Notation notation = record.notation;
  if (notation.alphabet == Alphabet::numbers) notation.alphabet = Alphabet::usual;
  for (std::size_t cell = 0; cell < digits.size(); ++cell) {
    field.value[places[cell]] = digits[cell] == 0 ? blank : symbol_for(digits[cell], notation)[0];
  }
}

}  // namespace

KeptColumns::KeptColumns(const Fields& first, std::span<const std::string_view> own) {
  from_csv_ = first[0].from_csv;
  for (const Field& field : first) input_names_.push_back(field.name);
  for (const std::string_view name : own) own_names_.push_back(free_name(std::string(name), first));
}

std::string KeptColumns::csv_header() const {
  std::string header;
  for (const auto* names : {&input_names_, &own_names_}) {
    for (const std::string& name : *names) {
      from_csv_ ? append_csv_field(header, name) : append_csv_value(header, std::string_view(name));
      header += ',';
    }
  }
  header.back() = '\n';
  return header;
}

const Field* KeptColumns::append_csv(std::string& out, const Fields& fields,
                                     std::span<const Value> own) const {
  std::vector<bool> placed(fields.size());
  for (std::size_t column = 0; column < input_names_.size(); ++column) {
    const std::string& name = input_names_[column];
    const bool in_place = column < fields.size() && fields[column].name == name;
    const std::size_t i =
        in_place ? column : std::ranges::find(fields, name, &Field::name) - fields.begin();
    if (i < fields.size()) {
      placed[i] = true;
      if (!is_null(fields[i])) append_kept(out, fields[i]);
    }
    out += ',';
  }
  if (!own.empty()) append_csv_row(out, own);
  out.back() = '\n';
  for (std::size_t i = 0; i < fields.size(); ++i) {
    if (!placed[i] && !fields[i].value.empty() && !is_null(fields[i])) return &fields[i];
  }
  return nullptr;
}

void KeptColumns::append_json(std::string& out, const Fields& fields,
                              std::span<const Value> own) const {
  char before = '{';
  const auto append = [&](std::string_view name, const Value& value) {
    out += std::exchange(before, ',');
    append_json_text(out, name);
    out += ':';
    append_json_value(out, value);
  };
  for (const Field& field : fields) {
    append(field.name,
           field.is_json ? Value(JsonText{field.value}) : Value(std::string_view(field.value)));
  }
  for (std::size_t i = 0; i < own.size(); ++i) {
    if (!std::holds_alternative<std::monostate>(own[i]))
      append(free_name(own_names_[i], fields), own[i]);
  }
  out += "}\n";
}

Fields kept_fields(const Record& record) {
  Fields fields = record.fields;
  const auto field = std::ranges::find(fields, Role::puzzle, &Field::role);
  if (record.is_puzzle() && field != fields.end() && field->value.empty()) {
    field->value = line_of(record);
  }
  return fields;
}

void rewrite(Fields& fields, Role role, const Value& value, const Record& record) {
  const auto field = std::ranges::find(fields, role, &Field::role);
  if (field == fields.end()) return;
  if (const auto* cells = std::get_if<Cells>(&value)) {
    respell(*field, cells->digits, record);
  } else if (const auto* other = std::get_if<const Record*>(&value)) {
    *field = {field->name, line_of(**other), role};
  } else if (const auto* word = std::get_if<std::string_view>(&value)) {
    *field = {field->name, std::string(*word), role};
  }
}

}  // namespace nonet::write
