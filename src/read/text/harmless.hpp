// The rule for text that is no puzzle: it must be plainly harmless, as a title, a name, a number, a
// hash or a sentence is. Nothing here knows any format, so one that nobody has thought of is caught
// too.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "read/text/options.hpp"

namespace nonet::read {

struct Doubt {
  enum class Level : std::uint8_t {
    none,
    mention,    // A word may speak of a rule. That matters only if there is not one solution.
    statement,  // It names a rule, and says little else.
    code,       // Some of it is data.
  };

  Level level = Level::none;
  std::string_view culprit = {};  // The word, or the code.
  bool is_key = false;            // The rule's word is the name of a value, or that of a kind's.

  explicit operator bool() const { return level != Level::none; }
};

// Beside a puzzle, an id may be longer than any word of a title.
enum class Place : std::uint8_t { own_line, beside_puzzle };

Doubt doubt_about(std::string_view text, Place place);

// Makes a record fail for text that belongs to it, or notes that the text was passed over.
void apply(const Doubt& doubt, const Options& options, Record& record);

// The same for what stands around the one run of a value, such as the page of its link.
void check_around_run(std::string_view value, const Options& options, Record& record);

// Any other parameter of the link that holds a run may be a rule.
void check_link_around(std::string_view run, std::string_view line, const Options& options,
                       Record& record);

// The value of a column or a member that has a name but no role may be anything
// but a second puzzle or a map of regions.
void check_named_value(std::string_view name, std::string_view value, const Options& options,
                       Record& record);

// How many numbers and lone letters a line has, unless it has as many words.
std::size_t data_in(std::string_view line);

// Whether each of a grid's labels comes as often as the grid is wide, mostly beside its like.
bool is_map_of_regions(std::span<const std::uint8_t> labels);
inline constexpr std::string_view kHasMap =
    "a map of regions comes with the puzzle; write it after the cells on their line, and give "
    "--size";

}  // namespace nonet::read
