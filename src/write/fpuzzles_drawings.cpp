// The names and colours are those of the editor's extensions, which discard a drawing that has
// their name in "fromConstraint", and draw the rule themselves.
#include "write/fpuzzles_drawings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "variant/rules/rules.hpp"
#include "write/clue_mark.hpp"

namespace nonet::write {
namespace {

struct ExtensionStyle {
  Rule::Kind kind;
  const char* name;
  const char* colour;
  double width = 0;  // Of a line. 1 is half a cell.
};

constexpr auto kExtensionStyles = [] {
  using enum Rule::Kind;
  return std::to_array<ExtensionStyle>({
      {renban, "Renban", "#F067F0", 0.25},
      {nabner, "Nabner", "#C9C883", 0.25},
      {whispers, "German Whispers", "#67F067", 0.1875},
      {region_sum_line, "Region Sum Line", "#2ECBFF", 0.15625},
      {entropic_line, "Entropic Line", "#FFCCAA", 0.15625},
      {modular_line, "Modular Line", "#33BBBB", 0.15625},
      {zipper_line, "Zipper Line", "#CDB1EC", 0.15625},
      {double_arrow, "Double Arrow", "#C54B8B", 0.15},
      {slow_thermometer, "Slow Thermometer", "#6495ED", 0.3},
      {lockout, "Lockout", "#AABEEF", 0.2},
      {row_indexer, "Row Indexer", "#7CC77C"},
      {column_indexer, "Column Indexer", "#C77C7C"},
      {box_indexer, "Box Indexer", "#7C7CC7"},
      {x_sum, "X Sum", "#000000"},
      {skyscraper, "Skyscraper", "#000000"},
  });
}();

class Drafter {
 public:
  Drafter(int size, Json& root) : size_(size), root_(root) {
    for (const char* key : {"line", "cage", "circle", "text"}) {
      for (const Json& drawing : elements_of(member(root, key))) {
        drawn_.insert(key + written(member(drawing, "cells")));
        for (const Json& line : elements_of(member(drawing, "lines")))
          drawn_.insert(key + written(line));
      }
    }
  }

  void draw(const Rule& rule) {
    const auto style = std::ranges::find(kExtensionStyles, rule.kind, &ExtensionStyle::kind);
    name_ = style == kExtensionStyles.end() ? nullptr : style->name;
    if (rule.kind == Rule::Kind::whispers && rule.value == size_ / 2 && size_ % 2 == 1) {
      name_ = "Dutch Whispers";
    }
    name_ == nullptr ? draw_mark(mark_of(rule), rule) : draw_styled(rule, *style);
  }

 private:
  // Returns false if the setter has drawn there already.
  bool add(const std::string& key, const Json& cells, Json drawing) {
    if (drawn_.contains(key + written(cells))) return false;
    drawing[key == "line" ? "lines" : "cells"] = key == "line" ? Json::array({cells}) : cells;
    if (name_ != nullptr) drawing["fromConstraint"] = name_;
    if (!root_[key].is_array()) root_[key] = Json::array();
    root_[key].push_back(std::move(drawing));
    return true;
  }

  void add_shape(const char* key, int cell, std::string_view fill, std::string_view rim,
                 double width) {
    add(key, cell_names({cell}, size_),
        {{"baseC", fill}, {"outlineC", rim}, {"width", width}, {"height", width}});
  }

  void add_text(const Json& cells, const std::string& text, double height) {
    add("text", cells, {{"value", text}, {"fontC", "#000000"}, {"size", height}});
  }

  [[nodiscard]] Json place_of(const Rule& clue) const {
    const auto at = variant::point_of(clue.cells[0], size_) - variant::step_of(clue, size_);
    return Json::array({point_name(at.row, at.column)});
  }

  void draw_ends(const Rule& line, std::string_view colour) {
    using enum Rule::Kind;
    if (line.kind == slow_thermometer) add_shape("circle", line.cells[0], colour, colour, 0.8);
    for (const int end : {line.cells.front(), line.cells.back()}) {
      if (line.kind == double_arrow) add_shape("circle", end, "#FFFFFF", colour, 0.85);
      if (line.kind != lockout) continue;
      add_shape("rectangle", end, "#E7E6FF", "#0000FF", 0.55);
      root_["rectangle"].back()["angle"] = 45;
    }
  }

  void draw_styled(const Rule& rule, const ExtensionStyle& style) {
    const variant::Shape shape = variant::type_of(rule.kind).shape;
    const Json cells = cell_names(rule.cells, size_);
    if (shape == variant::Shape::outside) {
      add_text(place_of(rule), rule.kind == Rule::Kind::x_sum ? "◯" : "▯", 1.2);
      add_text(place_of(rule), std::to_string(*rule.value), 0.7);
    } else if (shape == variant::Shape::group) {
      add("cage", cells, {{"outlineC", style.colour}, {"fontC", "#000000"}});
    } else if (add("line", cells, {{"outlineC", style.colour}, {"width", style.width}})) {
      draw_ends(rule, style.colour);
    }
  }

  void draw_mark(const ClueMark& mark, const Rule& rule) {
    using enum ClueMark::Form;
    const Json cells = cell_names(mark.cells, size_);
    if (mark.form == line) add("line", cells, {{"outlineC", mark.colour}, {"width", 0.2}});
    if (mark.form == cage) {
      add("cage", cells, {{"value", mark.label}, {"outlineC", "#000000"}, {"fontC", "#000000"}});
    }
    if (mark.form == digits) add_text(cells, mark.label, 0.25);
    if (mark.form == outside) add_text(place_of(rule), mark.label, 0.6);
    for (const int cell : mark.form == circles ? mark.cells : variant::Cells()) {
      add_shape("circle", cell, "#FFFFFF", "#8A8A8A", 0.8);
    }
  }

  int size_;
  Json& root_;
  std::set<std::string> drawn_;  // The key and the cells of each of the setter's own drawings.
  const char* name_ = nullptr;   // Of the rule that is being drawn, if an extension knows it.
};

}  // namespace

std::string point_name(int row, int column) { return fmt::format("R{}C{}", row + 1, column + 1); }

Json cell_names(const std::vector<int>& cells, int size) {
  Json names = Json::array();
  for (const int cell : cells) names.push_back(point_name(cell / size, cell % size));
  return names;
}

void add_drawings(const Variant& puzzle, Json& root) {
  Drafter drafter(puzzle.size, root);
  for (const Rule& rule : puzzle.rules) drafter.draw(rule);
}

}  // namespace nonet::write
