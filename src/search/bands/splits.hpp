// A split deals the nine digits to three lines of a box, three to each. A filled box is a split
// into columns together with a split into rows.
#pragma once

#include <array>
#include <cstdint>

namespace nonet::search::bands {

inline constexpr int kSplits = 1680;
inline constexpr int kTriples = 84;
inline constexpr int kCompletions = 56;

// The number of a split.
using Split = std::uint16_t;

class Splits {
 public:
  // The digits of each line. Bit 0 stands for the digit 1.
  using Lines = std::array<unsigned, 3>;
  // What the other two boxes of a band, or of a stack, may have.
  using Completions = std::array<std::array<Split, 2>, kCompletions>;

  static const Splits& all();

  [[nodiscard]] const Lines& lines(int split) const { return lines_[split]; }
  [[nodiscard]] const Completions& completions(int split) const { return completions_[split]; }
  // Of a set of three digits, among all such.
  [[nodiscard]] int rank(unsigned triple) const { return ranks_[triple]; }
  [[nodiscard]] Split with_lines(unsigned first, unsigned second) const {
    return numbers_[rank(first)][rank(second)];
  }

 private:
  Splits();
  [[nodiscard]] Completions complete(const Lines& lines) const;

  std::array<std::uint8_t, 512> ranks_{};
  std::array<std::array<Split, kTriples>, kTriples> numbers_{};
  std::array<Lines, kSplits> lines_{};
  std::array<Completions, kSplits> completions_{};
};

}  // namespace nonet::search::bands
