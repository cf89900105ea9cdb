// The kernel for 128-bit vectors, which need no check at run time: SSE2, NEON, or whatever the
// compiler makes of them elsewhere.
#ifndef __wasm_simd128__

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

#define NONET_NAMESPACE baseline
#include "search/simd/narrow.hpp"

namespace nonet::search::baseline {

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

NONET_INLINE Vector multiply_pairs(Vector a, Vector b) {
#ifdef __SSE2__
  return Vector(_mm_madd_epi16(__m128i(a), __m128i(b)));
#else
  using Pairs = std::uint32_t __attribute__((vector_size(16)));
  return Vector((Pairs(a) & 0xffff) * (Pairs(b) & 0xffff) + (Pairs(a) >> 16) * (Pairs(b) >> 16));
#endif
}

NONET_INLINE Vector multiply_low_halves(Vector a, Vector b) {
#ifdef __SSE2__
  return Vector(_mm_mul_epu32(__m128i(a), __m128i(b)));
#else
  return (a & UINT32_MAX) * (b & UINT32_MAX);
#endif
}

NONET_INLINE bool any(Square a) {
  const auto both = Vector(a.upper | a.lower);
  return (both[0] | both[1]) != 0;
}
NONET_INLINE int least(Square a) {
  return std::ranges::min(std::bit_cast<std::array<std::int16_t, 16>>(a));
}

}  // namespace nonet::search::baseline

#include "search/kernel.hpp"

namespace nonet::search {
constinit const Engine kBaselineEngine = baseline::engine_named(NONET_TARGET_NAME);
}

#endif
