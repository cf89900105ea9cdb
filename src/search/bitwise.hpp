// Logic with three inputs, which AVX-512 does in one instruction.
//
// g++ finds few of these in a longer expression, so the kernel spells them out. `Bits` is any type
// with bitwise operators, and `evaluate` is a primitive of the target.
#pragma once

namespace nonet::search::NONET_NAMESPACE {

template <class Bits>
NONET_INLINE Bits any_of(Bits x, Bits y, Bits z) {
  return evaluate(x, y, z, [](auto a, auto b, auto c) { return a | b | c; });
}

template <class Bits>
NONET_INLINE Bits two_of(Bits x, Bits y, Bits z) {
  return evaluate(x, y, z, [](auto a, auto b, auto c) { return (a & b) | (c & (a | b)); });
}

template <class Bits>
NONET_INLINE Bits all_of(Bits x, Bits y, Bits z) {
  return evaluate(x, y, z, [](auto a, auto b, auto c) { return a & b & c; });
}

template <class Bits>
NONET_INLINE Bits odd_of(Bits x, Bits y, Bits z) {
  return evaluate(x, y, z, [](auto a, auto b, auto c) { return a ^ b ^ c; });
}

template <class Bits>
NONET_INLINE Bits or_both(Bits x, Bits y, Bits z) {
  return evaluate(x, y, z, [](auto a, auto b, auto c) { return a | (b & c); });
}

template <class Bits>
NONET_INLINE Bits or_only_first(Bits x, Bits y, Bits z) {
  return evaluate(x, y, z, [](auto a, auto b, auto c) { return a | (b & ~c); });
}

template <class Bits>
NONET_INLINE Bits or_differing(Bits x, Bits y, Bits z) {
  return evaluate(x, y, z, [](auto a, auto b, auto c) { return a | (b ^ c); });
}

template <class Bits>
NONET_INLINE Bits unless_both(Bits x, Bits y, Bits z) {
  return evaluate(x, y, z, [](auto a, auto b, auto c) { return a & ~(b & c); });
}

template <class Bits>
NONET_INLINE Bits unless_either(Bits x, Bits y, Bits z) {
  return evaluate(x, y, z, [](auto a, auto b, auto c) { return a & ~(b | c); });
}

// `bits` without `removed`, except where `spared`.
template <class Bits>
NONET_INLINE Bits remove_unless(Bits bits, Bits spared, Bits removed) {
  return evaluate(bits, spared, removed, [](auto a, auto b, auto c) { return a & ~(~b & c); });
}

}  // namespace nonet::search::NONET_NAMESPACE
