#include "read/json/tree.hpp"

#include <nlohmann/json.hpp>
#include <utility>

namespace nonet::formats {
namespace {

// Takes the events of nlohmann's parser.
class TreeBuilder {
 public:
  using Type = JsonNode::Type;

  bool null() { return add(Type::null, "null"); }
  bool boolean(bool truth) { return add(Type::truth, truth ? "true" : "false"); }
  bool number_integer(std::int64_t number) { return add(Type::number, std::to_string(number)); }
  bool number_unsigned(std::uint64_t number) { return add(Type::number, std::to_string(number)); }
  bool number_float(double, const std::string& written) { return add(Type::number, written); }
  bool string(const std::string& text) { return add(Type::string, text); }
  bool start_object(std::size_t) { return open(Type::object); }
  bool start_array(std::size_t) { return open(Type::array); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }
  bool key(const std::string& name) {
    name_ = name;
    return true;
  }
  static bool binary(const auto&) { return false; }
  static bool parse_error(const auto&...) { return false; }

  JsonNode take() { return std::move(open_[0].children[0]); }

 private:
  bool add(Type type, std::string text) {
    open_.back().children.push_back({type, std::exchange(name_, {}), std::move(text)});
    return true;
  }
  bool open(Type type) {
    open_.push_back({type, std::exchange(name_, {})});
    return true;
  }
  bool close() {
    open_[open_.size() - 2].children.push_back(std::move(open_.back()));
    open_.pop_back();
    return true;
  }

  std::vector<JsonNode> open_{1};  // The first is there to hold the whole value.
  std::string name_;
};

std::string in_quotes(const std::string& text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace

std::optional<JsonNode> parse_json(std::string_view json) {
  TreeBuilder builder;
  return nlohmann::json::sax_parse(json, &builder) ? std::optional(builder.take()) : std::nullopt;
}

std::string written_as_json(const JsonNode& node) {
  if (!node.is_container())
    return node.is(JsonNode::Type::string) ? in_quotes(node.text) : node.text;
  const bool object = node.is(JsonNode::Type::object);
  std::string json = object ? "{" : "[";
  for (const JsonNode& child : node.children) {
    if (json.size() > 1) json += ',';
    if (object) json += in_quotes(child.name) + ':';
    json += written_as_json(child);
  }
  return json + (object ? '}' : ']');
}

}  // namespace nonet::formats
