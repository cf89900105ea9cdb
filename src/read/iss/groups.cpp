// Reads the items of ISS's text in turn, with the groups that .And, .Or and .Replicate open.
#include <algorithm>
#include <iterator>
#include <set>

#include "base/base64.hpp"
#include "read/formats/common/setters.hpp"
#include "read/iss/grid.hpp"
#include "variant/rules/faults.hpp"
#include "variant/rules/rules.hpp"

namespace nonet::read::iss {
namespace {

// Drops comments and white space. The items point into `room`.
std::vector<Item> items_in(std::string_view text, std::string& room) {
  std::vector<std::size_t> lines_down;
  std::size_t line = 0;
  bool in_comment = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    line += kLineBreaks(c) && !text.substr(i).starts_with("\r\n") ? 1 : 0;
    in_comment =
        !kLineBreaks(c) && (in_comment || (c == '#' && (i == 0 || kWhiteSpace(text[i - 1]))));
    if (in_comment || kWhiteSpace(c)) continue;
    if (c == '.') lines_down.push_back(line);
    room += c;
  }
  std::vector<Item> items;
  std::string_view rest = room;
  for (std::size_t dot = 0; eat(rest, "."); ++dot) {
    const std::string_view own = rest.substr(0, rest.find('.'));
    if (!own.empty()) items.emplace_back(own, lines_down[dot]);
    rest.remove_prefix(own.size());
  }
  return items;
}

// Of two quadruples or outside clues of one kind at one place, the later counts.
void drop_replaced(Rules& rules) {
  std::set<std::pair<Rule::Kind, variant::Cells>> places;
  Rules kept;
  std::ranges::reverse(rules);
  for (Rule& rule : rules) {
    const bool has_place = rule.kind == Rule::Kind::quadruple ||
                           variant::type_of(rule.kind).shape >= variant::Shape::diagonal;
    const bool is_replaceable = has_place || variant::is_for_whole_grid(rule.kind);
    const variant::Cells& place = has_place ? rule.cells : rule.more;
    const bool is_sized = rule.kind == Rule::Kind::connected && rule.value;
    if (is_replaceable && !is_sized && !places.emplace(rule.kind, place).second) continue;
    kept.push_back(std::move(rule));
  }
  rules.assign(std::move_iterator(kept.rbegin()), std::move_iterator(kept.rend()));
}

// Returns false if that takes it out of the grid.
bool shift(Rule& rule, variant::Point by, int size) {
  const auto shift_cells = [&](variant::Cells& cells) {
    return std::ranges::all_of(cells, [&](int& cell) {
      const auto moved = variant::cell_at(variant::point_of(cell, size) + by, size);
      cell = moved.value_or(cell);
      return moved.has_value();
    });
  };
  const bool has_more_cells = variant::type_of(rule.kind).more == variant::More::cells;
  return shift_cells(rule.cells) && (!has_more_cells || shift_cells(rule.more)) &&
         std::ranges::all_of(rule.parts, [&](Rule& part) { return shift(part, by, size); });
}

// About how many words of memory a rule takes.
std::size_t bulk_of(const Rule& rule) {
  constexpr std::size_t kOwn = 50;
  const Automaton& machine = rule.machine;
  std::size_t bulk = kOwn + rule.cells.size() + rule.more.size() + rule.pattern.size() +
                     machine.moves.size() + machine.starts.size() + machine.accepting.size();
  for (const Rule& part : rule.parts) bulk += bulk_of(part);
  return bulk;
}

// What must all hold in any case needs no group, and a list of digits is the cell's candidates.
void add_to_puzzle(Rules& rules, Variant& puzzle) {
  for (Rule& rule : rules) {
    if (rule.kind == Rule::Kind::all_of) {
      add_to_puzzle(rule.parts, puzzle);
    } else if (rule.kind == Rule::Kind::one_of) {
      puzzle.candidates[rule.cells[0]] &= variant::set_of(rule.more);
    } else {
      puzzle.rules.push_back(std::move(rule));
    }
  }
}

class GroupReader {
 public:
  GroupReader(std::vector<Item>& items, const Variant& puzzle) : items_(items), puzzle_(puzzle) {}

