// Plain tests of the rules that came after those of f-puzzles. They share no code with the library.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <map>
#include <numeric>
#include <regex>
#include <set>
#include <vector>

#include <nonet/variant.hpp>

namespace nonet::test {

using Numbers = std::vector<int>;

class FurtherReferee {
 public:
  FurtherReferee(const Rule& rule, const Variant::Digits& grid, int n)
      : rule_(rule), grid_(grid), n_(n), d_(at(rule.cells)) {}

  [[nodiscard]] bool accepts() const {
    if (rule_.kind <= value_indexer) return obeys_line();
    if (rule_.kind <= look_and_say) return obeys_group();
    return rule_.kind <= connected ? obeys_grid() : obeys_general();
  }

 private:
  using enum Rule::Kind;

  static bool has(int set, int digit) { return (set >> (digit - 1) & 1) != 0; }
  static int total(const Numbers& digits) {
    return std::accumulate(digits.begin(), digits.end(), 0);
  }
  static int kinds(const Numbers& digits) { return std::set(digits.begin(), digits.end()).size(); }
  static int times(const Numbers& digits, int digit) { return std::ranges::count(digits, digit); }
  static bool every(int count, auto holds) {
    for (int i = 0; i < count; ++i) {
      if (!holds(i)) return false;
    }
    return true;
  }
  [[nodiscard]] Numbers at(Numbers cells) const {
    for (int& cell : cells) cell = grid_[cell];
    return cells;
  }
  [[nodiscard]] Numbers part(int begin, int end) const {
    return {d_.begin() + begin, d_.begin() + end};
  }
  [[nodiscard]] int group_of(int digit) const {
    const auto holds = [&](int set) { return has(set, digit); };
    const auto group = std::ranges::find_if(rule_.more, holds);
    return group == rule_.more.end() ? -1 : group - rule_.more.begin();
  }
  [[nodiscard]] int apart(int a, int b) const {
    return std::abs(a / n_ - b / n_) + std::abs(a % n_ - b % n_);
  }

  [[nodiscard]] bool divides_from(int start) const {
    int run = 0;
    for (int i = 0; i < length_; ++i) {
      run += d_[(start + i) % length_];
      if (run == value_) run = 0;
    }
    return run == 0;
  }

  [[nodiscard]] bool obeys_line() const {
    const int groups = rule_.more.size();
    switch (rule_.kind) {
      case lockout:
        return std::abs(d_[0] - d_.back()) >= rule_.value.value_or(n_ / 2) &&
               every(length_ - 2,
                     [&](int i) { return (d_[i + 1] - d_[0]) * (d_[i + 1] - d_.back()) > 0; });
      case sequence:
        return every(length_ - 1, [&](int i) { return d_[i + 1] - d_[i] == d_[1] - d_[0]; });
      case sum_line: return divides_from(0);
      case sum_loop: return !every(length_, [&](int i) { return !divides_from(i); });
      case group_line:
        return every(length_, [&](int i) {
          const auto differs = [&](int j) {
            return i - j >= groups || group_of(d_[i]) != group_of(d_[j]);
          };
          return group_of(d_[i]) >= 0 && every(i, differs);
        });
      default: return 1 + d_[1] < length_ && d_[1 + d_[1]] == d_[0];
    }
  }

  [[nodiscard]] bool obeys_lunchbox() const {
    const int low = std::ranges::min_element(d_) - d_.begin();
    const int high = std::ranges::max_element(d_) - d_.begin();
    const int filling = low == high ? 0 : total(part(std::min(low, high) + 1, std::max(low, high)));
    return kinds(d_) == length_ && filling == value_;
  }

  [[nodiscard]] bool obeys_group() const {
    const std::set cells(rule_.cells.begin(), rule_.cells.end());
    const Numbers once = at({cells.begin(), cells.end()});
    const int count = once.size();
    const auto is_half = [&](auto holds) {
      return 2 * std::ranges::count_if(once, holds) == count;
    };
    const auto misses = [&](int subset) {
      int chosen = 0;
      for (int i = 0; i < count; ++i) chosen += has(subset + 1, i + 1) ? once[i] : 0;
      return chosen != value_;
    };
    int end = 0;
    switch (rule_.kind) {
      case lunchbox: return obeys_lunchbox();
      case rellik_cage: return kinds(once) == count && every((1 << count) - 1, misses);
      case equality_cage:
        return kinds(once) == count && is_half([](int v) { return v % 2 == 1; }) &&
               is_half([&](int v) { return 2 * v < n_ + 1; }) &&
               is_half([&](int v) { return 2 * v > n_ + 1; });
      case equal_sums:
        return std::ranges::all_of(rule_.more, [&](int length) {
          end += length;
          return total(part(end - length, end)) == total(part(0, rule_.more[0]));
        });
      case same_values:
        return every(value_, [&, each = length_ / value_](int i) {
          return std::ranges::is_permutation(part(0, each), part(i * each, (i + 1) * each));
        });
      case counting_circles:
        return std::ranges::all_of(once, [&](int v) { return times(once, v) == v; });
      case count_distinct: return d_[0] == kinds(part(1, length_));
      default:
        return every(rule_.more.size() / 2,
                     [&](int i) { return times(d_, rule_.more[2 * i + 1]) == rule_.more[2 * i]; });
    }
  }

