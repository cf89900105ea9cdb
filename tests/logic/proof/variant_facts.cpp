#include "logic/proof/variant_facts.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <functional>
#include <iterator>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <utility>

#include "logic/proof/rules.hpp"
#include "variant/referee.hpp"

namespace nonet::proof {
namespace {

using test::Numbers;
using RuleKind = Rule::Kind;

// Reads the digits of some cells in turn. Its memory is all that it keeps of the earlier ones.
// It returns false as soon as they break its rule.
using Reader = std::function<bool(Numbers& memory, std::size_t index, int digit)>;

// A weight for each cell, and at -1 the total.
using Weights = std::map<int, int>;

Weights weighed(const Numbers& plus, const Numbers& minus, int total = 0) {
  Weights weights = {{-1, total}};
  for (const int cell : plus) ++weights[cell];
  for (const int cell : minus) --weights[cell];
  return weights;
}

Weights tidied(Weights weights) {
  std::erase_if(weights, [](const auto& term) { return term.second == 0; });
  return weights;
}

Numbers distinct_cells(const Numbers& cells) {
  const std::set<int> set(cells.begin(), cells.end());
  return {set.begin(), set.end()};
}

std::vector<Numbers> parts_with_one_sum(const Rule& rule, const Variant& puzzle) {
  Numbers line = rule.cells;
  std::vector<Numbers> parts;
  if (rule.kind == RuleKind::zipper_line) {
    for (std::size_t i = 0; 2 * i < line.size(); ++i) {
      parts.push_back({line[i]});
      if (2 * i + 1 < line.size()) parts.back().push_back(line[line.size() - 1 - i]);
    }
    return parts;
  }
  const auto joins = [&](int a, int b) { return puzzle.regions[a] == puzzle.regions[b]; };
  if (line.size() > 2 && line.front() == line.back()) {
    line.pop_back();
    for (std::size_t i = 0; i < line.size() && joins(line.front(), line.back()); ++i) {
      std::ranges::rotate(line, line.begin() + 1);
    }
  }
  for (const int cell : line) {
    if (parts.empty() || !joins(parts.back()[0], cell)) parts.emplace_back();
    parts.back().push_back(cell);
  }
  return parts;
}

// Every sum that a rule states.
std::vector<Weights> stated_sums(const Rule& rule, const Variant& puzzle) {
  const Numbers& cells = rule.cells;
  std::vector<Weights> sums;
  switch (rule.kind) {
    case RuleKind::killer_cage:
    case RuleKind::little_killer:
    case RuleKind::xv:
      if (rule.value) sums = {weighed(distinct_cells(cells), {}, *rule.value)};
      break;
    case RuleKind::sum:
      sums = {{{-1, *rule.value}}};
      for (std::size_t i = 0; i < cells.size(); ++i)
        sums[0][cells[i]] += rule.more.empty() ? 1 : rule.more[i];
      break;
    case RuleKind::double_arrow:
      sums = {weighed({cells.begin() + 1, cells.end() - 1}, {cells.front(), cells.back()})};
      break;
    case RuleKind::arrow: {
      sums = {weighed({rule.more.begin() + 1, rule.more.end()}, {})};
      int place = 1;
      for (Numbers bulb = distinct_cells(cells); !bulb.empty(); bulb.pop_back(), place *= 10) {
        sums[0][bulb.back()] -= place;
      }
      break;
    }
    case RuleKind::zipper_line:
    case RuleKind::region_sum_line:
      for (const auto parts = parts_with_one_sum(rule, puzzle); const Numbers& a : parts) {
        for (const Numbers& b : parts) sums.push_back(weighed(a, b));
      }
      break;
    default: break;
  }
  std::ranges::transform(sums, sums.begin(), tidied);
  return sums;
}

// Whether the weights of a fact are one of its rule's sums, or its houses less its clues; or, with
// no total, half of its houses less the other half.
bool adds_up(const Fact& fact, const Variant& puzzle, const Geometry& geometry) {
  Weights rest = {{-1, fact.total.value_or(0)}};
  for (std::size_t i = 0; i < fact.cells.size(); ++i) rest[fact.cells[i]] += fact.weights[i];
  if (fact.houses.empty()) {
    return std::ranges::count(stated_sums(puzzle.rules[fact.rules[0]], puzzle), tidied(rest)) > 0;
  }
  for (std::size_t i = 0; i < fact.houses.size(); ++i) {
    const int sign = fact.total || 2 * i < fact.houses.size() ? 1 : -1;
    for (const int cell : geometry.houses[fact.houses[i]]) rest[cell] -= sign;
    rest[-1] -= sign * puzzle.size * (puzzle.size + 1) / 2;
  }
  for (const int rule : fact.rules) {
    const std::vector<Weights> sums = stated_sums(puzzle.rules[rule], puzzle);
    if (sums.size() != 1 || !fact.total) return false;
    for (const auto& [cell, weight] : sums[0]) rest[cell] += weight;
  }
  return tidied(rest).empty();
}

// It gives up once the cells to come cannot make up the rest, even with their extreme candidates.
Reader sum_reader(const Fact& fact, const Masks& masks) {
  Numbers least(fact.cells.size() + 1);
  Numbers most(least.size());
  for (std::size_t i = fact.cells.size(); i-- > 0;) {
    const int low = fact.weights[i] * (std::countr_zero(masks[fact.cells[i]]) + 1);
    const int high = fact.weights[i] * static_cast<int>(std::bit_width(masks[fact.cells[i]]));
    least[i] = least[i + 1] + std::min(low, high);
    most[i] = most[i + 1] + std::max(low, high);
  }
  return [&fact, least, most](Numbers& memory, std::size_t index, int digit) {
    memory.resize(1, *fact.total);
    memory[0] -= fact.weights[index] * digit;
    return memory[0] >= least[index + 1] && memory[0] <= most[index + 1];
  };
}

// The totals that some cells can make if they all differ.
std::set<int> totals_of(std::span<const int> cells, const Masks& masks) {
  Masks sets = {0};
  for (const int cell : cells) {
    Masks larger;
    for (const std::uint32_t set : sets) {
      for (std::uint32_t free = masks[cell] & ~set; free != 0; free &= free - 1) {
        larger.push_back(set | 1U << std::countr_zero(free));
      }
    }
    std::ranges::sort(larger);
    sets.assign(larger.begin(), std::unique(larger.begin(), larger.end()));
  }
  std::set<int> totals;
  for (std::uint32_t set : sets) {
    int total = 0;
    for (; set != 0; set &= set - 1) total += std::countr_zero(set) + 1;
    totals.insert(total);
  }
  return totals;
}

// Whether a sum can hold if cells need differ only within each run of peers that have one weight.
// That settles most questions, and a long arrow has too many fillings to try.
bool is_in_reach(const Fact& sum, const Masks& masks, const PlainRules& rules) {
  Numbers reached = {0};
  for (auto first = sum.cells.begin(); first != sum.cells.end();) {
    const int weight = sum.weights[first - sum.cells.begin()];
    auto end = first + 1;
    while (end != sum.cells.end() && sum.weights[end - sum.cells.begin()] == weight &&
           std::all_of(first, end, [&](int cell) { return rules.sees(cell, *end); })) {
      ++end;
    }
    Numbers further;
    for (const int total : totals_of({first, end}, masks)) {
      Numbers moved = reached;
      for (int& amount : moved) amount += weight * total;
      Numbers both;
      std::ranges::set_union(further, moved, std::back_inserter(both));
      further = std::move(both);
    }
    reached = std::move(further);
    first = end;
  }
  return std::ranges::binary_search(reached, *sum.total);
}

// It gives up once a digit is ahead on one side by more than the other side has places for it.
Reader leftovers_reader(const Fact& fact, const Masks& masks, int size) {
  return [&fact, &masks, size](Numbers& memory, std::size_t index, int digit) {
    memory.resize(size);
    memory[digit - 1] += fact.weights[index];
    for (int bit = 0; bit < size; ++bit) {
      int lead = std::abs(memory[bit]);
      for (std::size_t i = index + 1; i < fact.cells.size(); ++i) {
        if (fact.weights[i] * memory[bit] < 0 && (masks[fact.cells[i]] >> bit & 1) != 0) --lead;
      }
      if (lead > 0) return false;
    }
    return true;
  };
}

// For rules on a whole line, whose fillings are too many to put to the referee one by one.
Reader line_reader(const Rule& rule, int size) {
  const std::size_t last = rule.cells.size() - 1;
  const int value = rule.value.value_or(0);
  return [=, kind = rule.kind](Numbers& memory, std::size_t index, int digit) {
    memory.resize(2);
    int& tally = memory[1];
    if (kind == RuleKind::sandwich) {
      const bool is_crust = digit == 1 || digit == size;
      tally += !is_crust && memory[0] == 1 ? digit : 0;
      memory[0] += is_crust ? 1 : 0;
    } else if (kind == RuleKind::x_sum) {
      if (index == 0) memory[0] = digit;
      tally += static_cast<int>(index) < memory[0] ? digit : 0;
    } else if (digit > memory[0]) {
      memory[0] = digit;
      ++tally;
    }
    return index == last ? tally == value : tally <= value;
  };
}

Reader renban_reader(std::size_t length) {
  return [length](Numbers& memory, std::size_t, int digit) {
    if (std::ranges::count(memory, digit) > 0) return false;
    memory.insert(std::ranges::lower_bound(memory, digit), digit);
    return memory.back() - memory.front() < static_cast<int>(length);
  };
}

// The cells are the house in which the listed ones index.
Reader indexer_reader(const Rule& rule, const Numbers& house) {
  return [&rule, &house](Numbers& memory, std::size_t index, int digit) {
    memory.resize(house.size());
    // A listed cell's digit must be the place of its own number. Whichever comes first is noted.
    const auto agrees = [&](int listed, int place) {
      if (std::ranges::count(rule.cells, house[listed - 1]) == 0) return true;
      const int noted = std::exchange(memory[listed - 1], place);
      return noted == 0 || noted == place;
    };
    const int here = static_cast<int>(index) + 1;
    return agrees(here, digit) && agrees(digit, here);
  };
}

bool is_said_by_pieces(const Rule& rule) {
  return rule.kind == RuleKind::between_line || rule.kind == RuleKind::slow_thermometer ||
         rule.kind == RuleKind::whispers;
}

// Smaller rules that a rule implies, so that a wrong filling is seen early.
std::vector<Rule> pieces_of(const Rule& rule) {
  Numbers line = rule.cells;
  const std::size_t count = line.size();
  std::vector<Rule> pieces;
  if (!is_said_by_pieces(rule)) pieces.push_back(rule);
  const auto add = [&](Numbers cells) {
    pieces.push_back({rule.kind, std::move(cells), rule.value});
  };
  for (std::size_t i = 0; i < count; ++i) {
    switch (rule.kind) {
      case RuleKind::clone: pieces.push_back({rule.kind, {line[i]}, {}, {rule.more[i]}}); break;
      case RuleKind::palindrome: add({line[i], line[count - 1 - i]}); break;
      case RuleKind::between_line:
        if (i > 0 && i + 1 < count) add({line.front(), line[i], line.back()});
        break;
      case RuleKind::nabner:
      case RuleKind::killer_cage:
      case RuleKind::extra_region:
      case RuleKind::renban:
        for (std::size_t j = 0; j < i; ++j) {
          const RuleKind kind = rule.kind == RuleKind::nabner ? rule.kind : RuleKind::extra_region;
          pieces.push_back({kind, {line[j], line[i]}});
        }
        break;
      case RuleKind::thermometer:
        for (std::size_t j = 0; j < i; ++j) add({line[j], line[i]});
        break;
      case RuleKind::entropic_line:
      case RuleKind::modular_line:
        if (i > 1) add({line[i - 2], line[i]});
        if (i == 1 && count > 3 && line.front() == line.back()) add({line[count - 2], line[1]});
        [[fallthrough]];
      case RuleKind::whispers:
      case RuleKind::slow_thermometer:
        if (i > 0) add({line[i - 1], line[i]});
        break;
      default: break;
    }
  }
  return pieces;
}

// Puts each piece of a rule to the referee, once all the cells that it reads are filled. It forgets
// a digit that no later piece reads.
Reader referee_reader(const Rule& rule, const Numbers& cells, const Variant& puzzle) {
  std::vector<std::vector<Rule>> due(cells.size());
  std::vector<std::size_t> last_read(cells.size());
  for (const Rule& piece : pieces_of(rule)) {
    Numbers read = piece.cells;
    if (rule.kind == RuleKind::clone || rule.kind == RuleKind::arrow) {
      read.insert(read.end(), piece.more.begin(), piece.more.end());
    }
    std::ptrdiff_t last = 0;
    for (const int cell : read)
      last = std::max(last, std::ranges::find(cells, cell) - cells.begin());
    if (last == std::ssize(cells)) continue;
    due[last].push_back(piece);
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const bool is_read = std::ranges::count(read, cells[i]) > 0;
      if (is_read) last_read[i] = std::max<std::size_t>(last_read[i], last);
    }
  }
  const bool forgets = is_said_by_pieces(rule);
  Variant alone(puzzle.size);
  alone.regions = puzzle.regions;
  return [=, grid = Variant::Digits(puzzle.candidates.size())](Numbers& memory, std::size_t index,
                                                               int digit) mutable {
    memory.push_back(digit);
    for (std::size_t i = 0; i <= index; ++i) grid[cells[i]] = memory[i];
    std::swap(alone.rules, due[index]);
    const bool holds = test::Referee(alone, grid).accepts();
    std::swap(alone.rules, due[index]);
    for (std::size_t i = 0; i <= index; ++i) {
      if (last_read[i] <= index && forgets) memory[i] = 0;
    }
    return holds;
  };
}

// For the rules that speak of two cells at a time, wherever they are.
Reader pairs_reader(const Rule& rule, const Numbers& cells, const Variant& puzzle) {
  const auto is_marked = [&](int cell) {
    return std::ranges::count(puzzle.rules, Rule{rule.kind, {cell}}) > 0;
  };
  return [&, is_marked, grid = Variant::Digits(puzzle.candidates.size())](
             Numbers& memory, std::size_t index, int digit) mutable {
    memory.push_back(digit);
    for (std::size_t i = 0; i <= index; ++i) grid[cells[i]] = memory[i];
    return std::all_of(cells.begin(), cells.begin() + index, [&](int a) {
      int b = cells[index];
      if (rule.cells.empty()) return test::Referee(puzzle, grid).allows_pair(rule.kind, a, b);
      if (b == rule.cells[0]) std::swap(a, b);
      const int n = puzzle.size;
      const bool adjacent = std::abs(a / n - b / n) + std::abs(a % n - b % n) == 1;
      if (a != rule.cells[0] || !adjacent || is_marked(b)) return true;
      return rule.kind == RuleKind::minimum ? grid[a] < grid[b] : grid[a] > grid[b];
    });
  };
}

Reader plain_reader(const Rule& rule, const Numbers& cells, const Variant& puzzle) {
  const bool is_fortress = rule.kind == RuleKind::minimum || rule.kind == RuleKind::maximum;
  const bool in_pairs = is_fortress || rule.kind <= RuleKind::negative_xv;
  return in_pairs ? pairs_reader(rule, cells, puzzle) : referee_reader(rule, cells, puzzle);
}

class Filler {
 public:
  // To ignore peers allows more fillings, so it proves less, and is quicker.
  enum class Peers : std::uint8_t { differ, ignored };

