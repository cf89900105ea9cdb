#include "base/json.hpp"

#include <algorithm>
#include <vector>

#include "base/characters.hpp"
#include "base/lines.hpp"

namespace nonet {
namespace {

// Takes the events of the parser.
struct JsonBuilder {
  bool null() { return add(nullptr); }
  bool boolean(bool truth) { return add(truth); }
  bool number_integer(std::int64_t number) { return add(number); }
  bool number_unsigned(std::uint64_t number) { return add(number); }
  bool number_float(double, const std::string& figures) {
    return add(Json::binary({figures.begin(), figures.end()}));
  }
  bool string(const std::string& text) { return add(text); }
  bool start_object(std::size_t) { return open(Json::object()); }
  bool start_array(std::size_t) { return open(Json::array()); }
  bool end_object() { return end_array(); }
  bool end_array() {
    inside.pop_back();
    return true;
  }
  bool key(const std::string& name) {
    auto& members = inside.back()->get_ref<Json::object_t&>();
    // Left to grow by itself, the list would copy every value whole, since a name cannot be moved.
    if (members.size() == members.capacity()) {
      Json::object_t more;
      more.reserve(2 * members.size() + 3);
      for (auto& [known, value] : members) more.emplace_back(known, std::move(value));
      members.swap(more);
    }
    members.emplace_back(name, nullptr);
    return true;
  }
  static bool binary(const auto&) { return false; }
  static bool parse_error(const auto&...) { return false; }

  bool add(Json value) {
    Json& parent = *inside.back();
    (parent.is_array() ? parent.emplace_back() : parent.back()) = std::move(value);
    return true;
  }
  bool open(Json container) {
    add(std::move(container));
    inside.push_back(&inside.back()->back());
    return inside.size() <= kDeepestJson + 1;
  }

  Json holder = Json::array();
  std::vector<Json*> inside = {&holder};
};

void append_dumped(std::string& out, const Json& value) {
  out += value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

// A dump takes long to set up, and a puzzle has hundreds of short names and numbers.
void append_quoted(std::string& out, std::string_view text) {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (!std::ranges::all_of(text, is_plain)) return append_dumped(out, text);
  (out += '"').append(text) += '"';
}

void append_written(std::string& out, const Json& value) {
  if (value.is_structured()) {
    out += value.is_array() ? '[' : '{';
    for (const auto& [name, part] : members_of(value)) {
      append_quoted(out, name);
      append_written(out += ':', part);
      out += ',';
    }
    for (const Json& part : elements_of(value)) {
      append_written(out, part);
      out += ',';
    }
    if (!value.empty()) out.pop_back();
    out += value.is_array() ? ']' : '}';
  } else if (value.is_string()) {
    append_quoted(out, string_of(value));
  } else if (value.is_binary()) {
    out.append(value.get_binary().begin(), value.get_binary().end());
  } else if (value.is_number_unsigned()) {
    out += std::to_string(value.get<std::uint64_t>());
  } else if (value.is_boolean()) {
    out += value.get<bool>() ? "true" : "false";
  } else {
    append_dumped(out, value);
  }
}

}  // namespace

std::optional<Json> parse_json(std::string_view text) {
  JsonBuilder builder;
  if (!Json::sax_parse(text, &builder)) return std::nullopt;
  return std::move(builder.holder[0]);
}

std::string written(const Json& value) {
  std::string text;
  append_written(text, value);
  return text;
}

std::span<const Member> members_of(const Json& object) {
  if (!object.is_object()) return {};
  return object.get_ref<const Json::object_t&>();
}

std::span<const Json> elements_of(const Json& array) {
  if (!array.is_array()) return {};
  return array.get_ref<const Json::array_t&>();
}

std::string_view string_of(const Json& value) {
  return value.is_string() ? value.get_ref<const std::string&>() : std::string_view();
}

const Json& member(const Json& object, std::string_view name) {
  static const Json unset;
  const auto members = members_of(object);
  const auto found = std::ranges::find(members, name, &Member::first);
  return found == members.end() ? unset : found->second;
}

std::string text_of(const Json& value) {
  return value.is_string() ? std::string(string_of(value)) : written(value);
}

bool is_unset(const Json& value) {
  if (value.is_string()) return string_of(value).empty();
  return value.is_boolean() ? !value.get<bool>() : value.empty();
}

std::optional<int> number_of(const Json& value) {
  constexpr std::uint64_t kLargest = 1'000'000'000;
  if (value.is_structured()) return std::nullopt;
  if (value.is_number_unsigned() && value.get<std::uint64_t>() <= kLargest) return value.get<int>();
  std::string figures = text_of(value);
  const std::size_t last = figures.find_last_not_of('0');
  if (!value.is_string() && last != figures.npos && figures[last] == '.') figures.resize(last);
  const auto number = whole_number(figures);
  return number && *number <= kLargest ? std::optional<int>(*number) : std::nullopt;
}

std::string shown(const Json& value) { return printable(written(value), 40); }

}  // namespace nonet
