#include "logic/english/words.hpp"

#include <array>

namespace nonet::logic {

std::string say(std::string_view text, std::initializer_list<std::string> values) {
  std::string out;
  for (const std::string& value : values) {
    const std::size_t gap = text.find("{}");
    out.append(text.substr(0, gap)).append(value);
    text.remove_prefix(gap + 2);
  }
  return out.append(text);
}

std::string listed(const std::vector<std::string>& items, std::string_view conjunction) {
  std::string out;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) out += i + 1 < items.size() ? ", " : ' ' + std::string(conjunction) + ' ';
    out += items[i];
  }
  return out;
}

std::string names(CellSet cells, std::string_view conjunction) {
  std::vector<std::string> items;
  for (const int cell : cells) items.push_back(cell_name(cell));
  return listed(items, conjunction);
}

std::string names(DigitSet digits, std::string_view conjunction) {
  std::vector<std::string> items;
  for (const int digit : digits) items.push_back(std::to_string(digit));
  return listed(items, conjunction);
}

std::string house_names(std::span<const int> houses) {
  constexpr std::array kPlurals = {"rows ", "columns ", "boxes "};
  std::array<DigitSet, kPlurals.size()> numbers{};
  for (const int house : houses) numbers[house / 9].insert(house % 9 + 1);
  std::vector<std::string> kinds;
  for (int kind = 0; kind < std::ssize(numbers); ++kind) {
    if (numbers[kind].empty()) continue;
    kinds.push_back(numbers[kind].size() == 1 ? house_name(9 * kind + numbers[kind].lowest() - 1)
                                              : kPlurals[kind] + names(numbers[kind]));
  }
  return listed(kinds);
}

std::string cells_with_digits(std::span<const Candidate> candidates) {
  std::vector<std::string> items;
  for (const int cell : cells_of(candidates)) {
    items.push_back(say("{} ({})", {cell_name(cell), names(digits_in(cell, candidates), "or")}));
  }
  return listed(items);
}

std::string statement(Candidate candidate, bool holds) {
  return cell_name(candidate.cell) + (holds ? " is " : " is not ") +
         std::to_string(candidate.digit);
}

}  // namespace nonet::logic
