// One clue in words, for those that a picture cannot show in full.
#include <algorithm>
#include <functional>

#include "grid/bits.hpp"
#include "variant/rules/rules.hpp"
#include "variant/rules/wording.hpp"

namespace nonet::variant {
namespace {

std::string in_a_row(const auto& things, std::string_view between, const auto& words_for) {
  std::string text;
  for (const auto& thing : things) text.append(text.empty() ? "" : between) += words_for(thing);
  return text;
}

std::string numbers_in_words(const std::vector<int>& numbers) {
  return in_a_row(numbers, " ", [](int number) { return std::to_string(number); });
}

std::string set_in_words(Mask set) {
  std::vector<int> digits;
  for (const int bit : bits_of(set)) digits.push_back(bit + 1);
  return '[' + numbers_in_words(digits) + ']';
}

std::string cells_in_words(const Cells& cells, int size) {
  return in_a_row(cells, " ", [&](int cell) { return name_of(cell, size); });
}

std::string place_in_words(const Rule& rule, int size) {
  if (rule.kind == Rule::Kind::equal_sums || rule.kind == Rule::Kind::same_values) {
    return in_a_row(lists_of(rule), " and ",
                    [&](const Cells& list) { return cells_in_words(list, size); });
  }
  if (type_of(rule.kind).shape < Shape::diagonal) return cells_in_words(rule.cells, size);
  return name_of(rule.cells.front(), size) + " to " + name_of(rule.cells.back(), size);
}

std::string more_in_words(const Rule& rule, int size) {
  const std::vector<int>& more = rule.more;
  std::vector<std::string> words;
  switch (type_of(rule.kind).more) {
    case More::cells: return "with " + cells_in_words(more, size);
    case More::digits: return set_of(more) == 0 ? "no digit" : numbers_in_words(more);
    case More::groups: return in_a_row(more, " ", set_in_words);
    case More::weights: return more.empty() ? "" : "with the weights " + numbers_in_words(more);
    case More::counted_digits:
      for (std::size_t i = 0; i < more.size(); i += 2) {
        words.push_back("the " + std::to_string(more[i + 1]) + " x" + std::to_string(more[i]));
      }
      break;
    case More::table:
      for (int digit = 1; digit <= size; ++digit) {
        words.push_back(std::to_string(digit) + " then " + set_in_words(more[digit - 1]));
      }
      break;
    default: return rule.pattern;
  }
  return in_a_row(words, ", ", std::identity());
}

}  // namespace

std::string clue_in_words(const Rule& rule, int size) {
  if (type_of(rule.kind).shape == Shape::compound) {
    const auto part_in_words = [&](const Rule& part) {
      const bool is_compound = type_of(part.kind).shape == Shape::compound;
      const std::string name = is_compound ? "" : std::string(name_for_people(part.kind)) + ' ';
      return '(' + name + clue_in_words(part, size) + ')';
    };
    return in_a_row(rule.parts, rule.kind == Rule::Kind::any_of ? " or " : " and ", part_in_words);
  }
  std::optional<int> clue = rule.kind == Rule::Kind::same_values ? std::nullopt : rule.value;
  if (rule.kind == Rule::Kind::whispers) clue = clue.value_or((size + 1) / 2);
  if (rule.kind == Rule::Kind::lockout) clue = clue.value_or(size / 2);
  std::vector<std::string> words = {clue ? std::to_string(*clue) : "", more_in_words(rule, size)};
  if (!rule.name.empty()) words.insert(words.begin(), '"' + rule.name + '"');
  if (!rule.cells.empty()) words.push_back("on " + place_in_words(rule, size));
  std::erase(words, "");
  return in_a_row(words, " ", std::identity());
}

std::string clues_in_words(const std::vector<Rule>& rules, int size) {
  return in_a_row(rules, "; ", [&](const Rule& rule) { return clue_in_words(rule, size); });
}

}  // namespace nonet::variant
