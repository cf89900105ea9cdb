// Answers as rows of named values: one JSON object a line, or CSV.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include <nonet/grid.hpp>
#include <nonet/rate.hpp>

namespace nonet::formats {

// A number, array or object that is already written as JSON.
struct Json {
  std::string_view text;
};

// An object from the name of each technique that a rating used to the number of its steps.
struct Counts {
  const Rating* rating;
};

// An empty value, std::monostate, is left out of JSON and is an empty field in CSV.
// A `Difficulty` is a number such as 7.2, whether or not it is a lower bound.
using Value = std::variant<std::monostate, std::string_view, std::uint64_t, bool, Json, const Grid*,
                           const Marks*, Difficulty, Counts>;

// Text, or an empty value if there is none.
inline Value optional_text(std::string_view text) { return text.empty() ? Value() : text; }
inline Value optional_json(std::string_view json) { return json.empty() ? Value() : Json{json}; }

void append_json_text(std::string& out, std::string_view text);
void append_json_value(std::string& out, const Value& value);
// Exactly this text. In `append_csv_row`, what a spreadsheet would run gets an apostrophe.
void append_csv_field(std::string& out, std::string_view text);

void append_json_row(std::string& out, std::span<const std::string_view> names,
                     std::span<const Value> values);
void append_csv_row(std::string& out, std::span<const Value> values);

}  // namespace nonet::formats
