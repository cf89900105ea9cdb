#include "write/kept_columns.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include <nonet/text.hpp>

#include "read/text/runs.hpp"

namespace nonet::formats {
namespace {

using text::Field;
using text::Fields;

// A name for one of the command's columns that none of these has.
std::string free_name(std::string name, const Fields& fields) {
  while (std::ranges::count(fields, name, &Field::name) > 0) name.insert(0, "nonet_");
  return name;
}

bool is_null(const Field& field) { return field.is_json && field.value == "null"; }

// Where the 81 cells are in a field that has them as a run or with only punctuation between them.
std::vector<std::size_t> places_of_cells(std::string_view value) {
  text::Words runs;
  text::find_runs(value, runs);
  const std::string_view cells = runs.size() == 1 ? runs[0] : value;
  std::vector<std::size_t> places;
  for (const char& c : cells) {
    if (text::kCellSymbols(c) || (c == '-' && runs.size() == 1))
      places.push_back(&c - value.data());
  }
  if (places.size() != kCells) places.clear();
  return places;
}

void respell(Field& field, const Grid& grid) {
  const std::vector<std::size_t> places = places_of_cells(field.value);
  if (places.empty()) {
    field.value = to_string(grid);
    field.is_json = false;
    return;
  }
  const bool numbers =
      field.value.starts_with('[') && field.value.find_first_of("\"'") == std::string::npos;
  char blank = numbers ? '0' : '.';
  for (const std::size_t place : places) {
    if (text::value_of(field.value[place]) == 0) blank = field.value[place];
  }
  for (int cell = 0; cell < kCells; ++cell) {
    field.value[places[cell]] = grid[cell] == 0 ? blank : static_cast<char>('0' + grid[cell]);
  }
}

}  // namespace

KeptColumns::KeptColumns(const Fields& first, std::span<const std::string_view> own) {
  for (const Field& field : first) input_names_.push_back(field.name);
  for (const std::string_view name : own) own_names_.push_back(free_name(std::string(name), first));
}

std::string KeptColumns::csv_header() const {
  std::string header;
  for (const auto* names : {&input_names_, &own_names_}) {
    for (const std::string& name : *names) {
      append_csv_field(header, name);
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
      if (!is_null(fields[i])) append_csv_field(out, fields[i].value);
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
           field.is_json ? Value(Json{field.value}) : Value(std::string_view(field.value)));
  }
  for (std::size_t i = 0; i < own.size(); ++i) {
    if (!std::holds_alternative<std::monostate>(own[i]))
      append(free_name(own_names_[i], fields), own[i]);
  }
  out += "}\n";
}

void rewrite(Fields& fields, text::Role role, const Value& value) {
  const auto field = std::ranges::find(fields, role, &Field::role);
  if (field == fields.end()) return;
  if (const auto* grid = std::get_if<const Grid*>(&value)) {
    respell(*field, **grid);
  } else if (const auto* marks = std::get_if<const Marks*>(&value)) {
    *field = {field->name, to_string(**marks), role};
  } else if (const auto* word = std::get_if<std::string_view>(&value)) {
    *field = {field->name, std::string(*word), role};
  }
}

}  // namespace nonet::formats
