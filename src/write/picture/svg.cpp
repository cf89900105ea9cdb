// A card as SVG: its digits, on the backdrop of its puzzle.
#include <fmt/format.h>

#include <algorithm>

#include "grid/bits.hpp"
#include "variant/mask.hpp"
#include "write/picture/backdrop.hpp"
#include "write/picture/card.hpp"
#include "write/picture/heat.hpp"

namespace nonet::write {
namespace {

constexpr int kRim = 2;  // Room for the outer half of the frame.
constexpr int kSide = 364;
constexpr int kGap = 32;
constexpr int kDigitHeight = 26;
constexpr Ink kFound = {"#1d5fb4"};

// In at most four characters, which is what a cell has room for.
std::string short_count(std::uint64_t count) {
  if (count < 10'000) return std::to_string(count);
  if (count < 1'000'000) return fmt::format("{}k", count / 1000);
  if (count < 10'000'000) return fmt::format("{}.{}M", count / 1'000'000, count / 100'000 % 10);
  return fmt::format("{}M", count / 1'000'000);
}

void draw_heat(std::span<const std::uint64_t> heat, Canvas& canvas) {
  const std::uint64_t most = std::ranges::max(heat);
  for (int cell = 0; cell < std::ssize(heat); ++cell) {
    if (heat[cell] == 0) continue;
    const auto [red, green, blue, dark] = shade_of(heat[cell], most);
    const std::string colour = fmt::format("#{:02x}{:02x}{:02x}", red, green, blue);
    canvas.box(canvas.middle(cell), kCell, kCell, {colour});
    canvas.text(canvas.middle(cell), short_count(heat[cell]), 13, dark ? kWhite : kBlack);
  }
}

void draw_digits(const Card& card, const Backdrop& backdrop, Ink found, Canvas& canvas) {
  const Variant& puzzle = card.puzzle;
  const std::vector<std::string> symbols = symbols_for(puzzle.size, card.symbols);
  const bool as_set = card.found.empty();
  Canvas givens = {puzzle.size};
  for (int cell = 0; cell < puzzle.size * puzzle.size; ++cell) {
    const Canvas::At at = canvas.middle(cell);
    const variant::Mask digits = as_set ? puzzle.candidates[cell] : card.found[cell];
    if (variant::count_of(digits) == 1) {
      const bool given = digits == puzzle.candidates[cell];
      (given ? givens : canvas)
          .text(at, symbols[variant::lowest(digits) - 1], kDigitHeight, given ? kBlack : found);
    } else if (!as_set || digits != variant::up_to(puzzle.size)) {
      for (const int bit : bits_of(digits)) {
        const Canvas::At spot = backdrop.spots[bit];
        canvas.text({at.x - kCell / 2.0 + spot.x, at.y - kCell / 2.0 + spot.y}, symbols[bit],
                    0.8 * backdrop.pitch, as_set ? kBlack : found);
      }
    }
  }
  // Weight as well as colour, for printers that have only black.
  canvas.svg += fmt::format("<g font-weight=\"bold\">\n{}</g>\n", givens.svg);
}

// An empty frame, for a card that has only a word.
Backdrop frame_for(std::string_view word, double side) {
  Canvas canvas;
  canvas.path(fmt::format("M0 0h{0:g}v{0:g}H0z", side), kBlack, 3);
  canvas.text({side / 2, side / 2}, word, kDigitHeight);
  return {.svg = canvas.svg};
}

// The card in a square of `kSide`, with its corner at (left, top).
std::string draw(const Card& card, std::size_t left, std::size_t top, bool in_book) {
  const bool has_grid = card.word.empty();
  const double grid = has_grid ? kCell * card.puzzle.size : kSide - 2 * kRim;
  const Backdrop backdrop =
      has_grid ? backdrop_of(card.puzzle, Medium::paper, !in_book) : frame_for(card.word, grid);
  const double whole = grid + 2 * (backdrop.margin + kRim) + backdrop.foot;

  Canvas canvas = {card.puzzle.size};
  canvas.box({grid / 2, (grid + backdrop.foot) / 2}, whole, whole, kWhite);
  if (!card.heat.empty()) draw_heat(card.heat, canvas);
  canvas.svg += backdrop.svg;
  if (has_grid) draw_digits(card, backdrop, in_book ? kBlack : kFound, canvas);
  return fmt::format(
      "<g transform=\"translate({} {}) scale({:g}) translate({:g} {:g})\" "
      "font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\">\n{}</g>\n",
      left, top, kSide / whole, (whole - grid) / 2, backdrop.margin + kRim, canvas.svg);
}

constexpr std::string_view kOpening = R"(<svg xmlns="http://www.w3.org/2000/svg")";

}  // namespace

std::string inline_svg(const Card& card) {
  const std::string label = card.word.empty() ? to_line(digits_shown(card)) : escaped(card.word);
  return fmt::format("{0} viewBox=\"0 0 {1} {1}\" role=\"img\" aria-label=\"{2}\">\n{3}</svg>\n",
                     kOpening, kSide, label, draw(card, 0, 0, /*in_book=*/true));
}

void write_svg(std::span<const Card> cards, const Sink& sink) {
  std::size_t across = 1;
  while (across * across < cards.size()) ++across;
  const std::size_t down = std::max<std::size_t>((cards.size() + across - 1) / across, 1);
  constexpr int kPitch = kSide + kGap;
  sink(fmt::format("{0} width=\"{1}\" height=\"{2}\" viewBox=\"0 0 {1} {2}\">\n", kOpening,
                   across * kPitch - kGap, down * kPitch - kGap));
  for (std::size_t i = 0; i < cards.size(); ++i) {
    sink(draw(cards[i], i % across * kPitch, i / across * kPitch, /*in_book=*/false));
  }
  sink("</svg>\n");
}

}  // namespace nonet::write
