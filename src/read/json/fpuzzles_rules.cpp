// Reads the entries of each rule, by its shape.
#include <fmt/format.h>

#include "read/json/fpuzzles_reading.hpp"

namespace nonet::read::fpuzzles {
namespace {

using variant::Cells;
using variant::Point;
using variant::Shape;

// The members of an entry that mean something, besides its value.
bool belongs(std::string_view key, Shape shape) {
  switch (shape) {
    case Shape::cell:
    case Shape::outside: return key == "cell";
    case Shape::quadruple: return is_among(key, {"cells", "values"});
    case Shape::clone: return is_among(key, {"cells", "cloneCells"});
    case Shape::arrow: return is_among(key, {"cells", "lines"});
    case Shape::line: return key == "lines";
    case Shape::diagonal: return is_among(key, {"cell", "cells", "direction"});
    default: return key == "cells";
  }
}

bool is_style(std::string_view key) {
  return is_among(key, {"outlineC", "fontC", "baseC", "width", "height", "size", "angle",
                        "fromConstraint", "isNewConstraint"});
}

class EntryReader {
 public:
  EntryReader(Rule::Kind kind, const Json& entry, Reading& reading)
      : type_(variant::type_of(kind)), entry_(entry), reading_(reading), rule_{kind} {}

  void read() {
    if (!entry_.is_object()) return fail("is " + shown(entry_) + ", not an object");
    for (const auto& [key, value] : members_of(entry_)) {
      if (belongs(key, type_.shape) || key == "value" || is_unset(value) || is_style(key)) continue;
      return fail("has the unknown key '" + printable(key, 40) + "'");
    }
    read_value();
    if (!rule_.value && type_.value == variant::Valued::always) return;
    read_shape();
  }

 private:
  void read_value() {
    const Json& value = member(entry_, "value");
    if (is_unset(value)) return;
    rule_.value = number_of(value);
    if (rule_.kind == Rule::Kind::xv) {
      if (!is_among(string_of(value), {"X", "x", "V", "v"}))
        fail("is " + shown(value) + ", not X or V");
      rule_.value = is_among(string_of(value), {"X", "x"}) ? 10 : 5;
    }
    if (rule_.value) return;
    if (rule_.kind == Rule::Kind::killer_cage || type_.value == variant::Valued::always) {
      reading_.passed_over.push_back(fmt::format("the value {} of a {}", shown(value), type_.name));
    } else {
      fail("has the value " + shown(value) + ", which is no whole number");
    }
  }

  void read_shape() {
    switch (type_.shape) {
      case Shape::cell: return add({cell_of(member(entry_, "cell"))});
      case Shape::clone: return add(cells("cells"), cells("cloneCells"));
      case Shape::quadruple: return add(cells("cells"), digits());
      case Shape::diagonal: return add(diagonal());
      case Shape::outside: return add(row_or_column());
      case Shape::arrow:
      case Shape::line: return read_lines();
      default: return add(cells("cells"));
    }
  }

  void read_lines() {
    const Cells bulb = cells("cells");
    if (std::ssize(bulb) > size_) return fail("has too large a bulb");
    for (const Json& line : reading_.list(member(entry_, "lines"), type_.name)) {
      Cells path = cells_of(line);
      if (type_.shape == Shape::line && !path.empty()) add(path);
      if (type_.shape == Shape::arrow && path.size() > 1) add(bulb, path);
    }
  }

  void add(Cells own, std::vector<int> more = {}) {
    reading_.puzzle.rules.push_back({rule_.kind, std::move(own), rule_.value, std::move(more)});
  }

  void fail(const std::string& why) {
    reading_.fail(fmt::format("an entry of {} {}", type_.name, why));
  }

  Point point_of(const Json& name) {
    const std::string_view text = string_of(name);
    const std::size_t c = text.find_first_of("Cc");
    if (text.find_first_of("Rr") == 0 && c != text.npos) {
      const auto row = number_of(text.substr(1, c - 1));
      const auto column = number_of(text.substr(c + 1));
      if (row && column) return {*row - 1, *column - 1};
    }
    fail("has " + shown(name) + " in place of a cell such as \"R1C2\"");
    return {};
  }

  int cell_of(const Json& name) {
    const auto cell = variant::cell_at(point_of(name), size_);
    if (!cell)
      fail(fmt::format("names {0}, which is outside the {1}x{1} grid", string_of(name), size_));
    return cell.value_or(0);
  }

  Cells cells_of(const Json& names) {
    Cells found;
    for (const Json& name : reading_.list(names, type_.name)) found.push_back(cell_of(name));
    return found;
  }
  Cells cells(const char* key) { return cells_of(member(entry_, key)); }

  std::vector<int> digits() {
    std::vector<int> found;
    for (const Json& digit : reading_.list(member(entry_, "values"), type_.name)) {
      found.push_back(number_of(digit).value_or(0));
    }
    return found;
  }

  Cells seen_from(Point clue, Point step) {
    Cells seen = variant::ray(clue + step, step, size_);
    if (seen.empty() || variant::cell_at(clue, size_)) {
      fail("at " + shown(member(entry_, "cell")) + " does not look into the grid from its edge");
    }
    return seen;
  }

  Cells diagonal() {
    const std::string_view way = string_of(member(entry_, "direction"));
    if (!is_among(way, {"UL", "UR", "DL", "DR"})) fail("needs a direction: UL, UR, DL or DR");
    const Cells seen = seen_from(point_of(member(entry_, "cell")),
                                 {way.starts_with('U') ? -1 : 1, way.ends_with('L') ? -1 : 1});
    const Cells listed = cells("cells");
    if (!listed.empty() && variant::each_once(listed) != variant::each_once(seen)) {
      fail("at " + shown(member(entry_, "cell")) + " lists cells that are not its diagonal");
    }
    return seen;
  }

  Cells row_or_column() {
    const Point clue = point_of(member(entry_, "cell"));
    if (clue.row < 0 || clue.row >= size_) return seen_from(clue, {clue.row < 0 ? 1 : -1, 0});
    return seen_from(clue, {0, clue.column < 0 ? 1 : -1});
  }

  const variant::RuleType& type_;
  const Json& entry_;
  Reading& reading_;
  const int size_ = reading_.puzzle.size;
  Rule rule_;
};

std::optional<Rule::Kind> kind_named(std::string_view name, bool negative) {
  for (std::size_t i = 0; variant::has_fpuzzles_key(static_cast<Rule::Kind>(i)); ++i) {
    const variant::RuleType& type = variant::kRuleTypes[i];
    if (type.name == name && (type.shape == Shape::negative) == negative) {
      return static_cast<Rule::Kind>(i);
    }
  }
  return std::nullopt;
}

}  // namespace

bool read_rules(const std::string& key, const Json& value, Reading& reading) {
  if (key == "negative") {
    for (const Json& name : reading.list(value, key)) {
      if (const auto kind = kind_named(string_of(name), true)) {
        reading.puzzle.rules.push_back({*kind});
      } else if (name != "foglight") {
        reading.fail("the negative rule " + shown(name) + " is unknown");
      }
    }
    return true;
  }
  const auto kind = kind_named(key, false);
  if (!kind) return false;
  if (variant::type_of(*kind).shape == Shape::flag) {
    if (!value.is_boolean()) reading.fail(key + " is " + shown(value) + ", not true or false");
    reading.puzzle.rules.push_back({*kind});
    return true;
  }
  for (const Json& entry : reading.list(value, key)) EntryReader(*kind, entry, reading).read();
  return true;
}

}  // namespace nonet::read::fpuzzles
