// The types of ISS's text with which a setter states a rule of their own.
#include <algorithm>
#include <bit>
#include <cstdlib>
#include <map>

#include "base/base64.hpp"
#include "base/lines.hpp"
#include "grid/bits.hpp"
#include "read/formats/common/setters.hpp"
#include "read/iss/item.hpp"
#include "read/text/links.hpp"
#include "variant/rules/faults.hpp"

namespace nonet::read::iss {
namespace {

BitString bits_in(std::string_view text, BitOrder order, Item& item) {
  const std::optional<BitString> bits = from_base64(text, order);
  if (!bits) item.fail("has a character that is not of Base64");
  return bits.value_or(BitString());
}

// The numbers of an automaton, highest bit first.
class NumberReader {
 public:
  NumberReader(std::string_view text, Item& item)
      : bits_(bits_in(text, BitOrder::highest_first, item)), item_(item) {
    bits_.resize(bits_.size() / 8 * 8);
  }

  [[nodiscard]] bool has(int width) const { return at_ + width <= bits_.size(); }

  int take(int width) {
    if (!has(width)) item_.fail("is cut short");
    at_ += width;
    return static_cast<int>(number_in(bits_, at_ - width, width));
  }

 private:
  BitString bits_;
  Item& item_;
  std::size_t at_ = 0;
};

// First come the format, the widths, the starts and the accepting states. Then each state lists its
// moves: as a count and so many symbols with their targets, or as a set of symbols and their
// targets.
Automaton automaton_in(std::string_view text, Item& item) {
  Automaton machine;
  if (text.empty()) return machine;
  NumberReader numbers(text, item);
  const int format = numbers.take(2);
  const int state_width = numbers.take(4) + 1;
  const int symbols = numbers.take(4) + 1;
  const int starts = numbers.take(state_width);
  const int others = numbers.take(state_width);
  if (format > 1) item.fail("is in a format that is unknown");
  if (starts + others > variant::kMostStates) item.fail("has more than 4,096 states");
  if (!item.fault.empty()) return machine;
  for (int state = starts; state-- > 0;) {
    machine.starts.push_back(state);
    if (numbers.take(1) != 0) machine.accepting.push_back(state);
  }
  for (int state = starts; state < starts + others; ++state) machine.accepting.push_back(state);
  const int head_width = format == 0 ? numbers.take(4) : symbols;
  const int symbol_width = static_cast<int>(std::bit_width(static_cast<unsigned>(symbols - 1)));
  for (int from = 0; head_width > 0 && numbers.has(head_width); ++from) {
    std::map<int, std::uint32_t> targets;
    const auto add_move = [&](int symbol) { targets[numbers.take(state_width)] |= 1U << symbol; };
    const unsigned head = numbers.take(head_width);
    for (unsigned i = 0; format == 0 && i < head; ++i) add_move(numbers.take(symbol_width));
    for (const int symbol : bits_of(format == 1 ? head : 0U)) add_move(symbol);
    for (const auto& [to, digits] : targets) {
      if (std::max(from, to) >= variant::kMostStates) item.fail("has more than 4,096 states");
      machine.moves.push_back({from, to, digits});
    }
  }
  return machine;
}

std::string pattern_in(std::string_view text, Item& item) {
  if (contains(text, "%")) return unescaped(text);
  const BitString bits = bits_in(text, BitOrder::highest_first, item);
  std::string pattern;
  for (std::size_t at = 0; at + 8 <= bits.size(); at += 8) {
    pattern += static_cast<char>(number_in(bits, at, 8));
  }
  return pattern;
}

Rule table_in(std::string key, Item& item) {
  const auto exchanged = [](char c) { return c == '-' ? '_' : c == '_' ? '-' : c; };
  if (item.type.starts_with("Binary")) std::ranges::transform(key, key.begin(), exchanged);
  const int size = item.size;
  BitString bits = bits_in(key, BitOrder::lowest_first, item);
  bits.resize(size * size);
  Rule rule =
      pairs_rule({}, size, [&](int a, int b) -> bool { return bits[(a - 1) * size + b - 1]; });
  if (item.type.ends_with('X')) rule.kind = Rule::Kind::all_pairs;
  return rule;
}

// Two lines that ISS has no type for are known by their tables, and so keep their names and
// drawings.
Rule by_its_own_kind(const Rule& rule, int size) {
  using enum Rule::Kind;
  const auto has_table = [&](auto allows) {
    return rule.more == pairs_rule({}, size, allows).more;
  };
  if (rule.kind == pairs && has_table([](int a, int b) { return a <= b; })) {
    return {slow_thermometer, rule.cells};
  }
  const bool is_nabner = rule.kind == all_pairs &&
                         variant::each_once(rule.cells).size() == rule.cells.size() &&
                         has_table([](int a, int b) { return std::abs(a - b) >= 2; });
  return is_nabner ? Rule{nabner, rule.cells} : rule;
}

// An empty argument, or a name after '_', begins a new list of cells.
void add_for_each_list(Rule rule, Item& item, Rules& rules) {
  constexpr std::size_t kLongestName = 80;
  const std::size_t before = rules.size();
  const std::size_t weight = rule.machine.moves.size() + rule.machine.starts.size() +
                             rule.machine.accepting.size() + rule.pattern.size();
  while (!item.is_spent()) {
    std::string_view argument = item.take();
    const bool is_name = eat(argument, "_");
    const bool ends_list = is_name || argument.empty();
    if (argument == "-" && !is_name && rule.kind == Rule::Kind::automaton) {
      rule.more.push_back(static_cast<int>(rule.cells.size()));
    } else if (!ends_list) {
      rule.cells.push_back(item.cell(argument));
    }
    if ((ends_list || item.is_spent()) && !rule.cells.empty()) {
      if (weight * (rules.size() - before) > variant::kMostMovesOnLines) {
        return item.fail("has too many lines for its size");
      }
      rules.push_back(by_its_own_kind(rule, item.size));
      rule.cells.clear();
      if (rule.kind == Rule::Kind::automaton) rule.more.clear();
    }
    if (is_name) rule.name = printable(unescaped(argument), kLongestName);
  }
  if (rules.size() == before) item.fail("has no cells");
}

// "10", or "0_=_2_-1" with a weight for each cell.
Rule sum_in(Item& item) {
  const std::string_view head = item.take();
  const std::size_t joint = head.find("_=_");
  Rule rule = {Rule::Kind::sum, {}, item.number(head.substr(0, joint))};
  if (joint != head.npos) rule.more = item.numbers(head.substr(joint + 3));
  rule.cells = item.take_cells();
  return rule;
}

}  // namespace

bool read_general_rule(Item& item, Rules& rules) {
  using enum Rule::Kind;
  if (is_among(item.type, {"Pair", "PairX", "Binary", "BinaryX"})) {
    add_for_each_list(table_in(std::string(item.take()), item), item, rules);
  } else if (item.type == "NFA") {
    add_for_each_list({.kind = automaton, .machine = automaton_in(item.take(), item)}, item, rules);
  } else if (item.type == "Regex") {
    add_for_each_list({.kind = regex, .pattern = pattern_in(item.take(), item)}, item, rules);
  } else if (item.type == "Sum") {
    rules.push_back(sum_in(item));
  } else if (item.type == "ContainAtLeast" || item.type == "ContainExact") {
    const std::vector<int> digits = item.numbers(item.take());
    const Rule::Kind kind = item.type == "ContainExact" ? contain_exactly : contain_at_least;
    rules.push_back({kind, item.take_cells(), {}, digits});
  } else {
    return false;
  }
  return true;
}

}  // namespace nonet::read::iss
