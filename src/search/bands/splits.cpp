#include "search/bands/splits.hpp"

#include <bit>
#include <vector>

#include "grid/bits.hpp"

namespace nonet::search::bands {

const Splits& Splits::all() {
  static const Splits splits;
  return splits;
}

Splits::Splits() {
  std::vector<unsigned> triples;
  for (unsigned digits = 0; digits < ranks_.size(); ++digits) {
    if (std::popcount(digits) != 3) continue;
    ranks_[digits] = triples.size();
    triples.push_back(digits);
  }
  Split next = 0;
  for (const unsigned first : triples) {
    for (const unsigned second : triples) {
      if ((first & second) != 0) continue;
      lines_[next] = {first, second, 0777 ^ first ^ second};
      numbers_[rank(first)][rank(second)] = next++;
    }
  }
  for (int split = 0; split < kSplits; ++split) completions_[split] = complete(lines_[split]);
}

// In the next box, equally many digits of each line move one line on, and the rest move one back.
// The third box has them the other way round.
Splits::Completions Splits::complete(const Lines& lines) const {
  Completions found{};
  int count = 0;
  const auto add_with_opposite = [&](const Lines& on) {
    const Lines back = {lines[0] ^ on[0], lines[1] ^ on[1], lines[2] ^ on[2]};
    const Split one = with_lines(on[2] | back[1], on[0] | back[2]);
    const Split other = with_lines(back[2] | on[1], back[0] | on[2]);
    found[count++] = {one, other};
    found[count++] = {other, one};
  };
  add_with_opposite({});
  for (const int a : bits_of(lines[0])) {
    for (const int b : bits_of(lines[1])) {
      for (const int c : bits_of(lines[2])) add_with_opposite({1U << a, 1U << b, 1U << c});
    }
  }
  return found;
}

}  // namespace nonet::search::bands
