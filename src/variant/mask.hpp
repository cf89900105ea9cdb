// A set of digits in one word. Bit 0 stands for the digit 1.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include <nonet/variant.hpp>

namespace nonet::variant {

using Mask = std::uint32_t;
using Digits = Variant::Digits;
using Candidates = Variant::Candidates;

// Room for the candidates of cells that all differ.
using HouseMasks = std::array<Mask, Variant::kLargest>;

constexpr Mask only(int digit) { return Mask{1} << (digit - 1); }
constexpr Mask up_to(int digit) { return (Mask{1} << digit) - 1; }

constexpr bool several(Mask digits) { return (digits & (digits - 1)) != 0; }
constexpr int lowest(Mask digits) { return std::countr_zero(digits) + 1; }
constexpr int highest(Mask digits) { return static_cast<int>(std::bit_width(digits)); }
constexpr Mask only_lowest(Mask digits) { return digits & -digits; }

// The digits above the lowest of a set, and those below its highest.
constexpr Mask above_lowest(Mask digits) { return -only_lowest(digits) << 1; }
constexpr Mask below_highest(Mask digits) { return up_to(highest(digits >> 1)); }

// Tables serve nine digits at a time: baseline x86-64 cannot count or reverse bits.
inline constexpr int kTableDigits = 9;
inline constexpr Mask kTableMask = up_to(kTableDigits);

struct MaskFacts {
  std::uint16_t mirrored;
  std::uint8_t count;
  std::uint8_t sum;
};

inline constexpr auto kMaskFacts = [] {
  std::array<MaskFacts, kTableMask + 1> facts{};
  for (Mask digits = 1; digits <= kTableMask; ++digits) {
    const MaskFacts rest = facts[digits & (digits - 1)];
    facts[digits] = {
        static_cast<std::uint16_t>(rest.mirrored | only(kTableDigits + 1 - lowest(digits))),
        static_cast<std::uint8_t>(rest.count + 1),
        static_cast<std::uint8_t>(rest.sum + lowest(digits))};
  }
  return facts;
}();

constexpr int count_of(Mask digits) {
  return digits <= kTableMask ? kMaskFacts[digits].count : std::popcount(digits);
}

// Each digit d as size + 1 - d.
constexpr Mask mirrored(Mask digits, int size) {
  const auto part = [&](int i) -> Mask {
    return kMaskFacts[digits >> i * kTableDigits & kTableMask].mirrored;
  };
  if (size <= kTableDigits) return part(0) >> (kTableDigits - size);
  return (part(0) << 2 * kTableDigits | part(1) << kTableDigits | part(2)) >>
         (3 * kTableDigits - size);
}

}  // namespace nonet::variant
