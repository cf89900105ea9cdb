// Which figures share a page, and how large they are drawn.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "variant/rules/wording.hpp"
#include "write/picture/book.hpp"

namespace nonet::write {

// The heights of a page's parts, in millimetres, which the style sheet in book.cpp gives them.
inline constexpr double kHeadingHeight = 10;
inline constexpr double kFooterHeight = 6;
inline constexpr double kCaptionHeight = 6;
inline constexpr double kRuleLineHeight = 3.8;

struct Figure {
  const Card* card;
  std::size_t number;
  std::vector<variant::RuleWords> rules = {};  // To print with it. The basic one has no name.
  bool is_credited = false;                    // A line beneath it names its setter.
};

struct Arrangement {
  int across = 1;
  int down = 1;
  double side = 0;    // Of each grid.
  double column = 0;  // The width of each figure, whose rules may be wider than its grid.
  bool has_rules_beside = false;
};

struct Page {
  std::span<const Figure> figures;
  int places;  // There is room for so many.

  // If so they are printed once, and else under each figure.
  [[nodiscard]] bool shares_rules() const;
  // The one that makes the grids largest, inside the margins of a page.
  [[nodiscard]] Arrangement arrangement(Extent area) const;
};

// As many figures to a page as leave each cell `least_cell` wide, up to `most`. Cages need more.
std::vector<Page> paginate(std::span<const Figure> figures, Extent area, int most,
                           double least_cell);

}  // namespace nonet::write
