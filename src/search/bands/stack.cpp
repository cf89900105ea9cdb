#include "search/bands/stack.hpp"

#include <algorithm>
#include <bit>
#include <map>
#include <utility>

#include "grid/bits.hpp"
#include "grid/houses.hpp"

namespace nonet::search::bands {
namespace {

// Numbers the kinds of one box, as the deals come to need them.
class KindsOfBox {
 public:
  KindsOfBox(const Marks& puzzle, int band, int stack) {
    for (int column = 0; column < 3; ++column) {
      const auto digits = [&](int row) {
        return bits_of(puzzle[cell_at(3 * band + row, 3 * stack + column)].bits());
      };
      for (const int top : digits(0)) {
        for (const int middle : digits(1)) {
          for (const int bottom : digits(2)) add_filling(column, top, middle, bottom);
        }
      }
    }
    for (int split = 0; split < kSplits; ++split) {
      allowed_[split] =
          !fillings(split, 0).empty() && !fillings(split, 1).empty() && !fillings(split, 2).empty();
    }
    kinds_.fill(kUnknown);
  }

  [[nodiscard]] bool allows(int split) const { return allowed_[split]; }

  std::uint16_t kind_of(int split) {
    if (kinds_[split] == kUnknown) {
      const auto [place, is_new] = by_rows_.try_emplace(rows_allowed_by(split), examples_.size());
      if (is_new) examples_.push_back(split);
      kinds_[split] = place->second;
    }
    return kinds_[split];
  }

  // What a kind becomes when two digits that the puzzle treats alike change places.
  std::uint16_t exchange(int kind, unsigned two_digits) {
    Splits::Lines lines = splits_.lines(examples_[kind]);
    for (unsigned& line : lines) {
      if (std::has_single_bit(line & two_digits)) line ^= two_digits;
    }
    return kind_of(splits_.with_lines(lines[0], lines[1]));
  }

  [[nodiscard]] Kinds kinds() const {
    Kinds kinds(examples_.size());
    for (const auto& [rows, kind] : by_rows_) {
      for (std::size_t word = 0; word < rows.size(); ++word) {
        for (const int bit : bits_of(rows[word])) kinds[kind].push_back(64 * word + bit);
      }
    }
    return kinds;
  }

 private:
  static constexpr std::uint16_t kUnknown = UINT16_MAX;
  using SplitSet = std::array<std::uint64_t, kSplits / 64 + 1>;
  // The digit at the top of a column is one of bits 0 to 8, and the next one of bits 9 to 17.
  using Filling = std::uint32_t;

  void add_filling(int column, int top, int middle, int bottom) {
    const unsigned triple = 1U << top | 1U << middle | 1U << bottom;
    if (top == middle || top == bottom || middle == bottom) return;
    fillings_[column][splits_.rank(triple)].push_back(1U << top | 1U << (9 + middle));
  }

  [[nodiscard]] const std::vector<Filling>& fillings(int split, int column) const {
    return fillings_[column][splits_.rank(splits_.lines(split)[column])];
  }

  [[nodiscard]] SplitSet rows_allowed_by(int split) const {
    SplitSet allowed{};
    for (const Filling left : fillings(split, 0)) {
      for (const Filling middle : fillings(split, 1)) {
        for (const Filling right : fillings(split, 2)) {
          const Filling box = left | middle | right;
          const Split rows = splits_.with_lines(box & 0777, box >> 9);
          allowed[rows / 64] |= std::uint64_t{1} << rows % 64;
        }
      }
    }
    return allowed;
  }

  const Splits& splits_ = Splits::all();
  std::array<std::array<std::vector<Filling>, kTriples>, 3> fillings_;
  std::array<bool, kSplits> allowed_{};
  std::array<std::uint16_t, kSplits> kinds_{};
  std::map<SplitSet, std::uint16_t> by_rows_;
  std::vector<Split> examples_;
};

using BoxesOfStack = std::array<KindsOfBox, 3>;

// In the order of their kinds.
std::vector<Deal> list_deals(BoxesOfStack& boxes) {
  std::vector<std::vector<std::uint32_t>> below_top(kSplits);
  for (int top = 0; top < kSplits; ++top) {
    if (!boxes[0].allows(top)) continue;
    for (const auto [middle, bottom] : Splits::all().completions(top)) {
      if (!boxes[1].allows(middle) || !boxes[2].allows(bottom)) continue;
      below_top[boxes[0].kind_of(top)].push_back(boxes[1].kind_of(middle) << 16 |
                                                 boxes[2].kind_of(bottom));
    }
  }
  std::vector<Deal> deals;
  for (std::uint16_t top = 0; top < kSplits; ++top) {
    std::ranges::sort(below_top[top]);
    for (const std::uint32_t below : below_top[top]) {
      const std::array kinds = {top, static_cast<std::uint16_t>(below >> 16),
                                static_cast<std::uint16_t>(below)};
      if (deals.empty() || deals.back().kinds != kinds) deals.push_back({kinds, 0});
      ++deals.back().weight;
    }
  }
  return deals;
}

// Pairs of digits with the same cells, enough to lead to every permutation of such digits.
std::vector<unsigned> alike_digits(const Marks& puzzle) {
  std::vector<unsigned> pairs;
  for (int digit = 1; digit <= 9; ++digit) {
    for (int other = digit + 1; other <= 9; ++other) {
      const auto is_alike = [&](DigitSet set) {
        return set.contains(digit) == set.contains(other);
      };
      if (!std::ranges::all_of(puzzle.cells, is_alike)) continue;
      pairs.push_back(DigitSet{digit, other}.bits());
      break;
    }
  }
  return pairs;
}

std::vector<Deal> merge_alike(const std::vector<Deal>& deals, const std::vector<unsigned>& pairs,
                              BoxesOfStack& boxes) {
  std::vector<Deal> distinct;
  std::vector<bool> seen(deals.size());
  std::vector<std::size_t> waiting;
  const auto reach = [&](std::size_t place) {
    if (seen[place]) return;
    seen[place] = true;
    distinct.back().weight += deals[place].weight;
    waiting.push_back(place);
  };
  for (std::size_t first = 0; first < deals.size(); ++first) {
    if (seen[first]) continue;
    distinct.push_back({deals[first].kinds, 0});
    reach(first);
    while (!waiting.empty()) {
      const Deal& deal = deals[waiting.back()];
      waiting.pop_back();
      for (const unsigned pair : pairs) {
        auto image = deal.kinds;
        for (int band = 0; band < 3; ++band) image[band] = boxes[band].exchange(image[band], pair);
        reach(std::ranges::lower_bound(deals, image, {}, &Deal::kinds) - deals.begin());
      }
    }
  }
  return distinct;
}

}  // namespace

Stack deal_stack(const Marks& puzzle, int stack) {
  BoxesOfStack boxes = {{{puzzle, 0, stack}, {puzzle, 1, stack}, {puzzle, 2, stack}}};
  Stack dealt;
  dealt.deals = list_deals(boxes);
  dealt.distinct = merge_alike(dealt.deals, alike_digits(puzzle), boxes);
  for (int band = 0; band < 3; ++band) dealt.boxes[band] = boxes[band].kinds();
  return dealt;
}

}  // namespace nonet::search::bands
