// The kernel for 128-bit vectors, which need no check at run time: SSE2, NEON, or whatever the
// compiler makes of them elsewhere.
#if defined(__SSE2__)
#include <emmintrin.h>
#define NONET_TARGET_NAME "sse2"
#elif defined(__aarch64__)
#include <arm_neon.h>
#define NONET_TARGET_NAME "neon"
#else
#define NONET_TARGET_NAME "portable"
#endif

#include "search/simd/prelude.hpp"

// simd/avx.hpp says what each primitive does.
namespace nonet::search::baseline {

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

NONET_INLINE Chunk look_up(Chunk table, Chunk index) {
#ifdef __aarch64__
  return vqtbl1q_u8(table, index);
#else
  Chunk found{};
  NONET_UNROLL
  for (std::uint8_t i = 0; i < 16; ++i) found |= Chunk(index == i) & table[i];
  return found;
#endif
}

NONET_INLINE unsigned top_bits(Chunk bytes) {
#ifdef __SSE2__
  return _mm_movemask_epi8(__m128i(bytes));
#else
  // The product gathers bits 0, 8, ... 56 in its top byte.
  const Vector gathered = Vector(bytes >> 7) * 0x0102040810204080 >> 56;
  return gathered[0] | gathered[1] << 8;
#endif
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
NONET_INLINE bool any(Square a) {
  const auto both = Vector(a.upper | a.lower);
  return (both[0] | both[1]) != 0;
}
NONET_INLINE int least(Square a) {
  return std::ranges::min(std::bit_cast<std::array<std::int16_t, 16>>(a));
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

}  // namespace nonet::search::baseline

#define NONET_NAMESPACE baseline
#include "search/kernel.hpp"

namespace nonet::search {
constinit const Engine kBaselineEngine = baseline::engine_named(NONET_TARGET_NAME);
}
