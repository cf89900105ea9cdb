// The arithmetic of a step by a sum: where the sum comes from, what is left of it, and the ways to
// make that.
#include <algorithm>
#include <cstdlib>
#include <optional>
#include <set>
#include <utility>

#include "logic/english/words.hpp"
#include "variant/reason/words/narrate.hpp"

namespace nonet::reason {
namespace {

using logic::listed;
using logic::say;

std::string joined(const std::vector<std::string>& items, std::string_view between) {
  std::string out;
  for (const std::string& item : items) out.append(out.empty() ? "" : between).append(item);
  return out;
}

// With the more cells on the left.
Fact turned_to_read(Fact sum) {
  const auto negative = std::ranges::count_if(sum.weights, [](int weight) { return weight < 0; });
  if (2 * negative <= std::ssize(sum.weights)) return sum;
  for (int& weight : sum.weights) weight = -weight;
  sum.total = -*sum.total;
  return sum;
}

// A sum with each term as `term` writes it, such as "r1c1 + r1c2 = r3c1 + 4".
std::string equation(const Fact& sum, const auto& term) {
  std::vector<std::string> left;
  std::vector<std::string> right;
  for (std::size_t i = 0; i < sum.cells.size(); ++i) {
    const int times = std::abs(sum.weights[i]);
    (sum.weights[i] > 0 ? left : right)
        .push_back((times > 1 ? std::to_string(times) + " * " : "") + term(i));
  }
  const int total = *sum.total;
  if (total < 0) left.push_back(std::to_string(-total));
  if (total > 0 || right.empty()) right.push_back(std::to_string(std::max(total, 0)));
  return joined(left, " + ") + " = " + joined(right, " + ");
}

std::string in_cells(const Fact& sum, const Names& names) {
  return equation(sum, [&](std::size_t i) { return names.cell(sum.cells[i]); });
}

// "the cages at r1c1 and r1c3 to 12 + 20 = 32".
std::string clues_taken(const Fact& sum, const Names& names) {
  std::vector<std::string> clues;
  std::vector<std::string> amounts;
  Cells cages;
  std::vector<int> rules = sum.rules;
  const auto rule_at = [&](int rule) -> const Rule& { return names.book.puzzle.rules[rule]; };
  std::ranges::sort(rules, {}, [&](int rule) {
    return std::pair(rule_at(rule).kind, std::ranges::min(rule_at(rule).cells));
  });
  int total = 0;
  bool has_bulb = false;
  for (const int rule : rules) {
    const Rule& own = rule_at(rule);
    const bool is_arrow = own.kind == Rule::Kind::arrow;
    const int amount = *std::ranges::find(names.book.clues, rule, [](const Statement& clue) {
                          return clue.fact.rules[0];
                        })->fact.total;
    own.kind == Rule::Kind::killer_cage ? cages.push_back(std::ranges::min(own.cells))
                                        : clues.push_back(names.clue(rule));
    amounts.push_back(is_arrow ? names.cell(own.cells[0]) : std::to_string(amount));
    total += amount;
    has_bulb |= is_arrow;
  }
  if (!cages.empty()) {
    clues.insert(clues.begin(),
                 (cages.size() > 1 ? "the cages at " : "the cage at ") + names.cells(cages));
  }
  return listed(clues) + " to " + joined(amounts, " + ") +
         (amounts.size() > 1 && !has_bulb ? " = " + std::to_string(total) : "");
}

// Lists the ways to fill the empty cells of a sum, unless they are too many to read.
class Ways {
 public:
  Ways(const Step& step, Fact open, const VariantPosition& position, const Names& names)
      : step_(step), sum_(std::move(open)), names_(names), digits_(sum_.cells.size()) {
    for (const int cell : sum_.cells) marks_.push_back(position.candidates[cell]);
    complete_ = fill(0, *sum_.total);
  }

  [[nodiscard]] std::string text() const {
    constexpr std::size_t kMostListed = 8;
    const bool confined = step_.technique == Technique::confined_digit;
    const std::string start = confined ? "With that digit, the candidates" : "The candidates";
    const std::set<Mask> sets = combinations();
    const bool by_sets = !sets.empty() && sets.size() <= kMostListed;
    if (complete_ && ways_.size() <= kMostListed && !(by_sets && explains(sets))) {
      return say(" {} allow only {}, in that order.", {start, in_order()});
    }
    if (by_sets && explains(sets)) return say(" {} allow only {}.", {start, in_sets(sets)});
    if (const std::string limits = bounds(); !limits.empty()) return limits;
    if (step_.technique == Technique::required_digit) return {};
    const std::string lost = step_.placements.empty() ? "the digits above" : "another digit";
    if (by_sets) {
      return say(" {} allow only {}, and in no order that puts {} there.",
                 {start, in_sets(sets), lost});
    }
    return say(" {} allow no way to make that with {} there.", {start, lost});
  }

 private:
  [[nodiscard]] std::pair<int, int> range_of(std::size_t i) const {
    const int low = sum_.weights[i] * lowest(marks_[i]);
    const int high = sum_.weights[i] * highest(marks_[i]);
    return {std::min(low, high), std::max(low, high)};
  }

  bool fill(std::size_t index, int rest) {
    constexpr int kMostTries = 20'000;
    if (++tries_ > kMostTries) return false;
    int least = 0;
    int most = 0;
    for (std::size_t i = index; i < marks_.size(); ++i) {
      least += range_of(i).first;
      most += range_of(i).second;
    }
    if (rest < least || rest > most) return true;
    if (index == marks_.size()) {
      if (step_.technique != Technique::confined_digit || has_confined_digit()) {
        ways_.push_back(digits_);
      }
      return true;
    }
    Mask free = marks_[index];
    for (std::size_t i = 0; i < index; ++i) {
      if (names_.book.sees(sum_.cells[i], sum_.cells[index])) free &= ~only(digits_[i]);
    }
    for (const int bit : bits_of(free)) {
      digits_[index] = bit + 1;
      if (!fill(index + 1, rest - sum_.weights[index] * (bit + 1))) return false;
    }
    return true;
  }

