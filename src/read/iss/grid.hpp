// The items of ISS's text that speak of the whole grid.
#pragma once

#include "read/iss/item.hpp"

namespace nonet::read::iss {

// The size that the items state. One that cannot be had fails its item.
std::optional<int> read_size(std::vector<Item>& items);

// Gives the puzzle its boxes or its jigsaw. Returns the pieces of one that lies over the boxes.
Rules read_regions(std::vector<Item>& items, Variant& puzzle);

// Adds the rules of an item. Returns false if it is not for the whole grid.
bool read_grid_rule(Item& item, const Variant& puzzle, Rules& rules);

// Applies the items that change what other rules mean, once all are read.
void revise_rules(std::vector<Item>& items, Variant& puzzle);

}  // namespace nonet::read::iss
