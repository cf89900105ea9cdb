#include "write/table.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/characters.hpp"
#include "base/json.hpp"
#include "base/lines.hpp"
#include "write/fpuzzles.hpp"
#include "write/steps/json.hpp"
#include "write/text/grid.hpp"

namespace nonet::write {
namespace {

struct ValueWriter {
  std::string& out;
  bool json;

  void operator()(std::monostate) const {}
  void operator()(std::string_view text) const {
    if (json) return append_json_text(out, text);
    append_csv_field(out, (could_be_formula(text) ? "'" : "") + without_controls(text));
  }
  void operator()(std::uint64_t number) const { out += std::to_string(number); }
  void operator()(bool truth) const { out += truth ? "true" : "false"; }
  void operator()(Difficulty difficulty) const { out += to_string(Difficulty{difficulty.tenths}); }
  void operator()(Cells cells) const {
    quote();
    append_grid(out, cells.digits);
    quote();
  }
  void operator()(Pencil pencil) const {
    quote();
    append_marks(out, pencil.candidates);
    quote();
  }
  void operator()(Heat heat) const { structure(fmt::format("[{}]", fmt::join(heat.counts, ","))); }
  void operator()(JsonText value) const { structure(value.text); }
  void operator()(const Record* record) const { (*this)(std::string_view(line_of(*record))); }
  void operator()(const Rating* rating) const { structure(counts_to_json(*rating)); }
  void operator()(const Story* story) const { structure(to_json(*story)); }

  void quote() const {
    if (json) out += '"';
  }
  void structure(std::string_view text) const { json ? void(out += text) : (*this)(text); }
};

}  // namespace

void append_json_text(std::string& out, std::string_view text) {
  const auto plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (std::ranges::all_of(text, plain)) {
    out.append("\"").append(text).append("\"");
  } else {
    out += Json(text).dump(-1, ' ', true, Json::error_handler_t::replace);
  }
}

void append_json_value(std::string& out, const Value& value) {
  std::visit(ValueWriter{out, true}, value);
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

void append_csv_value(std::string& out, const Value& value) {
  std::visit(ValueWriter{out, false}, value);
}

void append_json_row(std::string& out, std::span<const std::string_view> names,
                     std::span<const Value> values) {
  std::string_view opening = "{\"";
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (std::holds_alternative<std::monostate>(values[i])) continue;
    out.append(opening).append(names[i]).append("\":");
    append_json_value(out, values[i]);
    opening = ",\"";
  }
  out += "}\n";
}

void append_csv_row(std::string& out, std::span<const Value> values) {
  for (const Value& value : values) {
    append_csv_value(out, value);
    out += ',';
  }
  out.back() = '\n';
}

}  // namespace nonet::write
