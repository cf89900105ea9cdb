// The arithmetic of a sandwich or an X-sum: each case that the candidates leave.
#include <algorithm>
#include <map>

#include "logic/english/words.hpp"
#include "variant/reason/narrower.hpp"
#include "variant/reason/words/arithmetic.hpp"
#include "variant/reason/words/narrate.hpp"

namespace nonet::reason {
namespace {

using logic::listed;
using logic::say;

std::string so_many_cells(int count) {
  return std::to_string(count) + (count == 1 ? " cell" : " cells");
}

// The sets that some cases allow, unless they are too many to read.
class FewSets {
 public:
  void add(std::span<const Mask> cells, int total) {
    const std::vector<Mask> more = sets_making(cells, total);
    is_whole_ &= !more.empty() && !cells.empty();
    for (const Mask set : more) {
      if (std::ranges::count(sets_, set) == 0) sets_.push_back(set);
    }
  }

  // " (2+3 or 5)", with `after` before the bracket closes.
  [[nodiscard]] std::string aside(const Names& names, const std::string& after = "") const {
    constexpr std::size_t kMostAside = 5;
    if (!is_whole_ || sets_.size() > kMostAside) return {};
    return say(" ({}{})", {in_sets(sets_, names), after});
  }

 private:
  std::vector<Mask> sets_;
  bool is_whole_ = true;
};

std::string sandwich_cases(const Statement& clue, int total, const Candidates& grid,
                           const Names& names) {
  constexpr std::size_t kMostPlaces = 6;
  const int size = names.book.size;
  const Cells& line = clue.fact.cells;  // A sandwich reads the same from both ends.
  const Mask crusts = only(1) | only(size);
  const int inner = size * (size - 1) / 2 - 1;
  const auto lists_outside = [&](int filling) { return 2 * filling > size - 2; };
  Narrower narrower(names.book);
  std::map<int, FewSets> by_length;
  std::vector<std::string> places;
  for (int first = 0; first < size; ++first) {
    for (int last = first + 1; last < size; ++last) {
      narrower.load(clue, grid);
      for (int i = 0; i < size; ++i) narrower.left[i] &= i == first || i == last ? crusts : ~crusts;
      if (!narrower.narrow(clue)) continue;
      const bool outside = lists_outside(last - first - 1);
      std::vector<Mask> cells;
      for (int i = 0; i < size; ++i) {
        if (outside ? i < first || i > last : i > first && i < last)
          cells.push_back(narrower.left[i]);
      }
      by_length[last - first - 1].add(cells, outside ? inner - total : total);
      places.push_back(names.cell(line[first]) + " with " + names.cell(line[last]));
    }
  }
  std::vector<std::string> lengths;
  lengths.reserve(by_length.size());
  for (const auto& [length, sets] : by_length) {
    lengths.push_back(so_many_cells(length) +
                      sets.aside(names, lists_outside(length) ? " outside" : ""));
  }
  std::string text = say(" To make {} between them", {std::to_string(total)});
  if (!by_length.empty() && lists_outside(by_length.rbegin()->first)) {
    text += say(", and {} - {} = {} outside,",
                {std::to_string(inner), std::to_string(total), std::to_string(inner - total)});
  }
  text += say(" takes {}.", {listed(lengths, "or")});
  if (places.size() > kMostPlaces) return text;
  return text + say(" The {} and the {} fit only in {}.",
                    {names.digit(1), names.digit(size), listed(places, "or")});
}

std::string x_sum_cases(const Statement& clue, int total, const Candidates& grid,
                        const Names& names) {
  const int size = names.book.size;
  const int first = names.book.puzzle.rules[clue.fact.rules[0]].cells[0];
  const bool is_backwards = clue.fact.cells[0] != first;
  Narrower narrower(names.book);
  std::string text;
  Mask out_of_reach = 0;
  for (const int next : bits_of(grid[first])) {
    const int digit = next + 1;
    const int rest = total - digit;
    if (rest < next * (next + 1) / 2 || rest > next * (2 * size + 1 - next) / 2) {
      out_of_reach |= only(digit);
      continue;
    }
    const bool fits = narrower.narrow_if({first, digit}, clue, grid);
    if (is_backwards) std::ranges::reverse(narrower.left);
    FewSets sets;
    if (fits) sets.add(std::span(narrower.left).subspan(1, next), rest);
    text += say(" With {} in {}, the next {} must make {} - {} = {}{}.",
                {names.digit(digit), names.cell(first), next == 1 ? "cell" : so_many_cells(next),
                 std::to_string(total), std::to_string(digit), std::to_string(rest),
                 fits ? sets.aside(names) : ", which the candidates do not allow"});
  }
  if (out_of_reach == 0) return text;
  return text + say(" With {} there, so many digits cannot make {}.",
                    {names.digits(out_of_reach), std::to_string(total)});
}

}  // namespace

std::string line_cases(const Statement& clue, const Candidates& grid, const Names& names) {
  const Rule& rule = names.book.puzzle.rules[clue.fact.rules[0]];
  if (rule.kind == Rule::Kind::sandwich) return sandwich_cases(clue, *rule.value, grid, names);
  return rule.kind == Rule::Kind::x_sum ? x_sum_cases(clue, *rule.value, grid, names) : "";
}

}  // namespace nonet::reason
