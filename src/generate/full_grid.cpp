// First it is settled which three digits each column has in each band, and then, band by band, in
// which rows they stand. Each choice is weighed by the grids that it leads to.
#include "generate/full_grid.hpp"

#include <bit>

#include <nonet/generate.hpp>

#include "generate/band_classes.hpp"
#include "generate/band_rows.hpp"
#include "grid/houses.hpp"
#include "grid/transform.hpp"

namespace nonet {
namespace {

const BandClass& draw_class(Random& random) {
  constexpr std::uint64_t kTotal = [] {
    std::uint64_t total = 0;
    for (const BandClass& kind : kBandClasses) total += kind.weight();
    return total;
  }();
  // A number beyond the total is drawn again.
  while (true) {
    std::uint64_t rest = random.next() >> std::countl_zero(kTotal);
    for (const BandClass& kind : kBandClasses) {
      if (rest < kind.weight()) return kind;
      rest -= kind.weight();
    }
  }
}

std::array<BandColumns, 3> deal_columns(Random& random) {
  constexpr int kWays = kBoxesBelow.size();
  const BandClass& kind = draw_class(random);
  std::array<BandColumns, 3> bands = {kind.columns()};
  do {
    for (int stack = 0, ways = random.below(kWays * kWays * kWays); stack < 3; ++stack) {
      bands[1][stack] = box_below(bands[0][stack], ways % kWays);
      bands[2][stack] = box_below(bands[0][stack], (ways % kWays) ^ 1);
      ways /= kWays;
    }
  } while (random.below(kind.most_below) >=
           ways_to_fill_rows(bands[1]) * ways_to_fill_rows(bands[2]));
  return bands;
}

}  // namespace

// The transform makes up for the class's one example, and for the top digits that were kept.
Grid random_full_grid(Random& random) {
  std::array<BandColumns, 3> bands = deal_columns(random);
  Grid grid;
  for (int band = 0; band < 3; ++band) {
    fill_rows(bands[band], random);
    for (int stack = 0; stack < 3; ++stack) {
      for (int place = 0; place < 9; ++place)
        grid[cell_at(3 * band + place % 3, 3 * stack + place / 3)] = bands[band][stack][place] + 1;
    }
  }
  return Transform(random)(grid);
}

Grid generate_solved(std::uint64_t seed, std::uint64_t index) {
  Random random(seed, index);
  return random_full_grid(random);
}

}  // namespace nonet
