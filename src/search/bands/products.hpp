// The two inner loops of the sum over deals, for each vector target.
#pragma once

namespace nonet::search::NONET_NAMESPACE {

inline constexpr int kVectorsInStrip = sizeof(bands::Strip) / sizeof(Vector);

NONET_INLINE Vector load_part(const bands::Strip* strips, std::size_t offset, int part) {
  Vector vector;
  std::memcpy(&vector, reinterpret_cast<const char*>(strips) + offset + part * sizeof vector,
              sizeof vector);
  return vector;
}

// No sum overflows its lane, so lanes of any width can be added as words.
inline void add_rows(const bands::Strip* table, std::span<const std::uint16_t> rows,
                     std::span<bands::Strip> sum) {
  for (std::size_t strip = 0; strip < sum.size(); ++strip) {
    Vector parts[kVectorsInStrip] = {};
    for (const std::size_t row : rows) {
      NONET_UNROLL
      for (int i = 0; i < kVectorsInStrip; ++i)
        parts[i] += load_part(table + strip, row * sum.size_bytes(), i);
    }
    std::memcpy(&sum[strip], parts, sizeof parts);
  }
}

// Over all deals and lanes, the sum of the products of the three bands' ways.
inline std::uint64_t sum_products(const bands::BandStrips& strips, const bands::Runs& deals) {
  const auto [top, middle, bottom] = strips;
  const bands::Runs::Rest* rest = deals.rests.data();
  Vector total{};
  for (const bands::Runs::Run run : deals.runs) {
    Vector sums[kVectorsInStrip] = {};
    for (const auto* const end = rest + run.length; rest != end; ++rest) {
      NONET_UNROLL
      for (int i = 0; i < kVectorsInStrip; ++i) {
        sums[i] +=
            multiply_pairs(load_part(middle, rest->middle, i), load_part(bottom, rest->bottom, i));
      }
    }
    NONET_UNROLL
    for (int i = 0; i < kVectorsInStrip; ++i) {
      const Vector ways = load_part(top, run.top, i);
      total += multiply_low_halves(ways, sums[i]) + multiply_low_halves(ways >> 32, sums[i] >> 32);
    }
  }
  std::uint64_t sum = 0;
  for (std::size_t word = 0; word < sizeof total / sizeof sum; ++word) sum += total[word];
  return sum;
}

}  // namespace nonet::search::NONET_NAMESPACE
