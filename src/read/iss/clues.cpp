// The named types of ISS's text that mark some cells.
#include <algorithm>
#include <cstdlib>

#include "puzzle/iss_types.hpp"
#include "read/formats/common/setters.hpp"
#include "read/iss/item.hpp"
#include "variant/rules/rules.hpp"

namespace nonet::read::iss {
namespace {

using variant::Cells;
using enum Rule::Kind;

bool repeats_a_cell(const Cells& cells) { return variant::each_once(cells).size() < cells.size(); }

class ClueReader {
 public:
  ClueReader(Item& item, const Variant& puzzle, Rules& rules)
      : item_(item), puzzle_(puzzle), rules_(rules) {}

  bool read() {
    using Entry = std::pair<std::string_view, void (ClueReader::*)()>;
    static constexpr auto kReaders = std::to_array<Entry>({
        {"", &ClueReader::read_givens},
        {"Given", &ClueReader::read_givens},
        {"Cage", &ClueReader::read_cage},
        {"WhiteDot", &ClueReader::read_edges},
        {"BlackDot", &ClueReader::read_edges},
        {"X", &ClueReader::read_edges},
        {"V", &ClueReader::read_edges},
        {"GreaterThan", &ClueReader::read_edges},
        {"Entropic", &ClueReader::read_entropic},
        {"Modular", &ClueReader::read_modular},
        {"RegionSumLine", &ClueReader::read_region_sums},
        {"EqualSum", &ClueReader::read_equal_sums},
        {"Arrow", &ClueReader::read_arrow},
        {"PillArrow", &ClueReader::read_arrow},
        {"Quad", &ClueReader::read_quad},
        {"Indexing", &ClueReader::read_indexing},
        {"Sandwich", &ClueReader::read_sandwich},
        {"LittleKiller", &ClueReader::read_little_killer},
        {"LookAndSay", &ClueReader::read_look_and_say},
    });
    for (const auto& [type, read_item] : kReaders) {
      if (type != item_.type) continue;
      (this->*read_item)();
      return true;
    }
    const auto plain =
        std::ranges::find(nonet::iss::kPlainTypes, item_.type, &nonet::iss::Type::name);
    if (plain == nonet::iss::kPlainTypes.end()) return false;
    read_plain(plain->kind);
    return true;
  }

 private:
  void read_plain(Rule::Kind kind) {
    const variant::RuleType& type = variant::type_of(kind);
    if (type.shape == variant::Shape::flag) return rules_.push_back({kind});
    if (type.shape == variant::Shape::outside) return read_both_ends(kind);
    constexpr int kUsualWhisper = 5;
    Rule rule = {kind};
    if (kind == whispers && starts_with_cell(item_.peek())) {
      rule.value = kUsualWhisper;
    } else if (type.value != variant::Valued::never) {
      rule.value = item_.number(item_.take());
    }
    if (kind == sum_line && !item_.is_spent() && item_.arguments.back() == "LOOP") {
      rule.kind = sum_loop;
      item_.arguments.pop_back();
    }
    rule.cells = item_.take_cells();
    const bool counts_cells_once =
        kind == renban || (kind >= lunchbox && kind != same_values && kind != count_distinct);
    if (counts_cells_once && repeats_a_cell(rule.cells)) item_.fail("names a cell twice");
    if (kind == double_arrow && rule.cells.size() < 2) item_.fail("needs two ends");
    if ((kind == lockout || kind == rellik_cage) && rule.value == 0)
      item_.fail("needs a number above 0");
    if (kind == whispers && rule.value == (size_ + 1) / 2) rule.value.reset();
    if (kind == lockout && rule.value == size_ / 2) rule.value.reset();
    if (kind == same_values && rule.value == 2 && rule.cells.size() == 2) {
      rule = {clone, {rule.cells[0]}, {}, {rule.cells[1]}};
    }
    rules_.push_back(std::move(rule));
  }

  void read_both_ends(Rule::Kind kind) {
    Cells line = item_.take_row_or_column();
    const std::size_t before = rules_.size();
    for (int end = 0; end < 2; ++end) {
      const std::string_view clue = item_.take();
      if (!clue.empty()) rules_.push_back({kind, line, item_.number(clue)});
      std::ranges::reverse(line);
    }
    if (rules_.size() == before) item_.fail("has no clue");
  }

  void read_givens() {
    while (!item_.is_spent()) {
      const std::string_view given = item_.take();
      const std::size_t joint = std::min(given.find('_'), given.size());
      const int cell = item_.cell(given.substr(0, joint));
      if (joint == given.size()) return item_.fail("needs digits after each cell, as in R1C1_5");
      const std::vector<int> digits = item_.numbers(given.substr(joint + 1));
      if (std::ranges::min(digits) < 1 || std::ranges::max(digits) > size_) {
        return item_.fail("has " + std::string(given.substr(0, joint)) +
                          " with a digit outside 1 to " + std::to_string(size_));
      }
      rules_.push_back({one_of, {cell}, {}, variant::each_once(digits)});
    }
  }

