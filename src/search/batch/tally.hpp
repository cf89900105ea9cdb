// Counting in every lane at once.
#pragma once

#include "search/batch/planes.hpp"

namespace nonet::search::NONET_NAMESPACE {

// Of nine sets of lanes, those in at least one, two, three and four.
struct Tally {
  Vector one;
  Vector two;
  Vector three;
  Vector four;
};

NONET_INLINE Tally tally(const Vector (&x)[9]) {
  Lines<Vector> one;  // Within each third.
  Lines<Vector> two;
  Lines<Vector> three;
  NONET_UNROLL
  for (int i = 0; i < 3; ++i) {
    one.line[i] = any_of(x[3 * i], x[3 * i + 1], x[3 * i + 2]);
    two.line[i] = two_of(x[3 * i], x[3 * i + 1], x[3 * i + 2]);
    three.line[i] = all_of(x[3 * i], x[3 * i + 1], x[3 * i + 2]);
  }
  const Vector one_in_each = all_of(one.line[0], one.line[1], one.line[2]);
  const Vector one_in_several = one.several();
  const Vector any_two = two.any();
  const Vector any_three = three.any();
  return {one.any(), any_two | one_in_several,
          or_both(any_three | one_in_each, any_two, one_in_several),
          or_both(or_both(two.several(), any_three, one_in_several), any_two, one_in_each)};
}

// A number in every lane, as one plane for each of its bits.
template <int N>
struct Numbers {
  Vector bit[N];
};

template <int N, int A, int B>
NONET_INLINE Numbers<N> add(const Numbers<A>& a, const Numbers<B>& b) {
  Numbers<N> sum;
  Vector carry{};
  NONET_UNROLL
  for (int i = 0; i < N; ++i) {
    const Vector x = i < A ? a.bit[i] : Vector{};
    const Vector y = i < B ? b.bit[i] : Vector{};
    const bool three_terms = i > 0 && i < A && i < B;
    sum.bit[i] = three_terms ? odd_of(x, y, carry) : x ^ y ^ carry;
    carry = three_terms ? two_of(x, y, carry) : (x & y) | (carry & (x | y));
  }
  return sum;
}

NONET_INLINE Numbers<2> count_of(Vector a, Vector b, Vector c) {
  return {odd_of(a, b, c), two_of(a, b, c)};
}

}  // namespace nonet::search::NONET_NAMESPACE
