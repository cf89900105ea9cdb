// The primitives of the AVX2 and AVX-512 targets.
#pragma once

namespace nonet::search::NONET_NAMESPACE {

using Vector = std::uint64_t __attribute__((vector_size(NONET_VECTOR_BYTES)));
using VectorBytes = std::uint8_t __attribute__((vector_size(NONET_VECTOR_BYTES)));

// The same value, which the compiler must now keep in a register as it is. Otherwise g++ loads it
// again for each use, or factors formulas into one another until it runs out of registers.
template <class Bits>
NONET_INLINE Bits in_register(Bits bits) {
  asm("" : "+v"(bits));
  return bits;
}

// A bitwise formula of three vectors.
template <class Bits, class Formula>
NONET_INLINE Bits evaluate(Bits a, Bits b, Bits c, [[maybe_unused]] Formula formula) {
#ifdef NONET_TERNARY_LOGIC
  // These three bytes hold every combination of inputs, so the result is the truth table.
  constexpr int kTable = Formula{}(0xf0, 0xcc, 0xaa) & 0xff;
  if constexpr (sizeof(Bits) == 64) {
    return Bits(_mm512_ternarylogic_epi64(__m512i(a), __m512i(b), __m512i(c), kTable));
  } else {
    return Bits(_mm256_ternarylogic_epi64(__m256i(a), __m256i(b), __m256i(c), kTable));
  }
#else
  return in_register(formula(a, b, c));
#endif
}

// table[index] for each byte. Indices are below 16.
NONET_INLINE Chunk look_up(Chunk table, Chunk index) {
  return Chunk(_mm_shuffle_epi8(__m128i(table), __m128i(index)));
}

// The top bit of each byte.
NONET_INLINE unsigned top_bits(Chunk bytes) { return _mm_movemask_epi8(__m128i(bytes)); }

// Multiplies numbers of 16 bits, none negative, and adds each two neighbouring products in 32.
NONET_INLINE Vector multiply_pairs(Vector a, Vector b) {
#if NONET_VECTOR_BYTES == 64
  return Vector(_mm512_madd_epi16(__m512i(a), __m512i(b)));
#else
  return Vector(_mm256_madd_epi16(__m256i(a), __m256i(b)));
#endif
}

// For each word, the product of the lower 32 bits.
NONET_INLINE Vector multiply_low_halves(Vector a, Vector b) {
#if NONET_VECTOR_BYTES == 64
  // g++ 12 takes the form without a mask to read an uninitialised value.
  return Vector(_mm512_maskz_mul_epu32(0xff, __m512i(a), __m512i(b)));
#else
  return Vector(_mm256_mul_epu32(__m256i(a), __m256i(b)));
#endif
}

// Sixteen numbers in a four by four square; single/board.hpp draws it.
using Square = std::int16_t __attribute__((vector_size(32)));

NONET_INLINE Square square_of(int value) { return Square{} + static_cast<std::int16_t>(value); }
NONET_INLINE Square is_zero(Square a) { return a == 0; }
NONET_INLINE Square least(Square a, Square b) { return a < b ? a : b; }
NONET_INLINE bool any(Square a) { return _mm256_testz_si256(__m256i(a), __m256i(a)) == 0; }

// The least of the numbers, none of which is negative.
NONET_INLINE int least(Square a) {
  const __m128i half =
      _mm_min_epu16(_mm256_castsi256_si128(__m256i(a)), _mm256_extracti128_si256(__m256i(a), 1));
  return _mm_extract_epi16(_mm_minpos_epu16(half), 0);
}

// Each box takes the value of the box `N` further on in its band, or in its stack.
template <int N>
NONET_INLINE Square along_band(Square a) {
  constexpr int kA = N, kB = (N + 1) % 3, kC = (N + 2) % 3;
  return __builtin_shufflevector(a, a, kA, kB, kC, kA, 4 + kA, 4 + kB, 4 + kC, 4 + kA, 8 + kA,
                                 8 + kB, 8 + kC, 8 + kA, 12 + kA, 12 + kB, 12 + kC, 12 + kA);
}
template <int N>
NONET_INLINE Square along_stack(Square a) {
  using Bands = std::uint64_t __attribute__((vector_size(32)));
  return Square(__builtin_shufflevector(Bands(a), Bands(a), N, (N + 1) % 3, (N + 2) % 3, N));
}

}  // namespace nonet::search::NONET_NAMESPACE
