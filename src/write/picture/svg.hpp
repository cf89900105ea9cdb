// Grids as SVG. Only plain attributes are used, so that any viewer or editor shows the same.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "write/picture/card.hpp"

namespace nonet::formats {

// Takes a document, piece by piece.
using Sink = std::function<void(std::string_view)>;

// An <svg> element for a web page, as large as its place there.
std::string inline_svg(const Card& card);

// One picture with all the cards, in rows.
void write_svg(std::span<const Card> cards, const Sink& sink);

}  // namespace nonet::formats
