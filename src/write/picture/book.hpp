// Cards on pages, to print from a browser: a few sheets, or a whole book.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "write/picture/card.hpp"

namespace nonet::write {

// All lengths are in millimetres.
struct Extent {
  double width;
  double height;
};

struct Paper {
  std::string_view name;
  Extent sheet;
};

inline constexpr auto kPapers = std::to_array<Paper>(
    {{"a4", {210, 297}}, {"letter", {215.9, 279.4}}, {"a5", {148, 210}}, {"6x9", {152.4, 228.6}}});
inline constexpr std::array kPerPageChoices = {1, 2, 4, 6};

struct BookWishes {
  std::optional<int> per_page = {};  // By default 4, or as many as leave room for a pen.
  std::string title = {};
  std::optional<Paper> paper = {};  // Without one, pages fit both A4 and Letter, either way up.
};

// One self-contained web page, with the answers at the end.
void write_book(std::span<const Card> cards, const BookWishes& wishes, const Sink& sink);

}  // namespace nonet::write
