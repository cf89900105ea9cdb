// Everything that the kernel uses from outside itself.
//
// A target's file includes this before it turns its instructions on. Otherwise its copy of a shared
// inline function could be the one that the linker keeps, and would crash an older CPU. For the
// same reason the kernel's headers include only one another, and live in the target's namespace.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <memory>
#include <new>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "grid/bits.hpp"
#include "grid/houses.hpp"
#include "search/engine.hpp"
#include "search/single/last_resort.hpp"
#include "search/single/weights.hpp"

static_assert(std::endian::native == std::endian::little, "the bit layouts are little-endian");

#define NONET_PRAGMA(text) _Pragma(#text)

// Functions between these two may use the instructions named.
#ifdef __clang__
#define NONET_BEGIN_TARGET(features) \
  NONET_PRAGMA(clang attribute push(__attribute__((target(features))), apply_to = function))
#define NONET_END_TARGET NONET_PRAGMA(clang attribute pop)
#else
#define NONET_BEGIN_TARGET(features) \
  NONET_PRAGMA(GCC push_options) NONET_PRAGMA(GCC target(features))
#define NONET_END_TARGET NONET_PRAGMA(GCC pop_options)
#endif

// The kernel's small arrays stay in registers only if the loops over them are written out.
#define NONET_UNROLL NONET_PRAGMA(GCC unroll 16)
#define NONET_NO_UNROLL NONET_PRAGMA(GCC unroll 1)
#define NONET_INLINE [[gnu::always_inline]] inline
#define NONET_INLINE_LAMBDA __attribute__((always_inline))

namespace nonet::search {

// Sixteen bytes: the narrowest vector, and the piece in which a node is stored.
using Chunk = std::uint8_t __attribute__((vector_size(16)));

}  // namespace nonet::search
