#include "variant/reason/words/arithmetic.hpp"

#include <algorithm>
#include <cstdlib>

#include "logic/english/words.hpp"
#include "variant/engine/sets.hpp"

namespace nonet::reason {
namespace {

struct SetSearch {
  // Adds `count` of the digits in `free` to `chosen`. Returns false once the sets are too many.
  bool extend(Mask chosen, Mask free, int count, int rest) {
    constexpr int kMostTries = 20'000;
    if (count == 0) {
      std::vector<Mask> left(cells.begin(), cells.end());
      for (Mask& digits : left) digits &= chosen;
      if (rest == 0 && variant::narrow_to_total(left, total)) sets.push_back(chosen);
      return sets.size() <= kMostListed;
    }
    while (free != 0 && count * lowest(free) <= rest && rest <= count * highest(free)) {
      const int digit = lowest(free);
      free &= ~only(digit);
      if (++tries > kMostTries) return false;
      if (!extend(chosen | only(digit), free, count - 1, rest - digit)) return false;
    }
    return true;
  }

  std::span<const Mask> cells;
  int total;
  std::vector<Mask> sets = {};
  int tries = 0;
};

}  // namespace

std::string joined(const std::vector<std::string>& items, std::string_view between) {
  std::string out;
  for (const std::string& item : items) out.append(out.empty() ? "" : between).append(item);
  return out;
}

Fact turned_to_read(Fact sum) {
  const auto negative = std::ranges::count_if(sum.weights, [](int weight) { return weight < 0; });
  if (2 * negative <= std::ssize(sum.weights)) return sum;
  for (int& weight : sum.weights) weight = -weight;
  sum.total = -*sum.total;
  return sum;
}

Fact rest_of(const Fact& sum, std::span<const Candidate> filled) {
  Fact rest = {.total = sum.total};
  for (std::size_t i = 0; i < sum.cells.size(); ++i) {
    const auto own = std::ranges::find(filled, sum.cells[i], &Candidate::cell);
    if (own != filled.end()) {
      *rest.total -= sum.weights[i] * own->digit;
    } else {
      rest.cells.push_back(sum.cells[i]);
      rest.weights.push_back(sum.weights[i]);
    }
  }
  return turned_to_read(std::move(rest));
}

std::string weighted(int weight, const std::string& term) {
  return std::abs(weight) > 1 ? std::to_string(std::abs(weight)) + " * " + term : term;
}

std::string equation(const Fact& sum, const std::vector<std::string>& terms) {
  std::vector<std::string> left;
  std::vector<std::string> right;
  for (std::size_t i = 0; i < sum.cells.size(); ++i) {
    (sum.weights[i] > 0 ? left : right).push_back(weighted(sum.weights[i], terms[i]));
  }
  const int total = *sum.total;
  if (total < 0) left.push_back(std::to_string(-total));
  if (total > 0 || right.empty()) right.push_back(std::to_string(std::max(total, 0)));
  return joined(left, " + ") + " = " + joined(right, " + ");
}

std::string in_cells(const Fact& sum, const Names& names) {
  std::vector<std::string> terms;
  terms.reserve(sum.cells.size());
  for (const int cell : sum.cells) terms.push_back(names.cell(cell));
  return equation(sum, terms);
}

std::vector<Mask> sets_making(std::span<const Mask> cells, int total) {
  Mask all = 0;
  for (const Mask digits : cells) all |= digits;
  SetSearch search = {cells, total};
  if (!search.extend(0, all, static_cast<int>(cells.size()), total)) return {};
  return std::move(search.sets);
}

std::string in_sets(const std::vector<Mask>& sets, const Names& names) {
  std::vector<std::string> items;
  for (const Mask set : sets) {
    std::vector<std::string> digits;
    for (const int bit : bits_of(set)) digits.push_back(names.digit(bit + 1));
    items.push_back(joined(digits, "+"));
  }
  return logic::listed(items, "or");
}

}  // namespace nonet::reason
