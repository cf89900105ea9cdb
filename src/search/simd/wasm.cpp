// The kernel for WebAssembly's SIMD. A module cannot ask at run time whether that is there, so this
// takes the place of baseline.cpp.
#ifdef __wasm_simd128__

#include <wasm_simd128.h>

#include "search/simd/prelude.hpp"

#define NONET_NAMESPACE wasm
#include "search/simd/narrow.hpp"

namespace nonet::search::wasm {

NONET_INLINE Chunk look_up(Chunk table, Chunk index) {
  return Chunk(wasm_i8x16_swizzle(v128_t(table), v128_t(index)));
}

NONET_INLINE unsigned top_bits(Chunk bytes) { return wasm_i8x16_bitmask(v128_t(bytes)); }

NONET_INLINE Vector multiply_pairs(Vector a, Vector b) {
  return Vector(wasm_i32x4_dot_i16x8(v128_t(a), v128_t(b)));
}

NONET_INLINE Vector multiply_low_halves(Vector a, Vector b) {
  return (a & UINT32_MAX) * (b & UINT32_MAX);
}

NONET_INLINE bool any(Square a) { return wasm_v128_any_true(v128_t(a.upper | a.lower)); }

NONET_INLINE int least(Square a) {
  v128_t rest = wasm_i16x8_min(v128_t(a.upper), v128_t(a.lower));
  rest = wasm_i16x8_min(rest, wasm_i64x2_shuffle(rest, rest, 1, 0));
  rest = wasm_i16x8_min(rest, wasm_u64x2_shr(rest, 32));
  return wasm_i16x8_extract_lane(wasm_i16x8_min(rest, wasm_u32x4_shr(rest, 16)), 0);
}

}  // namespace nonet::search::wasm

#include "search/kernel.hpp"

namespace nonet::search {
constinit const Engine kBaselineEngine = wasm::engine_named("simd128");
}

#endif
