#include "write/table.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "write/steps/json.hpp"
#include "read/text/symbols.hpp"
#include "write/text/grid.hpp"

namespace nonet::formats {
namespace {

void append_csv_text(std::string& out, std::string_view text) {
  text::could_be_formula(text) ? append_csv_field(out, "'" + std::string(text))
                               : append_csv_field(out, text);
}

struct ValueWriter {
  std::string& out;
  bool json;

  void operator()(std::monostate) const {}
  void operator()(std::string_view text) const {
    json ? append_json_text(out, text) : append_csv_text(out, text);
  }
  void operator()(std::uint64_t number) const { out += std::to_string(number); }
  void operator()(bool truth) const { out += truth ? "true" : "false"; }
  void operator()(Json value) const {
    json ? void(out += value.text) : append_csv_text(out, value.text);
  }
  void operator()(Difficulty difficulty) const { out += to_string(Difficulty{difficulty.tenths}); }
  void operator()(Counts counts) const { (*this)(Json{counts_to_json(*counts.rating)}); }
  void operator()(const Grid* grid) const { append_cells(*grid, Layout::line); }
  void operator()(const Marks* marks) const { append_cells(*marks); }

  void append_cells(const auto&... puzzle) const {
    if (json) out += '"';
    text::append(out, puzzle...);
    if (json) out += '"';
  }
};

}  // namespace

void append_json_text(std::string& out, std::string_view text) {
  const auto plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (std::ranges::all_of(text, plain)) {
    out.append("\"").append(text).append("\"");
  } else {
    out += nlohmann::json(text).dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
  }
}

void append_csv_field(std::string& out, std::string_view text) {
  if (text.find_first_of(",;\t\"\r\n") == text.npos) {
    out += text;
    return;
  }
  out += '"';
  for (const char c : text) out.append(c == '"' ? 2 : 1, c);
  out += '"';
}

void append_json_value(std::string& out, const Value& value) {
  std::visit(ValueWriter{out, true}, value);
}

void append_json_row(std::string& out, std::span<const std::string_view> names,
                     std::span<const Value> values) {
  std::string_view before = "{\"";
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (std::holds_alternative<std::monostate>(values[i])) continue;
    out.append(before).append(names[i]).append("\":");
    append_json_value(out, values[i]);
    before = ",\"";
  }
  out += "}\n";
}

void append_csv_row(std::string& out, std::span<const Value> values) {
  for (const Value& value : values) {
    std::visit(ValueWriter{out, false}, value);
    out += ',';
  }
  out.back() = '\n';
}

}  // namespace nonet::formats
