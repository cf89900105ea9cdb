// A puzzle of any size with its rules, as SVG.
#pragma once

#include <string>

#include "write/picture/card.hpp"
#include "read/json/fpuzzles.hpp"

namespace nonet::formats {

Card card_of(const Posed& posed, Findings findings);

// For sheets: works out the label and the answer.
void annotate(Card& card, const Posed& posed, const Budget& budget);

// A whole picture, as large as its place on a page.
std::string variant_svg(const Posed& posed, Findings findings = {});

// "killercage, antiknight": each kind of rule that a puzzle has, and "jigsaw" for its regions.
std::string rule_names(const Variant& puzzle);

}  // namespace nonet::formats
