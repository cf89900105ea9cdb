#include "write/picture/paging.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "write/picture/backdrop.hpp"

namespace nonet::write {
namespace {

constexpr std::array kPlaces = {12, 6, 4, 2, 1};
constexpr double kSmallestSide = 20;
constexpr double kCellForTotals = 7;  // A cage's total is then 6 pt high.
constexpr double kAmpleCell = 12;

// It errs on the high side, since only the browser knows its font.
double height_of(const std::vector<variant::RuleWords>& rules, double width) {
  constexpr double kLetterWidth = 1.8;
  double lines = 0;
  for (const auto& [name, sentence] : rules) {
    lines += std::ceil(static_cast<double>(name.size() + sentence.size()) * kLetterWidth / width);
  }
  return lines * kRuleLineHeight;
}

// The side of the largest grid that leaves room for each figure's words on its right.
double side_beside_rules(const Page& page, Extent room) {
  constexpr double kNarrowestRules = 50;
  constexpr double kGap = 4;
  double side = std::floor(std::min(room.height, room.width - kGap - kNarrowestRules));
  const auto overflows = [&](const Figure& figure) {
    return height_of(figure.rules, room.width - kGap - side) + kRuleLineHeight > room.height;
  };
  while (side > 0 && std::ranges::any_of(page.figures, overflows)) --side;
  return side;
}

Arrangement arranged(const Page& page, Extent area, int across, int down) {
  const double gap = page.places == kPlaces[0] ? 3 : 5;
  const bool shared = page.shares_rules();
  const double above = kHeadingHeight + (shared ? height_of(page.figures[0].rules, area.width) : 0);
  const double height = (area.height - above - kFooterHeight) / down - kCaptionHeight - gap;
  const double width = std::floor((area.width - 1.5 * gap * (across - 1)) / across);
  const auto room_above = [&](double column) {
    double beneath = 0;
    for (const Figure& figure : page.figures) {
      beneath = std::max(beneath, (shared ? 0 : height_of(figure.rules, column)) +
                                      (figure.is_credited ? kRuleLineHeight : 0));
    }
    return std::floor(height - beneath);
  };
  const double side = std::max(std::min(width, room_above(width)), kSmallestSide);
  if (const double beside = shared ? 0 : side_beside_rules(page, {width, height}); beside > side) {
    return {across, down, beside, width, true};
  }
  double column = side;
  while (column < width && room_above(column) < side) ++column;
  return {across, down, side, column};
}

bool has_room(const Page& page, Extent area, double least_cell) {
  const double side = page.arrangement(area).side;
  return std::ranges::all_of(page.figures, [&](const Figure& figure) {
    const Variant& puzzle = figure.card->puzzle;
    const bool totals_are_read =
        !figure.rules.empty() &&
        std::ranges::count(puzzle.rules, Rule::Kind::killer_cage, &Rule::kind) > 0;
    return side >=
           std::max(least_cell, totals_are_read ? kCellForTotals : 0) * cells_across(puzzle);
  });
}

// Variants, which have small print, grow into the places that a page has to spare.
Page filled_out(Page page, Extent area) {
  const auto is_classic = [](const Figure& figure) { return figure.rules.empty(); };
  if (std::ranges::all_of(page.figures, is_classic)) return page;
  for (const int places : kPlaces) {
    if (places < std::ssize(page.figures) || has_room(page, area, kAmpleCell)) break;
    page.places = std::min(page.places, places);
  }
  return page;
}

Page first_page(std::span<const Figure> figures, Extent area, int most, double least_cell) {
  Page fullest = {{}, 1};
  for (const int places : kPlaces) {
    if (places > most || places <= std::ssize(fullest.figures)) continue;
    const std::size_t full = std::min<std::size_t>(places, figures.size());
    // A page may end early before a larger grid, but not for want of room for the rules.
    const auto fits_alone = [&](const Figure& figure) {
      return has_room({{&figure, 1}, places}, area, least_cell);
    };
    const auto end = std::ranges::find_if_not(figures.first(full), fits_alone);
    const Page page = {{figures.begin(), end}, places};
    if (page.figures.size() > fullest.figures.size() && has_room(page, area, least_cell))
      fullest = page;
  }
  return fullest.figures.empty() ? Page{figures.first(1), 1} : filled_out(fullest, area);
}

}  // namespace

bool Page::shares_rules() const {
  return std::ranges::count(figures, figures[0].rules, &Figure::rules) == std::ssize(figures);
}

Arrangement Page::arrangement(Extent area) const {
  Arrangement best;
  for (int across = 1; across <= places; ++across) {
    if (places % across != 0) continue;
    const Arrangement own = arranged(*this, area, across, places / across);
    if (own.side > best.side) best = own;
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
