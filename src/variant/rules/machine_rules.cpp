// The named rules that are a small machine each.
#include <algorithm>
#include <cstdlib>

#include "variant/rules/machine.hpp"
#include "variant/rules/rules.hpp"

namespace nonet::variant {
namespace {

using Next = std::optional<int>;

// A state that remembers two small numbers.
constexpr int kPairBase = 64;
constexpr int state_of(int first, int second) { return first * kPairBase + second; }
constexpr std::pair<int, int> numbers_in(int state) {
  return {state / kPairBase, state % kPairBase};
}

// The rule is met, whatever follows.
constexpr int kMet = -1;
bool is_met(int state) { return state == kMet; }

Next only_if(bool holds, int state) { return holds ? Next(state) : std::nullopt; }

}  // namespace

// The ends differ by at least the value, and no inner digit lies between them or equals one.
void impose_lockout(const Rule& rule, Model& model) {
  const int gap = rule.value.value_or(model.size / 2);
  Cells ends_first = rule.cells;
  std::swap(ends_first[1], ends_first.back());
  const auto next = [&](int place, int state, int digit) -> Next {
    if (place == 0) return digit;
    if (place == 1) {
      return only_if(std::abs(state - digit) >= gap,
                     state_of(std::min(state, digit), std::max(state, digit)));
    }
    const auto [low, high] = numbers_in(state);
    return only_if(digit < low || digit > high, state);
  };
  impose_machine(stepping_machine(model.size, next), {ends_first}, model);
}

// All steps along the line are equal. The state is the last two digits.
void impose_sequence(const Rule& rule, Model& model) {
  const auto next = [](int place, int state, int digit) {
    const auto [before, last] = numbers_in(state);
    return only_if(place < 2 || digit - last == last - before, state_of(last, digit));
  };
  impose_machine(stepping_machine(model.size, next), {rule.cells}, model);
}

// The second cell says how many cells further on the first digit comes again.
void impose_value_indexer(const Rule& rule, Model& model) {
  const auto next = [](int place, int state, int digit) -> Next {
    if (is_met(state)) return state;
    if (place < 2) return state_of(state, digit);
    const auto [wanted, distance] = numbers_in(state);
    return place - 1 < distance ? state : only_if(digit == wanted, kMet);
  };
  impose_machine(stepping_machine(model.size, next, is_met), {rule.cells}, model);
}

// The clue is the first digit that is less than an earlier one. The state is the tallest so far.
void impose_hidden_skyscraper(const Rule& rule, Model& model) {
  const auto next = [&](int, int tallest, int digit) -> Next {
    if (digit == *rule.value) return only_if(tallest > digit, kMet);
    return is_met(tallest) ? kMet : only_if(digit > tallest, digit);
  };
  impose_machine(stepping_machine(model.size, next, is_met), {rule.cells}, model);
}

// If the first digit is X, the clue is the X-th digit, and so no other.
void impose_numbered_room(const Rule& rule, Model& model) {
  const auto next = [&](int place, int state, int digit) {
    const int room = place == 0 ? digit : state;
    return only_if((digit == *rule.value) == (place + 1 == room), room);
  };
  impose_machine(stepping_machine(model.size, next), {rule.cells}, model);
}

// Each 5 has a 1 just above it or a 9 just below. The state is the digit above, or the need of a 9.
void impose_dutch_flatmates(const Rule&, Model& model) {
  constexpr int kNeedsNine = -1;
  const auto next = [](int, int above, int digit) {
    return only_if(above != kNeedsNine || digit == 9,
                   digit == 5 && above != 1 ? kNeedsNine : digit);
  };
  const auto accepts = [](int state) { return state != kNeedsNine; };
  std::vector<Cells> columns(model.size);
  for (int i = 0; i < model.size; ++i) columns[i] = ray({0, i}, {1, 0}, model.size);
  impose_machine(stepping_machine(model.size, next, accepts), columns, model);
}

// Each 2x2 square meets every group; or, if there are over four, none twice. The state is the
// digits of the groups that were met.
void impose_group_squares(const Rule& rule, Model& model) {
  const bool many = rule.more.size() > 4;
  const auto next = [&](int, int met, int digit) -> Next {
    const auto group =
        std::ranges::find_if(rule.more, [&](Mask set) { return (set & only(digit)) != 0; });
    return group == rule.more.end() ? met : only_if(!many || (met & *group) == 0, met | *group);
  };
  const auto accepts = [&](int met) {
    return many || std::ranges::all_of(rule.more, [&](int set) { return (set & met) != 0; });
  };
  const int size = model.size;
  std::vector<Cells> squares;
  for (const auto& [first, last] : pairs_apart({{1, 1}}, size)) {
    squares.push_back({first, first + 1, first + size, last});
  }
  impose_machine(stepping_machine(size, next, accepts), squares, model);
}

}  // namespace nonet::variant
