// Results as rows of named values: one JSON object a line, or CSV.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "write/result.hpp"

namespace nonet::write {

void append_json_text(std::string& out, std::string_view text);
void append_json_value(std::string& out, const Value& value);

// Exactly this text. In `append_csv_value`, what a spreadsheet would run gets an apostrophe, and a
// control character is written as \xNN.
void append_csv_field(std::string& out, std::string_view text);
void append_csv_value(std::string& out, const Value& value);

void append_json_row(std::string& out, std::span<const std::string_view> names,
                     std::span<const Value> values);
void append_csv_row(std::string& out, std::span<const Value> values);

}  // namespace nonet::write