  // Reads to the end of the group that an item opens; with none, to the end of the text.
  Rules read_group(Item* opener, int depth) {
    const bool has_alternatives = opener != nullptr && opener->type == "Or";
    Rules rules;
    bool closed = false;
    while (!closed && !failed_ && next_ < items_.size()) {
      Item& item = items_[next_++];
      closed = item.type == "End";
      if (closed && opener == nullptr) item.fail("closes nothing");
      Rules own = closed ? Rules() : read_item(item, depth);
      item.finish();
      failed_ |= !item.fault.empty();
      if (has_alternatives && !closed && own.size() != 1) {
        rules.push_back(compound_rule(Rule::Kind::all_of, std::move(own)));
      } else {
        std::ranges::move(own, std::back_inserter(rules));
      }
    }
    if (opener != nullptr && !closed && !failed_) opener->fail("has no .End");
    if (!has_alternatives) drop_replaced(rules);
    return rules;
  }

 private:
  Rules read_item(Item& item, int depth) {
    if (is_among(item.type, {"And", "Or", "Replicate"})) return read_compound(item, depth);
    Rules rules;
    const bool is_for_grid = read_grid_rule(item, puzzle_, rules);
    if (is_for_grid || read_clue(item, puzzle_, rules) || read_general_rule(item, rules)) {
      const bool has_no_cells =
          is_for_grid || (!rules.empty() && variant::is_for_whole_grid(rules[0].kind));
      if (has_no_cells && depth > 0) item.fail("is for the whole grid, and cannot be in a group");
    } else if (item.type == "SearchPriority") {
      while (!item.is_spent()) item.take();
    } else if (item.type == "Var" || item.type == "Doppelganger") {
      item.fail("needs extra variables, and nonet has only the cells");
    } else if (item.type.starts_with("Chaos")) {
      item.fail("has unknown regions, which nonet cannot look for");
    } else {
      item.fail("is of no type that nonet knows in ISS's text, and cannot be left out");
    }
    count_bulk(rules, item);
    return rules;
  }

  Rules read_compound(Item& item, int depth) {
    if (depth >= variant::kDeepestParts) {
      item.fail("is nested more than 16 deep");
      return {};
    }
    Rules parts = read_group(&item, depth + 1);
    if (item.type == "Replicate") parts = replicated(parts, item);
    return {compound_rule(item.type == "Or" ? Rule::Kind::any_of : Rule::Kind::all_of,
                          std::move(parts))};
  }

  // Bit i stands for a copy at the cell that is i after the origin.
  Rules replicated(const Rules& rules, Item& item) {
    const int size = puzzle_.size;
    const std::optional<BitString> targets = from_base64(item.take(), BitOrder::lowest_first);
    const int origin = item.peek().empty() ? 0 : item.cell(item.take());
    if (!targets) item.fail("has a character that is not of Base64");
    Rules copies;
    for (int i = 0; targets && item.fault.empty() && i < std::ssize(*targets); ++i) {
      if (!(*targets)[i]) continue;
      const variant::Point by =
          variant::point_of(origin + i, size) - variant::point_of(origin, size);
      for (Rule copy : rules) {
        if (!shift(copy, by, size)) item.fail("puts a copy outside the grid");
        copies.push_back(std::move(copy));
      }
      count_bulk(rules, item);
    }
    return copies;
  }

  void count_bulk(const Rules& rules, Item& item) {
    for (const Rule& rule : rules) bulk_ += bulk_of(rule);
    if (bulk_ > variant::kMostMovesOnLines) item.fail("makes the rules too large");
  }

  std::vector<Item>& items_;
  const Variant& puzzle_;
  std::size_t next_ = 0;
  std::size_t bulk_ = 0;
  bool failed_ = false;
};

// Returns whether an item has a fault.
bool report_fault(const std::vector<Item>& items, Record& record) {
  const auto bad =
      std::ranges::find_if(items, [](const Item& item) { return !item.fault.empty(); });
  if (bad == items.end()) return false;
  record.line += bad->lines_down;
  record.fail(bad->fault);
  return true;
}

}  // namespace

void read_text(std::string_view text, int usual_size, Record& record) {
  std::string room;
  std::vector<Item> items = items_in(text, room);
  if (items.empty())
    return record.fail("ISS's text must start with a dot, as in .Cage~3~R1C1~R1C2");
  Variant& puzzle = record.puzzle = Variant(read_size(items).value_or(usual_size));
  if (report_fault(items, record)) return;
  for (Item& item : items) item.size = puzzle.size;
  puzzle.rules = read_regions(items, puzzle);
  Rules rules = GroupReader(items, puzzle).read_group(nullptr, 0);
  if (report_fault(items, record)) return;
  add_to_puzzle(rules, puzzle);
  revise_rules(items, puzzle);
  report_fault(items, record);
  record.notation.form = Notation::Form::iss;
}

}  // namespace nonet::read::iss
