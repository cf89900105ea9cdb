#include "read/iss/grid.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

#include "puzzle/iss_types.hpp"
#include "read/formats/common/setters.hpp"
#include "variant/rules/rules.hpp"

namespace nonet::read::iss {
namespace {

int side_in(Item& shape) {
  const std::string_view sides = shape.take();
  const std::size_t by = sides.find('x');
  if (by == sides.npos) shape.fail("needs rows and columns, as in .Shape~6x6");
  const int side = shape.number(sides.substr(0, by));
  if (side != shape.number(sides.substr(by + 1)))
    shape.fail("is oblong, and the grid must be square");
  if (side < 1 || side > Variant::kLargest) shape.fail("needs a side from 1 to 25");
  const std::string last = std::to_string(side);
  if (!is_among(shape.take(), {"", last, "1-" + last})) {
    shape.fail("has other digits than 1 to " + last);
  }
  if (shape.peek() == "Raw") shape.fail("has no rows and columns, and so is no Sudoku");
  if (shape.peek() == "Sudoku") shape.take();
  return shape.fault.empty() ? side : 9;
}

std::vector<variant::Cells> pieces_in(Item& jigsaw) {
  const int size = jigsaw.size;
  if (jigsaw.arguments.size() == 2) jigsaw.take();  // Older texts give the shape first.
  const std::string_view labels = jigsaw.take();
  if (std::ssize(labels) != size * size) {
    jigsaw.fail("has " + counted(labels.size(), "label") + ", not " + std::to_string(size * size));
    return {};
  }
  std::map<char, variant::Cells> groups;
  for (int cell = 0; cell < size * size; ++cell) groups[labels[cell]].push_back(cell);
  std::vector<variant::Cells> pieces;
  for (const auto& [label, cells] : groups) {
    if (std::ssize(cells) == size) pieces.push_back(cells);
  }
  if (groups.size() > pieces.size() + 1) {
    jigsaw.fail("has regions that have not " + counted(size, "cell"));
  }
  return pieces;
}

// Areas like the boxes, one cell apart and one cell from the edge.
void add_windows(Item& item, Rules& rules) {
  const int size = item.size;
  const int rows = variant::box_rows(size);
  const int columns = size / rows;
  if (rows == 1) return item.fail("needs a grid with boxes");
  for (int top = 1; top + rows < size; top += rows + 1) {
    for (int left = 1; left + columns < size; left += columns + 1) {
      Rule& window = rules.emplace_back(Rule{Rule::Kind::extra_region});
      for (int i = 0; i < size; ++i) {
        window.cells.push_back((top + i / columns) * size + left + i % columns);
      }
    }
  }
}

// They go by the usual boxes, whatever the regions are.
void add_disjoint_sets(const Variant& puzzle, Rules& rules) {
  if (variant::has_usual_boxes(puzzle)) return rules.push_back({Rule::Kind::disjoint_groups});
  const std::vector<variant::Cells> boxes = variant::regions_of(Variant(puzzle.size));
  for (int position = 0; position < puzzle.size; ++position) {
    Rule& group = rules.emplace_back(Rule{Rule::Kind::extra_region});
    for (const variant::Cells& box : boxes) group.cells.push_back(box[position]);
  }
}

Rule connected_in(Item& item) {
  if (!item.take().empty()) item.fail("is for extra variables, which cannot be read");
  Rule rule = {Rule::Kind::connected, {}, {}, item.numbers(item.take())};
  if (!item.peek().empty()) rule.value = item.number(item.take());
  return rule;
}

bool is_dot(const Rule& rule) {
  return rule.kind == Rule::Kind::difference || rule.kind == Rule::Kind::ratio;
}

bool is_xv(const Rule& rule) { return rule.kind == Rule::Kind::xv; }

bool has_part(const Rules& rules, bool (*wanted)(const Rule&)) {
  return std::ranges::any_of(rules, [&](const Rule& rule) {
    return std::ranges::any_of(rule.parts, wanted) || has_part(rule.parts, wanted);
  });
}

void let_ranks_tie(Rules& rules) {
  for (Rule& rule : rules) {
    if (rule.kind == Rule::Kind::full_rank) rule.kind = Rule::Kind::tied_rank;
    let_ranks_tie(rule.parts);
  }
}

// A dot lifts nonet's ban on consecutive neighbours, but not that of ISS.
void ban_consecutive_on_dots(Variant& puzzle) {
  const auto apart = [](int a, int b) { return std::abs(a - b) != 1; };
  for (const Rule& dot : Rules(puzzle.rules)) {
    if (!is_dot(dot)) continue;
    puzzle.rules.push_back(pairs_rule(dot.cells, puzzle.size, apart));
    puzzle.rules.back().name = "not consecutive";
  }
}

Item* last_of_type(std::vector<Item>& items, std::string_view type) {
  const auto found = std::ranges::find(items.rbegin(), items.rend(), type, &Item::type);
  return found == items.rend() ? nullptr : &*found;
}

}  // namespace

std::optional<int> read_size(std::vector<Item>& items) {
  std::optional<int> size;
  for (Item& item : items) {
    if (item.type != "Shape") continue;
    const int side = side_in(item);
    if (size && side != size) item.fail("differs from an earlier .Shape");
    size = side;
  }
  return size;
}

Rules read_regions(std::vector<Item>& items, Variant& puzzle) {
  const bool no_boxes = last_of_type(items, "NoBoxes") != nullptr;
  bool has_regions = !no_boxes && variant::box_rows(puzzle.size) > 1;
  if (no_boxes) std::ranges::fill(puzzle.regions, Variant::kNoRegion);
  Rules further;
  for (Item& item : items) {
    if (item.type != "Jigsaw") continue;
    const std::vector<variant::Cells> pieces = pieces_in(item);
    if (has_regions) {
      for (const variant::Cells& piece : pieces)
        further.push_back({Rule::Kind::extra_region, piece});
      continue;
    }
    has_regions = true;
    std::ranges::fill(puzzle.regions, Variant::kNoRegion);
    for (int region = 0; region < std::ssize(pieces); ++region) {
      for (const int cell : pieces[region]) puzzle.regions[cell] = region;
    }
  }
  return further;
}

bool read_grid_rule(Item& item, const Variant& puzzle, Rules& rules) {
  using enum Rule::Kind;
  const std::string_view type = item.type;
  if (type == "Diagonal") {
    const std::string_view slope = item.take();
    if (slope != "1" && slope != "-1") item.fail("needs 1 if it rises, or -1 if it falls");
    rules.push_back({slope == "1" ? rising_diagonal : falling_diagonal});
  } else if (type == "Windoku") {
    add_windows(item, rules);
  } else if (type == "DisjointSets") {
    add_disjoint_sets(puzzle, rules);
  } else if (type == "AntiConsecutive" || type == "StrictKropki") {
    rules.push_back({nonconsecutive});
    if (type == "StrictKropki") rules.push_back({negative_ratio});
  } else if (type == "StrictXV") {
    rules.push_back({negative_xv});
  } else if (type == "GlobalEntropy") {
    if (puzzle.size != 9) item.fail("needs the digits 1 to 9");
    rules.push_back({group_squares, {}, {}, nonet::iss::thirds()});
  } else if (type == "GlobalMod") {
    rules.push_back({group_squares, {}, {}, nonet::iss::remainders(3, puzzle.size)});
  } else if (type == "ConnectedValues") {
    rules.push_back(connected_in(item));
  } else if (type == "FullRankTies") {
    if (!is_among(item.take(), {"none", "any", "only-unclued"})) {
      item.fail("needs none, any or only-unclued");
    }
  } else if (type == "RegionSize") {
    if (item.number(item.take()) != puzzle.size) item.fail("makes regions that lack some digits");
  } else {
    return is_among(type, {"Shape", "NoBoxes", "Jigsaw", "RegionSameValues"});
  }
  return true;
}

void revise_rules(std::vector<Item>& items, Variant& puzzle) {
  for (const auto& [type, is_mark] : {std::pair("StrictKropki", &is_dot), {"StrictXV", &is_xv}}) {
    Item* const strict = last_of_type(items, type);
    if (strict != nullptr && has_part(puzzle.rules, is_mark)) {
      strict->fail("has no clear meaning with its marks inside .Or");
    }
  }
  if (last_of_type(items, "AntiConsecutive") != nullptr) ban_consecutive_on_dots(puzzle);
  if (const Item* const ties = last_of_type(items, "FullRankTies")) {
    if (ties->arguments[0] == "any") let_ranks_tie(puzzle.rules);
    if (ties->arguments[0] == "none") puzzle.rules.push_back({Rule::Kind::distinct_ranks});
  }
}

}  // namespace nonet::read::iss