  void read_cage() {
    const std::string_view clue = item_.take();
    const int total = clue.empty() ? 0 : item_.number(clue);
    const Cells cells = item_.take_cells();
    const bool sums_twice = total != 0 && repeats_a_cell(cells);
    rules_.push_back({killer_cage, cells});
    if (sums_twice) return rules_.push_back({sum, cells, total});
    if (total != 0) rules_.back().value = total;
  }

  [[nodiscard]] int steps_between(int a, int b) const {
    const variant::Point step = variant::point_of(a, size_) - variant::point_of(b, size_);
    return std::abs(step.row) + std::abs(step.column);
  }

  [[nodiscard]] Rule edge_rule(int first, int second) const {
    if (item_.type == "GreaterThan") return {thermometer, {second, first}};
    if (item_.type.ends_with("Dot"))
      return {item_.type[0] == 'W' ? difference : ratio, {first, second}};
    return {xv, {first, second}, item_.type == "X" ? 10 : 5};
  }

  void read_edges() {
    const Cells cells = item_.take_cells();
    if (repeats_a_cell(cells)) return item_.fail("names a cell twice");
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const auto is_beside = [&](int other) { return steps_between(cells[i], other) == 1; };
      if (std::ranges::none_of(cells, is_beside))
        item_.fail("has no cell that shares an edge with " + variant::name_of(cells[i], size_));
      for (std::size_t j = i + 1; j < cells.size(); ++j) {
        if (steps_between(cells[i], cells[j]) == 1) rules_.push_back(edge_rule(cells[i], cells[j]));
      }
    }
  }

  void read_entropic() {
    if (size_ != 9) item_.fail("needs the digits 1 to 9");
    rules_.push_back({entropic_line, item_.take_cells()});
  }

  void read_modular() {
    const int modulus = item_.number(item_.take());
    const Cells line = item_.take_cells();
    if (modulus < 1 || modulus > size_) return item_.fail("needs a modulus from 1 to the size");
    rules_.push_back(modulus == 3
                         ? Rule{modular_line, line}
                         : Rule{group_line, line, {}, nonet::iss::remainders(modulus, size_)});
  }

  void read_region_sums() {
    const Cells line = item_.take_cells();
    // A prime side has its rows in place of boxes, which cut no line.
    if (variant::box_rows(size_) == 1 && variant::has_usual_boxes(puzzle_)) return;
    // Here a line that ends where it began is no loop, and counts that cell twice.
    rules_.push_back(variant::is_loop(line) ? equal_sums_rule(variant::segments_of(line, puzzle_))
                                            : Rule{region_sum_line, line});
  }

  void read_equal_sums() {
    std::vector<Cells> lists = {item_.take_cells("-")};
    while (!item_.is_spent()) lists.push_back(item_.take_cells("-"));
    rules_.push_back(equal_sums_rule(lists));
  }

  void read_arrow() {
    const int length = item_.type == "Arrow" ? 1 : item_.number(item_.take());
    const Cells cells = item_.take_cells();
    if (length < 1 || length >= std::ssize(cells))
      return item_.fail("needs a bulb and then a line");
    const Cells bulb = variant::each_once({cells.begin(), cells.begin() + length});
    if (std::ssize(bulb) < length) return item_.fail("names a cell twice in its pill");
    Cells line(cells.begin() + length - 1, cells.end());
    line[0] = std::ranges::min(bulb, {}, [&](int cell) { return steps_between(cell, line[1]); });
    rules_.push_back({arrow, bulb, {}, line});
  }

  void read_quad() {
    Rule rule = {quadruple, square_from(variant::point_of(item_.cell(item_.take()), size_), size_)};
    if (rule.cells.empty()) return item_.fail("needs the top left cell of a 2x2 square");
    while (!item_.is_spent()) rule.more.push_back(item_.number(item_.take()));
    rules_.push_back(std::move(rule));
  }

  void read_indexing() {
    const std::string_view way = item_.take();
    if (way != "R" && way != "C") item_.fail("needs R or C before its cells");
    rules_.push_back({way == "R" ? row_indexer : column_indexer, item_.take_cells()});
  }

  void read_sandwich() {
    const int total = item_.number(item_.take());
    rules_.push_back({sandwich, item_.take_row_or_column(), total});
  }

  void read_little_killer() {
    const int total = item_.number(item_.take());
    const int first = item_.cell(item_.take());
    const auto [rows, columns] = nonet::iss::slant_from(first, size_);
    if (rows == 0) return item_.fail("needs a cell on the edge of the grid");
    const Cells cells = variant::ray(variant::point_of(first, size_), {rows, columns}, size_);
    rules_.push_back({little_killer, cells, total});
  }

  void read_look_and_say() {
    const std::vector<int> said = said_numbers(item_.take());
    rules_.push_back({look_and_say, item_.take_cells(), {}, said});
  }

  Item& item_;
  const Variant& puzzle_;
  Rules& rules_;
  const int size_ = puzzle_.size;
};

}  // namespace

bool read_clue(Item& item, const Variant& puzzle, Rules& rules) {
  return ClueReader(item, puzzle, rules).read();
}

}  // namespace nonet::read::iss