  [[nodiscard]] std::vector<Numbers> numerals() const {
    std::vector<Numbers> all(4 * n_);
    for (int cell = 0; cell < n_ * n_; ++cell) {
      all[cell / n_].push_back(grid_[cell]);
      all[n_ + cell % n_].push_back(grid_[cell]);
    }
    for (int i = 0; i < 2 * n_; ++i) all[2 * n_ + i].assign(all[i].rbegin(), all[i].rend());
    return all;
  }

  [[nodiscard]] bool is_connected() const {
    Numbers left;
    for (int cell = 0; cell < n_ * n_; ++cell) {
      if (times(rule_.more, grid_[cell]) > 0) left.push_back(cell);
    }
    if (rule_.value && value_ != std::ssize(left)) return false;
    for (Numbers due = {left[0]}; !due.empty();) {
      const int from = due.back();
      due.pop_back();
      const auto touches = [&](int cell) { return apart(cell, from) <= 1; };
      std::ranges::copy_if(left, std::back_inserter(due), touches);
      std::erase_if(left, touches);
    }
    return left.empty();
  }

  [[nodiscard]] bool obeys_at(int cell) const {
    const int v = grid_[cell];
    if (rule_.kind == antitaxicab) {
      return every(cell, [&](int other) { return grid_[other] != v || apart(cell, other) != v; });
    }
    const bool is_last_row = cell / n_ == n_ - 1;
    if (rule_.kind == dutch_flatmates) {
      return v != 5 || (cell >= n_ && grid_[cell - n_] == 1) ||
             (!is_last_row && grid_[cell + n_] == 9);
    }
    if (is_last_row || cell % n_ == n_ - 1) return true;
    Numbers met = at({cell, cell + 1, cell + n_, cell + n_ + 1});
    for (int& digit : met) digit = group_of(digit);
    std::erase(met, -1);
    return kinds(met) == std::ssize(rule_.more.size() > 4 ? met : rule_.more);
  }

  [[nodiscard]] bool obeys_grid() const {
    const auto hidden = std::ranges::is_sorted_until(d_);
    const auto is_less = [&](const Numbers& other) { return other < d_; };
    switch (rule_.kind) {
      case hidden_skyscraper: return hidden != d_.end() && *hidden == value_;
      case numbered_room: return d_[d_[0] - 1] == value_;
      case full_rank:
      case tied_rank:
        return std::ranges::count_if(numerals(), is_less) == value_ - 1 &&
               (rule_.kind == tied_rank || std::ranges::count(numerals(), d_) == 1);
      case distinct_ranks: {
        const std::vector<Numbers> all = numerals();
        return std::set(all.begin(), all.end()).size() == all.size();
      }
      case connected: return is_connected();
      default: return every(n_ * n_, [&](int cell) { return obeys_at(cell); });
    }
  }

  [[nodiscard]] bool runs_to_end(int state, const Numbers& symbols, std::size_t done) const {
    if (done == symbols.size()) return times(rule_.machine.accepting, state) > 0;
    return std::ranges::any_of(rule_.machine.moves, [&](const Automaton::Move& move) {
      return move.from == state && has(move.digits, symbols[done]) &&
             runs_to_end(move.to, symbols, done + 1);
    });
  }

  [[nodiscard]] bool is_accepted() const {
    Numbers symbols;
    for (int i = 0; i <= length_; ++i) {
      symbols.insert(symbols.end(), times(rule_.more, i), n_ + 1);
      if (i < length_) symbols.push_back(d_[i]);
    }
    return std::ranges::any_of(rule_.machine.starts,
                               [&](int start) { return runs_to_end(start, symbols, 0); });
  }

  [[nodiscard]] bool matches() const {
    static std::map<std::string, std::regex> known;
    std::string text;
    for (const int digit : d_)
      text += static_cast<char>(digit < 10 ? '0' + digit : 'A' + digit - 10);
    return std::regex_match(text, known.try_emplace(rule_.pattern, rule_.pattern).first->second);
  }

  [[nodiscard]] bool obeys_general() const {
    const Numbers& more = rule_.more;
    const auto may_follow = [&](int i, int j) { return has(more[d_[i] - 1], d_[j]); };
    switch (rule_.kind) {
      case one_of: return times(more, d_[0]) > 0;
      case pairs: return every(length_ - 1, [&](int i) { return may_follow(i, i + 1); });
      case all_pairs:
        return every(length_,
                     [&](int j) { return every(j, [&](int i) { return may_follow(i, j); }); });
      case automaton: return is_accepted();
      case regex: return matches();
      case sum:
        return value_ == (more.empty() ? total(d_)
                                       : std::inner_product(d_.begin(), d_.end(), more.begin(), 0));
      case contain_at_least:
        return std::ranges::all_of(more, [&](int v) { return times(d_, v) >= times(more, v); });
      default:
        return std::ranges::all_of(more, [&](int v) { return times(d_, v) == times(more, v); });
    }
  }

  const Rule& rule_;
  const Variant::Digits& grid_;
  const int n_;
  const Numbers d_;
  const int length_ = d_.size();
  const int value_ = rule_.value.value_or(0);
};

}  // namespace nonet::test
