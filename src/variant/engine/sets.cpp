// Each set of digits that the cells might hold has a lane of a vector, and gets one round of
// singles.
#include "variant/engine/sets.hpp"

#include <algorithm>
#include <vector>

#include "variant/engine/range.hpp"

namespace nonet::variant {
namespace {

using NarrowLanes [[gnu::vector_size(16)]] = std::uint16_t;
using WideLanes [[gnu::vector_size(16)]] = std::uint32_t;

template <class Lanes>
inline constexpr int kLanes = sizeof(Lanes) / sizeof(Lanes{}[0]);

template <class Lanes>
Lanes in_every_lane(Mask digits) {
  return Lanes{} + static_cast<std::remove_reference_t<decltype(Lanes{}[0])>>(digits);
}

template <class Lanes>
Lanes where_empty(Lanes sets) {
  return reinterpret_cast<Lanes>(sets == 0);
}

template <class Lanes>
Mask union_of(Lanes sets) {
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(sets);
  const std::uint64_t half = halves[0] | halves[1];
  const auto quarter = static_cast<Mask>(half | half >> 32);
  return kLanes<Lanes> == 4 ? quarter : (quarter | quarter >> 16) & 0xFFFF;
}

// A lane with no set is all zero.
template <class Lanes, std::size_t kCount>
std::optional<Mask> narrow_to_sets(std::span<Mask, kCount> cells, std::span<const Lanes> all_sets) {
  std::array<Lanes, std::min<std::size_t>(kCount, Variant::kLargest)> left;
  std::array<Mask, std::min<std::size_t>(kCount, Variant::kLargest)> kept = {};
  Mask optional = 0;
  for (const Lanes& sets : all_sets) {
    Lanes once = {};
    Lanes twice = {};
    Lanes singles = {};
    Lanes faults = {};
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const Lanes digits = left[i] = sets & in_every_lane<Lanes>(cells[i]);
      const Lanes single = digits & where_empty(digits & (digits - 1));
      faults |= single & singles;
      singles |= single;
      twice |= once & digits;
      once |= digits;
    }
    faults |= sets & ~once;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const Lanes digits = left[i];
      const Lanes hidden = digits & ~twice;
      const Lanes free = digits & (~singles | where_empty(digits & (digits - 1)));
      left[i] = hidden | (free & where_empty(hidden));
      faults |= where_empty(left[i]) | (hidden & (hidden - 1));
    }
    const Lanes alive = where_empty(faults);
    for (std::size_t i = 0; i < cells.size(); ++i) kept[i] |= union_of(left[i] & alive);
    optional |= union_of(~sets & alive);
  }
  if (kept[0] == 0) return std::nullopt;
  Mask all = 0;
  for (std::size_t i = 0; i < cells.size(); ++i) all |= cells[i] = kept[i];
  return all & ~optional;
}

// All sets of the digits up to some size, by how many they have and what they add up to.
class SetsByTotal {
 public:
  explicit SetsByTotal(int size) : totals_(size * (size + 1) / 2 + 1), sets_((size + 1) * totals_) {
    std::vector<int> places(up_to(size) + 1);
    std::vector<int> counts(sets_.size());
    for (Mask set = 1; set <= up_to(size); ++set) {
      const int place = places[set] = places[set & (set - 1)] + totals_ + lowest(set);
      const int lane = counts[place]++ % kLanes<NarrowLanes>;
      if (lane == 0) sets_[place].emplace_back();
      sets_[place].back()[lane] = set;
    }
  }

  [[nodiscard]] std::span<const NarrowLanes> find(std::size_t count, int total) const {
    const std::size_t place = count * totals_ + total;
    if (total < 0 || total >= totals_ || place >= sets_.size()) return {};
    return sets_[place];
  }

 private:
  int totals_;
  std::vector<std::vector<NarrowLanes>> sets_;
};

template <int kSize>
const SetsByTotal& sets_by_total() {
  static const SetsByTotal table(kSize);
  return table;
}

// With so many digits there are too many sets to list.
bool narrow_to_range(std::span<Mask> cells, int total, Mask all) {
  const int size = highest(all);
  for (int way = 0; way < 2; ++way) {
    Least least(all);
    for (const Mask digits : cells) {
      if (digits == 0) return false;
      least.add(digits);
    }
    if (least.sum > total) return false;
    for (Mask& digits : cells)
      digits = mirrored(digits & least.allowed(digits, total - least.sum), size);
    total = static_cast<int>(cells.size()) * (size + 1) - total;
    all = mirrored(all, size);
  }
  return true;
}

}  // namespace

std::optional<Mask> narrow_to_run(std::span<Mask> cells, int size) {
  constexpr int kWidth = kLanes<WideLanes>;
  const int length = static_cast<int>(cells.size());
  std::array<WideLanes, Variant::kLargest / kWidth + 1> runs{};
  for (int below = 0; below + length <= size; ++below) {
    runs[below / kWidth][below % kWidth] = up_to(length) << below;
  }
  return narrow_to_sets<WideLanes>(cells, std::span(runs).first((size - length) / kWidth + 1));
}

std::optional<Mask> narrow_to_total(std::span<Mask> cells, int total) {
  constexpr int kLargestListed = 16;
  if (cells.empty()) return total == 0 ? std::optional<Mask>(0) : std::nullopt;
  Mask all = 0;
  for (const Mask digits : cells) all |= digits;
  if (all > up_to(kLargestListed)) {
    return narrow_to_range(cells, total, all) ? std::optional<Mask>(0) : std::nullopt;
  }
  const SetsByTotal& sets =
      all <= kTableMask ? sets_by_total<kTableDigits>() : sets_by_total<kLargestListed>();
  const std::span<const NarrowLanes> fitting = sets.find(cells.size(), total);
  // With a fixed count the loops unroll, and the lanes stay in registers.
  switch (cells.size()) {
    case 3: return narrow_to_sets(cells.first<3>(), fitting);
    case 4: return narrow_to_sets(cells.first<4>(), fitting);
    case 5: return narrow_to_sets(cells.first<5>(), fitting);
    case 6: return narrow_to_sets(cells.first<6>(), fitting);
    default: return narrow_to_sets(cells, fitting);
  }
}

}  // namespace nonet::variant