  Filler(const PlainRules& rules, const Numbers& cells, Reader reader, Peers peers = Peers::differ)
      : rules_(rules), cells_(cells), reader_(std::move(reader)), peers_(peers) {}

  bool can_fill(const Masks& masks) {
    Masks own;
    for (const int cell : cells_) own.push_back(masks[cell]);
    return fill(0, own, {});
  }

 private:
  bool fill(std::size_t index, const Masks& masks, const Numbers& memory) {
    if (index == cells_.size()) return true;
    if (std::ranges::count(masks, 0U) > 0 || !tried_.insert({masks, memory}).second) return false;
    for (int digit = 1; digit <= rules_.puzzle.size; ++digit) {
      const std::uint32_t bit = 1U << (digit - 1);
      if ((masks[0] & bit) == 0) continue;
      Numbers next = memory;
      if (!reader_(next, index, digit)) continue;
      Masks later(masks.begin() + 1, masks.end());
      for (std::size_t i = 0; i < later.size() && peers_ == Peers::differ; ++i) {
        if (rules_.sees(cells_[index], cells_[index + 1 + i])) later[i] &= ~bit;
      }
      if (fill(index + 1, later, next)) return true;
    }
    return false;
  }

  const PlainRules& rules_;
  const Numbers& cells_;
  Reader reader_;
  Peers peers_;
  std::set<std::pair<Masks, Numbers>> tried_;
};

// Of such a rule, nothing is known here but the referee's test.
bool is_read_whole(const Rule& rule) { return rule.kind > RuleKind::skyscraper; }

bool indexes_in(RuleKind kind, const Numbers& cells, const Variant& puzzle) {
  const auto house_of = [&](int cell) {
    if (kind == RuleKind::box_indexer) return puzzle.regions[cell];
    return kind == RuleKind::column_indexer ? cell / puzzle.size : cell % puzzle.size;
  };
  return std::ssize(cells) == puzzle.size && cells == distinct_cells(cells) &&
         std::ranges::count(cells, house_of(cells[0]), house_of) == puzzle.size;
}

}  // namespace

