#include "write/picture/paging.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "write/picture/backdrop.hpp"

namespace nonet::write {
namespace {

constexpr std::array kPlaces = {12, 6, 4, 2, 1};
constexpr double kSmallestSide = 20;

// It errs on the high side, since only the browser knows its font.
double height_of(const std::vector<variant::RuleWords>& rules, double width) {
  constexpr double kLetterWidth = 1.8;
  double lines = 0;
  for (const auto& [name, sentence] : rules) {
    lines += std::ceil(static_cast<double>(name.size() + sentence.size()) * kLetterWidth / width);
  }
  return lines * kRuleLineHeight;
}

double side_in(const Page& page, Extent area, int across, int down) {
  const double gap = page.places == kPlaces[0] ? 3 : 5;
  const bool shared = page.shares_rules();
  const double above = kHeadingHeight + (shared ? height_of(page.figures[0].rules, area.width) : 0);
  const double height = (area.height - above - kFooterHeight) / down - kCaptionHeight - gap;
  const double width = (area.width - 1.5 * gap * (across - 1)) / across;
  double side = std::floor(std::min(width, height));
  const auto overflows = [&](const Figure& figure) {
    return side + height_of(figure.rules, side) > height;
  };
  while (!shared && side > kSmallestSide && std::ranges::any_of(page.figures, overflows)) --side;
  return std::max(side, kSmallestSide);
}

bool has_room(const Page& page, Extent area, double least_cell) {
  const double side = page.arrangement(area).side;
  return std::ranges::all_of(page.figures, [&](const Figure& figure) {
    return side >= least_cell * cells_across(figure.card->puzzle);
  });
}

Page first_page(std::span<const Figure> figures, Extent area, int most, double least_cell) {
  for (const int places : kPlaces) {
    if (places > most) continue;
    const std::size_t full = std::min<std::size_t>(places, figures.size());
    // A page may end early before a larger grid, but not for want of room for the rules.
    const auto fits_alone = [&](const Figure& figure) {
      return has_room({{&figure, 1}, places}, area, least_cell);
    };
    const auto end = std::ranges::find_if_not(figures.first(full), fits_alone);
    const Page page = {{figures.begin(), end}, places};
    if (!page.figures.empty() && has_room(page, area, least_cell)) return page;
  }
  return {figures.first(1), 1};
}

}  // namespace

bool Page::shares_rules() const {
  return std::ranges::count(figures, figures[0].rules, &Figure::rules) == std::ssize(figures);
}

Arrangement Page::arrangement(Extent area) const {
  Arrangement best;
  for (int across = 1; across <= places; ++across) {
    if (places % across != 0) continue;
    const double side = side_in(*this, area, across, places / across);
    if (side > best.side) best = {across, places / across, side};
  }
  return best;
}

std::vector<Page> paginate(std::span<const Figure> figures, Extent area, int most,
                           double least_cell) {
  std::vector<Page> pages;
  while (!figures.empty()) {
    pages.push_back(first_page(figures, area, most, least_cell));
    figures = figures.subspan(pages.back().figures.size());
  }
  return pages;
}

}  // namespace nonet::write
