// The parts of ISS's text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "variant/geometry.hpp"
#include "variant/mask.hpp"

namespace nonet::write::iss {

// Each starts with its dot.
using Items = std::vector<std::string>;

// "~R1C1~R1C2".
std::string cells_text(const variant::Cells& cells, int size);
// "~R1C1_2_3".
std::string given_text(int cell, variant::Mask digits, int size);
// "~_name". With `cells_text` after it, it is one list of cells of a Pair or an NFA.
std::string name_text(std::string_view name);

// These come before the lists of cells.
std::string table_head(std::string_view type, const std::vector<int>& table);
std::string automaton_head(const Automaton& machine);
std::string regex_head(std::string_view pattern);

// One of the general rules, from `one_of` to `contain_exactly`.
std::string general_item(const Rule& rule, int size);

// These state named rules in general types. The first is for any that the search sees as only
// candidates, tables of pairs, and sums.
Items items_of_model(const Rule& rule, const Variant& puzzle);
Items items_of_squares(const std::vector<int>& groups, int size);
Items items_of_box_indexer(const variant::Cells& cells, const Variant& puzzle);
std::string sequence_pattern(const variant::Cells& line, int size);

// A rule that is not of parts, among the other rules of its puzzle.
Items items_of(const Rule& rule, const Variant& puzzle);

}  // namespace nonet::write::iss