  [[nodiscard]] std::size_t index_of(int cell) const {
    return std::ranges::find(sum_.cells, cell) - sum_.cells.begin();
  }

  [[nodiscard]] bool has_confined_digit() const {
    return std::ranges::any_of(step_.pattern.extra.candidates, [&](Candidate place) {
      return digits_[index_of(place.cell)] == place.digit;
    });
  }

  // The sets of digits among the ways, if the cells are alike and all differ.
  [[nodiscard]] std::set<Mask> combinations() const {
    std::set<Mask> sets;
    const bool alike = std::ranges::count(sum_.weights, 1) == std::ssize(sum_.weights);
    if (!complete_ || !alike || !names_.book.all_differ(sum_.cells)) return sets;
    for (const std::vector<int>& way : ways_) {
      Mask set = 0;
      for (const int digit : way) set |= only(digit);
      sets.insert(set);
    }
    return sets;
  }

  // Whether the result is plain from the sets, whatever the order.
  [[nodiscard]] bool explains(const std::set<Mask>& sets) const {
    if (step_.technique == Technique::required_digit) return true;
    Mask used = 0;
    for (const Mask set : sets) used |= set;
    for (const Candidate placed : step_.placements) {
      if (several(used & marks_[index_of(placed.cell)])) return false;
    }
    return (used & digits_of(step_.eliminations)) == 0;
  }

  [[nodiscard]] std::string in_sets(const std::set<Mask>& sets) const {
    std::vector<std::string> items;
    for (const Mask set : sets) {
      std::vector<std::string> digits;
      for (const int bit : bits_of(set)) digits.push_back(names_.digit(bit + 1));
      items.insert(items.begin(), joined(digits, "+"));
    }
    return listed(items, "or");
  }

  [[nodiscard]] std::string in_order() const {
    const bool plain = std::ranges::min(sum_.weights) > 0;
    std::vector<std::string> items;
    for (const std::vector<int>& way : ways_) {
      std::string text = equation(sum_, [&](std::size_t i) { return names_.digit(way[i]); });
      if (plain) text.resize(text.find(" ="));
      std::erase(text, ' ');
      items.push_back(std::move(text));
    }
    return listed(items, "or");
  }

  // For each cell that loses digits, the limit that the others set. Empty unless that explains all.
  [[nodiscard]] std::string bounds() const {
    std::string text;
    for (const int cell : cells_of(step_.eliminations)) {
      const std::size_t own = index_of(cell);
      if (own == marks_.size() || std::abs(sum_.weights[own]) != 1) return {};
      int least = *sum_.total;
      int most = *sum_.total;
      for (std::size_t i = 0; i < marks_.size(); ++i) {
        least -= i == own ? 0 : range_of(i).second;
        most -= i == own ? 0 : range_of(i).first;
      }
      if (sum_.weights[own] < 0) least = -std::exchange(most, -least);
      for (const Candidate lost : step_.eliminations) {
        if (lost.cell == cell && lost.digit >= least && lost.digit <= most) return {};
      }
      std::vector<std::string> limits;
      if (least > lowest(marks_[own])) limits.push_back("at least " + std::to_string(least));
      if (most < highest(marks_[own])) limits.push_back("at most " + std::to_string(most));
      text += say("{} {} {}", {text.empty() ? "" : ";", names_.cell(cell), listed(limits)});
    }
    return text.empty() ? "" : " The lowest and highest candidates of the others make" + text + '.';
  }

  const Step& step_;
  const Fact sum_;
  const Names& names_;
  std::vector<Mask> marks_;
  std::vector<int> digits_;
  std::vector<std::vector<int>> ways_;
  int tries_ = 0;
  bool complete_ = false;
};

}  // namespace

std::string sum_origin(const Fact& sum, const Names& names) {
  const std::string own = in_cells(turned_to_read(sum), names);
  if (sum.houses.empty()) return say("by {}, {}", {names.clue(sum.rules[0]), own});
  const int size = names.book.size;
  const int total = static_cast<int>(sum.houses.size()) * size * (size + 1) / 2;
  return say("{} {} up to {}, and {}, so {}",
             {names.houses(sum.houses), sum.houses.size() > 1 ? "add" : "adds",
              std::to_string(total), clues_taken(sum, names), own});
}

std::string sum_reason(const Step& step, const VariantPosition& position, const Names& names) {
  const Fact sum = turned_to_read(step.facts[0]);
  std::string text = capitalised(sum_origin(sum, names)) + '.';
  Fact open = {.total = sum.total};
  std::vector<std::string> filled;
  for (std::size_t i = 0; i < sum.cells.size(); ++i) {
    const int digit = position.placed[sum.cells[i]];
    *open.total -= sum.weights[i] * digit;
    if (digit != 0) {
      filled.push_back(say("{} in {}", {names.digit(digit), names.cell(sum.cells[i])}));
    } else {
      open.cells.push_back(sum.cells[i]);
      open.weights.push_back(sum.weights[i]);
    }
  }
  open = turned_to_read(std::move(open));
  if (!filled.empty())
    text += say(" With {}, that leaves {}.", {listed(filled), in_cells(open, names)});
  return open.cells.size() > 1 ? text + Ways(step, std::move(open), position, names).text() : text;
}

}  // namespace nonet::reason
