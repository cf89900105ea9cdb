// The arithmetic of a step by a sum: where the sum comes from, what is left of it, and the ways to
// make that.
#include <algorithm>
#include <utility>

#include "logic/english/words.hpp"
#include "variant/reason/words/arithmetic.hpp"
#include "variant/reason/words/narrate.hpp"

namespace nonet::reason {
namespace {

using logic::listed;
using logic::say;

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

// Says how the empty cells of a sum can be filled: by sets of digits, by ways, or case by case.
class Ways {
 public:
  Ways(const Step& step, Fact open, const Candidates& grid, const Names& names)
      : step_(step), sum_(std::move(open)), grid_(grid), names_(names), digits_(sum_.cells.size()) {
    if (step.technique == Technique::confined_digit) places_ = step.pattern.extra.candidates;
  }

  [[nodiscard]] std::string text() {
    const bool is_required = step_.technique == Technique::required_digit;
    const std::vector<Mask> sets = combinations();
    std::vector<Candidate> lost = is_required ? std::vector<Candidate>() : lost_by(step_, grid_);
    Mask used = sets.empty() ? ~Mask{0} : 0;
    for (const Mask set : sets) used |= set;
    const bool sets_help =
        std::erase_if(lost, [&](Candidate own) { return (used & only(own.digit)) == 0; }) > 0;
    if (!sets.empty() && lost.empty()) return by_sets(sets);
    if (fill(0, *sum_.total)) return by_ways();
    if (is_required) return case_without(sum_, step_.eliminations[0].digit, grid_, names_);
    return (sets_help ? by_sets(sets) : "") + failing_cases(sum_, lost, places_, grid_, names_);
  }

 private:
  [[nodiscard]] std::pair<int, int> range_of(std::size_t i) const {
    const int low = sum_.weights[i] * lowest(grid_[sum_.cells[i]]);
    const int high = sum_.weights[i] * highest(grid_[sum_.cells[i]]);
    return {std::min(low, high), std::max(low, high)};
  }

  // Returns false once the ways are too many to list.
  bool fill(std::size_t index, int rest) {
    constexpr int kMostTries = 20'000;
    if (++tries_ > kMostTries) return false;
    int least = 0;
    int most = 0;
    for (std::size_t i = index; i < digits_.size(); ++i) {
      least += range_of(i).first;
      most += range_of(i).second;
    }
    if (rest < least || rest > most) return true;
    if (index == digits_.size()) {
      if (places_.empty() || has_confined_digit()) ways_.push_back(digits_);
      return ways_.size() <= kMostListed;
    }
    Mask free = grid_[sum_.cells[index]];
    for (std::size_t i = 0; i < index; ++i) {
      if (names_.book.sees(sum_.cells[i], sum_.cells[index])) free &= ~only(digits_[i]);
    }
    for (const int bit : bits_of(free)) {
      digits_[index] = bit + 1;
      if (!fill(index + 1, rest - sum_.weights[index] * (bit + 1))) return false;
    }
    return true;
  }

  [[nodiscard]] bool has_confined_digit() const {
    return std::ranges::any_of(places_, [&](Candidate place) {
      return digits_[std::ranges::find(sum_.cells, place.cell) - sum_.cells.begin()] == place.digit;
    });
  }

  // None unless the cells are alike and all differ.
  [[nodiscard]] std::vector<Mask> combinations() const {
    const bool alike = std::ranges::count(sum_.weights, 1) == std::ssize(sum_.weights);
    if (!alike || !names_.book.all_differ(sum_.cells)) return {};
    std::vector<Mask> marks;
    marks.reserve(sum_.cells.size());
    for (const int cell : sum_.cells) marks.push_back(grid_[cell]);
    std::vector<Mask> sets = sets_making(marks, *sum_.total);
    std::erase_if(sets, [&](Mask set) { return (digits_of(places_) & ~set) != 0; });
    return sets;
  }

  [[nodiscard]] std::string subject() const {
    if (places_.empty()) return "The candidates";
    return say("With {} in {}, the candidates",
               {names_.digit(places_[0].digit), names_.cells(cells_of(places_), "or")});
  }

  // Cells that hold nearly every digit are known by those that they omit.
  [[nodiscard]] std::string by_sets(std::vector<Mask> sets) const {
    const int size = names_.book.size;
    const int omitted = size - static_cast<int>(sum_.cells.size());
    if (omitted == 0 || 4 * omitted >= size) {
      return say(" {} allow only {}.", {subject(), in_sets(sets, names_)});
    }
    for (Mask& set : sets) set ^= up_to(size);
    const int whole = size * (size + 1) / 2;
    const std::string text =
        say(" All {} digits add up to {}, so {} different ones that add up to {} omit",
            {std::to_string(size), std::to_string(whole), std::to_string(sum_.cells.size()),
             std::to_string(*sum_.total)});
    if (omitted == 1) return say("{} {}.", {text, in_sets(sets, names_)});
    return say("{} {} digits that make {}. {} let them omit only {}.",
               {text, std::to_string(omitted), std::to_string(whole - *sum_.total), subject(),
                in_sets(sets, names_)});
  }

  [[nodiscard]] std::string by_ways() const {
    if (*sum_.total == 0 && sum_.cells.size() == 2 && sum_.weights[0] == -sum_.weights[1]) {
      Mask shared = 0;
      for (const std::vector<int>& way : ways_) shared |= only(way[0]);
      return say(" {} let both be only {}.", {subject(), names_.digits(shared)});
    }
    const bool is_one_sided = std::ranges::min(sum_.weights) > 0;
    const auto shortened = [&](const std::string& text) {
      return is_one_sided ? text.substr(0, text.find(" =")) : text;
    };
    std::vector<std::string> items;
    for (const std::vector<int>& way : ways_) {
      std::vector<std::string> terms;
      terms.reserve(way.size());
      for (const int digit : way) terms.push_back(names_.digit(digit));
      std::erase(items.emplace_back(shortened(equation(sum_, terms))), ' ');
    }
    return say(" {} let {} be only {}.",
               {subject(), shortened(in_cells(sum_, names_)), listed(items, "or")});
  }

  const Step& step_;
  const Fact sum_;
  const Candidates& grid_;
  const Names& names_;
  std::vector<Candidate> places_;  // Of a confined digit.
  std::vector<int> digits_;
  std::vector<std::vector<int>> ways_;
  int tries_ = 0;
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
  std::vector<Candidate> filled;
  std::vector<std::string> items;
  for (const int cell : sum.cells) {
    if (position.placed[cell] == 0) continue;
    filled.push_back({cell, position.placed[cell]});
    items.push_back(say("{} in {}", {names.digit(position.placed[cell]), names.cell(cell)}));
  }
  Fact open = rest_of(sum, filled);
  if (!filled.empty()) {
    text += say(" With {}, that leaves {}.", {listed(items), in_cells(open, names)});
  }
  if (open.cells.size() <= 1) return text;
  return text + Ways(step, std::move(open), position.candidates, names).text();
}

}  // namespace nonet::reason
