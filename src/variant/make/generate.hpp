// The steps in making a puzzle of any size and rules.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "grid/random.hpp"
#include "variant/engine/search.hpp"
#include "variant/geometry.hpp"
#include "variant/mask.hpp"

namespace nonet::variant {

// Each is empty if there is none, and nothing if `spend` ended the search. The second draws new
// regions too.
std::optional<Digits> random_grid(const Variant& puzzle, Random& random, const Spend& spend);
std::optional<Digits> random_jigsaw(Variant& puzzle, Random& random, const Spend& spend);

// For a model whose cells only have to differ. Nothing if no regular pattern obeys it.
std::optional<Digits> scrambled_pattern(const Model& model, Random& random);

// Trades cells between regions, which stay in one piece. With a `solution` it stays one.
void shuffle_regions(Variant& puzzle, const Digits* solution, Random& random);

// Where the symmetry takes a cell; and the groups of cells that it ties together.
int image_of(int cell, Symmetry symmetry, int size);
std::vector<Cells> orbits_of(Symmetry symmetry, int size);

// Whether a looser puzzle can be shown to have one solution, and is not too hard. If all that it
// has lost is one given, `lost` is that cell.
using IsFit = std::function<bool(const Variant& puzzle, std::optional<int> lost)>;

// What one candidate is cut from.
struct Cutting {
  const Digits& solution;
  Symmetry symmetry;
  Random& random;
  IsFit is_fit;
};

// Gives as few cells as is fit, but no fewer than `least`.
void add_givens(Variant& puzzle, int least, const Cutting& cutting);

// Covers the grid in cages, as large as is fit, and returns how many have only one cell. With
// `gentle` they are small, and favour sums that few digits make.
int add_cages(Variant& puzzle, bool gentle, const Cutting& cutting);

// So many cages of one cell do not spoil a killer.
constexpr int few_lone_cells(int size) { return size * size / 32; }

// Makes each of some moves in turn, unless the draft is then unfit. `move(draft, i)` says whether
// it changed anything. While moves go well, many are tested at once.
template <class Draft>
void loosen(Draft& draft, std::size_t moves, const auto& move, const auto& is_fit) {
  std::size_t stride = std::max<std::size_t>(moves / 8, 1);
  std::size_t streak = 0;
  for (std::size_t next = 0; next < moves;) {
    Draft trial = draft;
    std::size_t end = next;
    std::size_t made = 0;
    while (end < moves && made < stride) made += move(trial, end++) ? 1 : 0;
    if (made == 0) return;
    if (is_fit(trial)) {
      draft = std::move(trial);
      next = end;
      streak += made;
      stride = std::max(stride, streak / 4);
    } else {
      if (made == 1) next = end;
      streak = 0;
      stride = std::max<std::size_t>(made / 2, 1);
    }
  }
}

}  // namespace nonet::variant
