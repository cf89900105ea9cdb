// The whole output of a job. It joins reports in order, and adds what stands around them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "write/format.hpp"
#include "write/kept_columns.hpp"
#include "write/picture/book.hpp"

namespace nonet::write {

class Report;

// What the user has asked of the output.
struct Wishes {
  Format format = Format::automatic;
  BookWishes book = {};
  bool keep_columns = false;
  std::uint64_t budget = 0;  // The guesses allowed for a variant. 0 is no limit.
};

// How a piece of text stands to its neighbours: an empty line parts a block from lines and blocks.
enum class Spacing : std::uint8_t { none, line, block };

constexpr bool parted(Spacing a, Spacing b) {
  return a != Spacing::none && b != Spacing::none && (a == Spacing::block || b == Spacing::block);
}

// Pictures cannot be written as they come: one starts with its size, and sheets end with answers.
inline constexpr std::uint64_t kMostCards = 100'000;
inline constexpr std::string_view kTooManyCards = "svg and html hold at most 100,000 grids";

class Document {
 public:
  // Only the first part of a sharded run has a header.
  Document(const Wishes& asked, const Form& shape, Sink sink, bool with_header = true);

  // Whether results are cards for a picture, or entries of a page that explains, and not text.
  [[nodiscard]] bool draws() const { return is_picture(wishes.format) && form.prints_grids; }
  [[nodiscard]] bool is_page() const { return is_picture(wishes.format) && !form.prints_grids; }

  // How the result for a record of this layout is spaced.
  [[nodiscard]] Spacing spacing(Layout layout) const;

  // Lays kept columns out for the first record's fields, once there are any.
  void keep_columns(const Fields& first);

  // For a later part of a sharded run: the part before it ended with a record of this layout.
  void continue_after(Layout layout) { last_ = spacing(layout); }

  // Takes the text and the cards of a report. Returns false if there are too many cards.
  bool add(const Report& report);
  void finish();

  const Wishes wishes;
  const Form form;
  std::vector<std::string_view> column_names = {"line", "puzzle", "status"};
  std::optional<KeptColumns> kept;
  bool on_terminal = false;
  bool colour = false;

 private:
  void put(std::string_view text);

  Sink sink_;
  bool with_header_;
  std::string header_;  // Held back until there is something to put under it.
  Spacing last_ = Spacing::none;
  std::vector<Card> cards_;
};

}  // namespace nonet::write
