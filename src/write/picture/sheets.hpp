// Sheets to print from a browser: one self-contained web page, with the answers at the end.
#pragma once

#include <array>
#include <span>

#include "write/picture/card.hpp"
#include "write/picture/svg.hpp"

namespace nonet::formats {

inline constexpr std::array kPerPageChoices = {1, 2, 4, 6};
inline constexpr int kDefaultPerPage = 4;

void write_sheets(std::span<const Card> cards, int per_page, const Sink& sink);

}  // namespace nonet::formats
