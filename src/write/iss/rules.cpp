// Each rule in ISS's own type for it, or else in its general types.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>
#include <functional>

#include "puzzle/iss_types.hpp"
#include "variant/rules/rules.hpp"
#include "write/iss/items.hpp"

namespace nonet::write::iss {
namespace {

using enum Rule::Kind;

class RuleWriter {
 public:
  RuleWriter(const Rule& rule, const Variant& puzzle) : rule_(rule), puzzle_(puzzle) {}

  [[nodiscard]] Items items() const {
    const auto plain = std::ranges::find(nonet::iss::kPlainTypes, kind_, &nonet::iss::Type::kind);
    if (plain != nonet::iss::kPlainTypes.end()) return as_plain('.' + std::string(plain->name));
    if (variant::is_for_whole_grid(kind_)) return as_grid_rule();
    return kind_ >= one_of ? Items{general_item(rule_, size_)} : as_named_rule();
  }

 private:
  [[nodiscard]] Items with_cells(const std::string& head, const variant::Cells& cells) const {
    return {head + cells_text(cells, size_)};
  }
  [[nodiscard]] Items with_cells(const std::string& head) const {
    return with_cells(head, rule_.cells);
  }

  [[nodiscard]] std::string row_or_column() const {
    const variant::Point first = variant::point_of(rule_.cells[0], size_);
    return variant::step_of(rule_, size_).row == 0 ? fmt::format("R{}", first.row + 1)
                                                   : fmt::format("C{}", first.column + 1);
  }

  [[nodiscard]] Items as_outside(const std::string& head) const {
    const bool is_at_start = rule_.cells.front() < rule_.cells.back();
    const std::string clue = std::to_string(*rule_.value);
    return {head + '~' + row_or_column() + '~' + (is_at_start ? clue + '~' : '~' + clue)};
  }

  [[nodiscard]] Items as_plain(std::string head) const {
    if (variant::type_of(kind_).shape == variant::Shape::outside) return as_outside(head);
    const bool is_idle = (kind_ == between_line && rule_.cells.size() < 3) ||
                         (kind_ == double_arrow && rule_.cells.size() < 2);
    if (is_idle) return {};
    if (variant::type_of(kind_).value != variant::Valued::never) {
      head +=
          fmt::format("~{}", rule_.value.value_or(kind_ == lockout ? size_ / 2 : (size_ + 1) / 2));
    }
    const bool counts_cells_once = kind_ == renban || kind_ == extra_region ||
                                   kind_ == counting_circles || kind_ == rellik_cage ||
                                   kind_ == equality_cage;
    return with_cells(head, counts_cells_once ? without_repeats() : rule_.cells);
  }

  [[nodiscard]] variant::Cells without_repeats() const {
    variant::Cells cells;
    for (const int cell : rule_.cells) {
      if (std::ranges::count(cells, cell) == 0) cells.push_back(cell);
    }
    return cells;
  }

  [[nodiscard]] Items as_modelled() const { return items_of_model(rule_, puzzle_); }

  [[nodiscard]] bool is_usual_mark(const Rule& mark) const {
    const int usual = mark.kind == difference ? 1 : 2;
    return (mark.kind == xv || mark.value.value_or(usual) == usual) &&
           std::ranges::count(variant::neighbours(mark.cells[0], size_), mark.cells[1]) > 0;
  }

  [[nodiscard]] Items as_kropki_ban() const {
    const auto has = [&](Rule::Kind kind) {
      return std::ranges::count(puzzle_.rules, kind, &Rule::kind) > 0;
    };
    const auto is_odd_dot = [&](const Rule& rule) {
      return (rule.kind == difference || rule.kind == ratio) && !is_usual_mark(rule);
    };
    if (has(nonconsecutive) && has(negative_ratio) &&
        std::ranges::none_of(puzzle_.rules, is_odd_dot)) {
      return kind_ == nonconsecutive ? Items{".StrictKropki"} : Items();
    }
    const bool has_dots = has(difference) || has(ratio);
    return kind_ == nonconsecutive && !has_dots ? Items{".AntiConsecutive"} : as_modelled();
  }

  [[nodiscard]] Items as_disjoint_groups() const {
    if (variant::has_usual_boxes(puzzle_)) return {".DisjointSets"};
    Items items;
    for (int position = 0; position < size_; ++position) {
      variant::Cells group;
      for (const variant::Cells& region : variant::regions_of(puzzle_)) {
        if (!region.empty()) group.push_back(region[position]);
      }
      if (!group.empty()) items.push_back(".AllDifferent" + cells_text(group, size_));
    }
    return items;
  }

  [[nodiscard]] Items as_grid_rule() const {
    switch (kind_) {
      case rising_diagonal: return {".Diagonal~1"};
      case falling_diagonal: return {".Diagonal~-1"};
      case disjoint_groups: return as_disjoint_groups();
      case negative_xv: return {".StrictXV"};
      case distinct_ranks: return {".FullRankTies~none"};
      case group_squares: return items_of_squares(rule_.more, size_);
      case connected:
        return {fmt::format(".ConnectedValues~~{}", fmt::join(rule_.more, "_")) +
                (rule_.value ? fmt::format("~{}", *rule_.value) : "")};
      default: return as_kropki_ban();
    }
  }

