// The primitives that all the targets with 128-bit vectors share. avx.hpp says what each does.
#pragma once

namespace nonet::search::NONET_NAMESPACE {

using Vector = std::uint64_t __attribute__((vector_size(16)));
using VectorBytes = Chunk;

template <class Bits>
NONET_INLINE Bits in_register(Bits bits) {
  return bits;
}

template <class Bits, class Formula>
NONET_INLINE Bits evaluate(Bits a, Bits b, Bits c, Formula formula) {
  return formula(a, b, c);
}

// Two vectors, because g++ takes a wider one apart number by number.
struct Square {
  using Half = std::int16_t __attribute__((vector_size(16)));
  Half upper;
  Half lower;
};

NONET_INLINE Square operator&(Square a, Square b) { return {a.upper & b.upper, a.lower & b.lower}; }
NONET_INLINE Square operator|(Square a, Square b) { return {a.upper | b.upper, a.lower | b.lower}; }
NONET_INLINE Square operator^(Square a, Square b) { return {a.upper ^ b.upper, a.lower ^ b.lower}; }
NONET_INLINE Square operator+(Square a, Square b) { return {a.upper + b.upper, a.lower + b.lower}; }
NONET_INLINE Square operator-(Square a, Square b) { return {a.upper - b.upper, a.lower - b.lower}; }
NONET_INLINE Square operator<<(Square a, int n) { return {a.upper << n, a.lower << n}; }
NONET_INLINE Square operator~(Square a) { return {~a.upper, ~a.lower}; }

NONET_INLINE Square square_of(int value) {
  const Square::Half half = Square::Half{} + static_cast<std::int16_t>(value);
  return {half, half};
}
NONET_INLINE Square is_zero(Square a) { return {a.upper == 0, a.lower == 0}; }
NONET_INLINE Square least(Square a, Square b) {
  return {a.upper < b.upper ? a.upper : b.upper, a.lower < b.lower ? a.lower : b.lower};
}

template <int N>
NONET_INLINE Square along_band(Square a) {
  const auto turn = [](Square::Half half) {
    constexpr int kA = N, kB = (N + 1) % 3, kC = (N + 2) % 3;
    return __builtin_shufflevector(half, half, kA, kB, kC, kA, 4 + kA, 4 + kB, 4 + kC, 4 + kA);
  };
  return {turn(a.upper), turn(a.lower)};
}
template <int N>
NONET_INLINE Square along_stack(Square a) {
  const auto upper = Vector(a.upper);
  const auto lower = Vector(a.lower);
  return {Square::Half(__builtin_shufflevector(upper, lower, N, (N + 1) % 3)),
          Square::Half(__builtin_shufflevector(upper, lower, (N + 2) % 3, N))};
}

}  // namespace nonet::search::NONET_NAMESPACE