PlainRules::PlainRules(const Variant& variant, const Geometry& claimed)
    : puzzle(variant), geometry(claimed) {
  const int n = puzzle.size;
  sight_.assign(n * n, std::vector<bool>(n * n));
  for (int a = 0; a < n * n; ++a) {
    for (int b = 0; b < n * n; ++b) {
      const bool in_region = puzzle.regions[a] >= 0 && puzzle.regions[a] == puzzle.regions[b];
      sight_[a][b] = a != b && (a / n == b / n || a % n == b % n || in_region);
    }
  }
  for (int a = 0; a < n * n; ++a) {
    for (const int b : geometry.peers[a]) {
      require(sees(a, b) || must_differ(a, b), "two peers may be the same");
      sight_[a][b] = sight_[b][a] = true;
    }
  }
  for (const Numbers& house : geometry.houses) {
    require(std::ssize(distinct_cells(house)) == n, "a house has too few cells");
    for (const int a : house) {
      for (const int b : house) require(a == b || sees(a, b), "a house may repeat a digit");
    }
  }
}

bool PlainRules::must_differ(int a, int b) const {
  for (int rule = 0; rule < std::ssize(puzzle.rules); ++rule) {
    const Rule& own = puzzle.rules[rule];
    const bool on_both =
        std::ranges::count(own.cells, a) > 0 && std::ranges::count(own.cells, b) > 0;
    if (!on_both && !own.cells.empty()) continue;
    // The two come first, or the rest would be filled in every way before they are looked at.
    Numbers cells = {a, b};
    Numbers others = is_read_whole(own) ? own.cells : Numbers();
    if (own.kind == RuleKind::between_line) others = {own.cells[0], own.cells[1], own.cells.back()};
    for (const int cell : distinct_cells(others)) {
      if (cell != a && cell != b) cells.push_back(cell);
    }
    bool can_be_equal = false;
    for (int digit = 1; digit <= puzzle.size; ++digit) {
      Masks masks(puzzle.candidates.size(), ~0U);
      masks[a] = masks[b] = 1U << (digit - 1);
      can_be_equal |= Filler(*this, cells, plain_reader(own, cells, puzzle)).can_fill(masks);
    }
    if (!can_be_equal) return true;
  }
  return false;
}