  [[nodiscard]] Items as_quadruple() const {
    const variant::Cells cells = variant::each_once(rule_.cells);
    const int first = cells[0];
    if (rule_.more.empty()) return {};
    if (first % size_ == size_ - 1 ||
        cells != variant::Cells{first, first + 1, first + size_, first + size_ + 1}) {
      return with_cells(fmt::format(".ContainAtLeast~{}", fmt::join(rule_.more, "_")), cells);
    }
    return {fmt::format(".Quad{}~{}", cells_text({first}, size_), fmt::join(rule_.more, "~"))};
  }

  [[nodiscard]] Items as_arrow() const {
    constexpr std::size_t kLongestPill = 3;
    variant::Cells cells = variant::each_once(rule_.cells);
    if (cells.size() > kLongestPill) return as_modelled();
    const std::string head =
        cells.size() == 1 ? ".Arrow" : fmt::format(".PillArrow~{}", cells.size());
    cells.insert(cells.end(), rule_.more.begin() + 1, rule_.more.end());
    return with_cells(head, cells);
  }

  [[nodiscard]] Items as_little_killer() const {
    for (const int end : {rule_.cells.front(), rule_.cells.back()}) {
      const auto [rows, columns] = nonet::iss::slant_from(end, size_);
      const variant::Cells seen =
          variant::ray(variant::point_of(end, size_), {rows, columns}, size_);
      if (!std::ranges::is_permutation(seen, rule_.cells)) continue;
      return with_cells(fmt::format(".LittleKiller~{}", *rule_.value), {end});
    }
    return as_modelled();
  }

  [[nodiscard]] Items as_table(std::string_view type, const variant::Cells& cells,
                               auto allows) const {
    std::vector<int> table(size_);
    for (int i = 0; i < size_ * size_; ++i) {
      table[i / size_] |= allows(i / size_ + 1, i % size_ + 1) ? 1 << i % size_ : 0;
    }
    return with_cells(table_head(type, table) + name_text(variant::type_of(kind_).name), cells);
  }

  [[nodiscard]] Items as_clones() const {
    Items items;
    for (std::size_t i = 0; i < rule_.cells.size(); ++i) {
      if (rule_.cells[i] == rule_.more[i]) continue;
      items.push_back(".SameValues~2" + cells_text({rule_.cells[i], rule_.more[i]}, size_));
    }
    return items;
  }

  [[nodiscard]] Items as_equal_sums() const {
    std::vector<std::string> lists;
    for (const variant::Cells& list : variant::lists_of(rule_))
      lists.push_back(cells_text(list, size_));
    return lists.size() < 2 ? Items() : Items{fmt::format(".EqualSum{}", fmt::join(lists, "~-"))};
  }

  [[nodiscard]] Items as_look_and_say() const {
    std::string said = ".LookAndSay~";
    for (const int number : rule_.more) {
      said += static_cast<char>(number < 10 ? '0' + number : 'a' + number - 10);
    }
    return with_cells(said);
  }

  // `head` if ISS has a type for this very rule.
  [[nodiscard]] Items own_if(bool has_type, const std::string& head) const {
    return has_type ? with_cells(head) : as_modelled();
  }

  [[nodiscard]] Items as_named_rule() const {
    const int value = rule_.value.value_or(0);
    const int groups = static_cast<int>(rule_.more.size());
    switch (kind_) {
      case killer_cage: return with_cells(fmt::format(".Cage~{}", value), without_repeats());
      case difference: return own_if(is_usual_mark(rule_), ".WhiteDot");
      case ratio: return own_if(is_usual_mark(rule_), ".BlackDot");
      case xv: return own_if(is_usual_mark(rule_), value == 10 ? ".X" : ".V");
      case quadruple: return as_quadruple();
      case clone: return as_clones();
      case arrow: return as_arrow();
      case column_indexer: return with_cells(".Indexing~C");
      case row_indexer: return with_cells(".Indexing~R");
      case box_indexer: return items_of_box_indexer(without_repeats(), puzzle_);
      case region_sum_line: {
        const bool has_rows_for_regions =
            variant::box_rows(size_) == 1 && variant::has_usual_boxes(puzzle_);
        return own_if(!variant::is_loop(rule_.cells) && !has_rows_for_regions, ".RegionSumLine");
      }
      case slow_thermometer: return as_table("Pair", rule_.cells, std::less_equal());
      case entropic_line: return own_if(size_ == 9, ".Entropic");
      case modular_line: return own_if(size_ >= 3, ".Modular~3");
      case group_line:
        return own_if(rule_.more == nonet::iss::remainders(groups, size_),
                      fmt::format(".Modular~{}", groups));
      case nabner:
        return as_table("PairX", without_repeats(),
                        [](int a, int b) { return std::abs(a - b) >= 2; });
      case little_killer: return as_little_killer();
      case sandwich: return {fmt::format(".Sandwich~{}~{}", value, row_or_column())};
      case sequence: return with_cells(regex_head(sequence_pattern(rule_.cells, size_)));
      case sum_loop:
        return {fmt::format(".SumLine~{}{}~LOOP", value, cells_text(rule_.cells, size_))};
      case equal_sums: return as_equal_sums();
      case look_and_say: return as_look_and_say();
      case tied_rank: return as_outside(".FullRank");
      default: return as_modelled();
    }
  }

  const Rule& rule_;
  const Variant& puzzle_;
  const Rule::Kind kind_ = rule_.kind;
  const int size_ = puzzle_.size;
};

}  // namespace

Items items_of(const Rule& rule, const Variant& puzzle) { return RuleWriter(rule, puzzle).items(); }

}  // namespace nonet::write::iss
