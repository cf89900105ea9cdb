// Every kind of rule: its name, its shape, and the function that states it in a model.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "variant/engine/model.hpp"

namespace nonet::variant {

using Impose = void(const Rule&, Model&);
Impose impose_diagonal, impose_antiknight, impose_antiking, impose_disjoint_groups,
    impose_nonconsecutive, impose_negative_ratio, impose_negative_xv, impose_cage, impose_parity,
    impose_fortress, impose_difference, impose_ratio, impose_xv, impose_quadruple, impose_clone,
    impose_arrow, impose_indexer, impose_thermometer, impose_palindrome, impose_between_line,
    impose_renban, impose_whispers, impose_region_sum_line, impose_entropic_line,
    impose_modular_line, impose_nabner, impose_zipper_line, impose_double_arrow,
    impose_little_killer, impose_sandwich, impose_x_sum, impose_skyscraper, impose_lockout,
    impose_sequence, impose_sum_line, impose_group_line, impose_value_indexer, impose_lunchbox,
    impose_rellik_cage, impose_equality_cage, impose_equal_lists, impose_same_values,
    impose_counting_circles, impose_count_distinct, impose_look_and_say, impose_hidden_skyscraper,
    impose_numbered_room, impose_rank, impose_distinct_ranks, impose_antitaxicab,
    impose_dutch_flatmates, impose_group_squares, impose_connected, impose_one_of, impose_pairs,
    impose_all_pairs, impose_automaton, impose_regex, impose_sum, impose_contents, impose_all_of,
    impose_any_of;

// What a rule is made of. Checking, reading and writing one go by this alone.
enum class Shape : std::uint8_t {
  flag,      // Nothing.
  negative,  // Nothing; it says that all marks of some kind are given.
  cell,
  pair,
  group,
  quadruple,
  clone,
  arrow,
  line,
  compound,  // Other rules.
  diagonal,  // A clue outside the grid that looks along a diagonal.
  outside,   // One that looks along a row or a column.
};

enum class Valued : std::uint8_t { never, maybe, always };

// What `Rule::more` holds.
enum class More : std::uint8_t {
  nothing,
  cells,
  digits,
  counted_digits,
  groups,
  table,
  weights,
  lengths,
  breaks,
};

struct RuleType {
  std::string_view name;  // As f-puzzles has it, if it does.
  Shape shape;
  Impose* impose;
  Valued value = Valued::never;
  More more = More::nothing;
};

// In the order of `Rule::Kind`.
inline constexpr auto kRuleTypes = std::to_array<RuleType>({
    {"diagonal+", Shape::flag, impose_diagonal},
    {"diagonal-", Shape::flag, impose_diagonal},
    {"antiknight", Shape::flag, impose_antiknight},
    {"antiking", Shape::flag, impose_antiking},
    {"disjointgroups", Shape::flag, impose_disjoint_groups},
    {"nonconsecutive", Shape::flag, impose_nonconsecutive},
    {"ratio", Shape::negative, impose_negative_ratio},
    {"xv", Shape::negative, impose_negative_xv},
    {"killercage", Shape::group, impose_cage, Valued::maybe},
    {"extraregion", Shape::group, impose_cage},
    {"odd", Shape::cell, impose_parity},
    {"even", Shape::cell, impose_parity},
    {"minimum", Shape::cell, impose_fortress},
    {"maximum", Shape::cell, impose_fortress},
    {"difference", Shape::pair, impose_difference, Valued::maybe},
    {"ratio", Shape::pair, impose_ratio, Valued::maybe},
    {"xv", Shape::pair, impose_xv, Valued::always},
    {"quadruple", Shape::quadruple, impose_quadruple, Valued::never, More::digits},
    {"clone", Shape::clone, impose_clone, Valued::never, More::cells},
    {"arrow", Shape::arrow, impose_arrow, Valued::never, More::cells},
    {"columnindexer", Shape::group, impose_indexer},
    {"rowindexer", Shape::group, impose_indexer},
    {"boxindexer", Shape::group, impose_indexer},
    {"thermometer", Shape::line, impose_thermometer},
    {"palindrome", Shape::line, impose_palindrome},
    {"betweenline", Shape::line, impose_between_line},
    {"renban", Shape::line, impose_renban},
    {"whispers", Shape::line, impose_whispers, Valued::maybe},
    {"regionsumline", Shape::line, impose_region_sum_line},
    {"slowthermometer", Shape::line, impose_thermometer},
    {"entropicline", Shape::line, impose_entropic_line},
    {"modularline", Shape::line, impose_modular_line},
    {"nabner", Shape::line, impose_nabner},
    {"zipperline", Shape::line, impose_zipper_line},
    {"doublearrow", Shape::line, impose_double_arrow},
    {"littlekillersum", Shape::diagonal, impose_little_killer, Valued::always},
    {"sandwichsum", Shape::outside, impose_sandwich, Valued::always},
    {"xsum", Shape::outside, impose_x_sum, Valued::always},
    {"skyscraper", Shape::outside, impose_skyscraper, Valued::always},
    {"lockout", Shape::line, impose_lockout, Valued::maybe},
    {"sequence", Shape::line, impose_sequence},
    {"sumline", Shape::line, impose_sum_line, Valued::always},
    {"sumloop", Shape::line, impose_sum_line, Valued::always},
    {"groupline", Shape::line, impose_group_line, Valued::never, More::groups},
    {"valueindexing", Shape::line, impose_value_indexer},
    {"lunchbox", Shape::group, impose_lunchbox, Valued::always},
    {"rellikcage", Shape::group, impose_rellik_cage, Valued::always},
    {"equalitycage", Shape::group, impose_equality_cage},
    {"equalsum", Shape::group, impose_equal_lists, Valued::never, More::lengths},
    {"samevalues", Shape::group, impose_same_values, Valued::always},
    {"countingcircles", Shape::group, impose_counting_circles},
    {"countdistinct", Shape::group, impose_count_distinct},
    {"lookandsay", Shape::group, impose_look_and_say, Valued::never, More::counted_digits},
    {"hiddenskyscraper", Shape::outside, impose_hidden_skyscraper, Valued::always},
    {"numberedroom", Shape::outside, impose_numbered_room, Valued::always},
    {"fullrank", Shape::outside, impose_rank, Valued::always},
    {"tiedrank", Shape::outside, impose_rank, Valued::always},
    {"distinctranks", Shape::flag, impose_distinct_ranks},
    {"antitaxicab", Shape::flag, impose_antitaxicab},
    {"dutchflatmates", Shape::flag, impose_dutch_flatmates},
    {"groupsquares", Shape::flag, impose_group_squares, Valued::never, More::groups},
    {"connectedvalues", Shape::flag, impose_connected, Valued::maybe, More::digits},
    {"oneof", Shape::cell, impose_one_of, Valued::never, More::digits},
    {"pair", Shape::line, impose_pairs, Valued::never, More::table},
    {"pairx", Shape::line, impose_all_pairs, Valued::never, More::table},
    {"nfa", Shape::line, impose_automaton, Valued::never, More::breaks},
    {"regex", Shape::line, impose_regex},
    {"sum", Shape::group, impose_sum, Valued::always, More::weights},
    {"containatleast", Shape::group, impose_contents, Valued::never, More::digits},
    {"containexact", Shape::group, impose_contents, Valued::never, More::digits},
    {"and", Shape::compound, impose_all_of},
    {"or", Shape::compound, impose_any_of},
});

constexpr const RuleType& type_of(Rule::Kind kind) {
  return kRuleTypes[static_cast<std::size_t>(kind)];
}
static_assert(type_of(Rule::Kind::any_of).name == "or");

constexpr bool has_fpuzzles_key(Rule::Kind kind) { return kind <= Rule::Kind::lockout; }

constexpr bool is_for_whole_grid(Rule::Kind kind) {
  return type_of(kind).shape == Shape::flag || type_of(kind).shape == Shape::negative;
}

// "killercage", or "negative xv".
std::string name_of(Rule::Kind kind);

// "the killercage at r1c2".
std::string describe(const Rule& rule, int size);

// "Jigsaw, Anti-knight, Killer": the names of a puzzle's rules, as wording.hpp has them.
std::string rule_names(const Variant& puzzle);
// The same, one by one.
std::vector<std::string> rule_list(const Variant& puzzle);
// "antiknight, jigsaw, killercage".
std::string rule_keys(const Variant& puzzle);

// The puzzle must be valid. It may have only some of the clues of `whole`, and each then means what
// it does there: a negative rule passes over all the dots of `whole`.
Model model_of(const Variant& puzzle, const Variant& whole);
inline Model model_of(const Variant& puzzle) { return model_of(puzzle, puzzle); }

// What users may add to any puzzle by name.
inline constexpr auto kWholeGridRules = std::to_array<std::string_view>(
    {"diagonal", "windoku", "antiknight", "antiking", "nonconsecutive", "disjoint"});

// Adds one of those, unless the puzzle has it. Returns what is wrong, if it cannot.
std::optional<std::string> add_named_rule(Variant& puzzle, std::string_view name);

// For lines: whether it ends where it began.
inline bool is_loop(const Cells& line) { return line.size() > 2 && line.front() == line.back(); }

// For lines: cells that are one or two steps apart are in different ones of three classes.
void impose_three_classes(const Cells& line, const std::function<int(int)>& class_of, Model& model);

// The lists that make up the cells of `equal_sums` or `same_values`.
std::vector<Cells> lists_of(const Rule& rule);

// The pieces into which the borders of regions cut a line. Its ends do not join.
std::vector<Cells> segments_of(std::span<const int> line, const Variant& puzzle);

// The set of some digits.
Mask set_of(const std::vector<int>& digits);

// For lines: all the segments add up to the same.
void impose_equal_sums(const std::vector<Cells>& segments, Model& model);

}  // namespace nonet::variant
