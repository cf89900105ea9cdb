// Pictures of puzzles of every size and with any rules: as SVG, alone or for a book.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <nonet/variant.hpp>

namespace nonet::write {

// What is printed for one answer.
struct Card {
  Variant puzzle = Variant(0);
  std::vector<std::string> symbols = {};  // How each digit is written. Empty: 1 to 9, then A...
  // Empty, or a solution, or the possible digits. A cell that has none is left blank.
  Variant::Candidates found = {};
  std::string word = {};                 // If the answer is no grid, what stands in its place.
  std::vector<std::uint64_t> heat = {};  // If any, a count for each cell, to shade it by.

  // For a book.
  std::string file = {};   // The one that it is from, if any.
  std::string title = {};  // The setter's.
  std::string setter = {};
  std::string label = {};       // The difficulty, or why there is none.
  Variant::Digits answer = {};  // For the last pages.
};

// Works out the label and the answer. A search that gives up leaves both empty, and has no
// verdict.
std::optional<Verdict> annotate(Card& card, const Budget& budget = {});

// The cells that show one digit, given or found, with the others blank.
Variant::Digits digits_shown(const Card& card);

// A solution, or a part of one, as `Card::found`.
Variant::Candidates as_found(std::span<const std::uint8_t> digits);

// Takes a document, piece by piece.
using Sink = std::function<void(std::string_view)>;

// One picture with all the cards, in rows. Only plain attributes are used, so that any viewer or
// editor shows the same.
void write_svg(std::span<const Card> cards, const Sink& sink);

// An <svg> element for a book, as large as its place on the page. Its digits are all black, and it
// leaves naming the rules to the page.
std::string inline_svg(const Card& card);

// A square of numbers in rows, with no newline at the end. With `colour`, each is on its shade.
std::string heat_text(std::span<const std::uint64_t> heat, bool colour);

}  // namespace nonet::write