bool PlainRules::can_hold(const Fact& fact, const Masks& masks) const {
  const auto can_fill = [&](const Numbers& cells, Reader reader) {
    return Filler(*this, cells, std::move(reader)).can_fill(masks);
  };
  if (fact.rules.empty() && fact.houses.empty()) {
    return can_fill(fact.cells, [](Numbers&, std::size_t, int) { return true; });
  }
  if (!fact.houses.empty() || (fact.total && !is_read_whole(puzzle.rules[fact.rules[0]]))) {
    require(adds_up(fact, puzzle, geometry), "a sum does not follow from its clues and houses");
    if (fact.total && !is_in_reach(fact, masks, *this)) return false;
    return can_fill(fact.cells, fact.total ? sum_reader(fact, masks)
                                           : leftovers_reader(fact, masks, puzzle.size));
  }
  const Rule& rule = puzzle.rules[fact.rules[0]];
  switch (rule.kind) {
    case RuleKind::sandwich:
    case RuleKind::x_sum:
    case RuleKind::skyscraper: return can_fill(rule.cells, line_reader(rule, puzzle.size));
    case RuleKind::renban: {
      const Numbers cells = distinct_cells(rule.cells);
      return can_fill(cells, renban_reader(cells.size()));
    }
    case RuleKind::column_indexer:
    case RuleKind::row_indexer:
    case RuleKind::box_indexer:
      require(indexes_in(rule.kind, fact.cells, puzzle), "an indexer is read in the wrong house");
      return can_fill(fact.cells, indexer_reader(rule, fact.cells));
    case RuleKind::slow_thermometer:
      return Filler(*this, rule.cells, referee_reader(rule, rule.cells, puzzle),
                    Filler::Peers::ignored)
          .can_fill(masks);
    case RuleKind::between_line: {
      Numbers ends_first = rule.cells;
      std::rotate(ends_first.begin(), ends_first.end() - 1, ends_first.end());
      return can_fill(ends_first, referee_reader(rule, ends_first, puzzle));
    }
    default: break;
  }
  Numbers cells = fact.cells;
  for (const int cell : rule.cells) {
    if (is_read_whole(rule) && std::ranges::count(cells, cell) == 0) cells.push_back(cell);
  }
  return can_fill(cells, plain_reader(rule, cells, puzzle));
}

}  // namespace nonet::proof
