#include "read/texts.hpp"

#include "read/input_reader.hpp"
#include "read/formats/fpuzzles_link.hpp"
#include "variant/geometry.hpp"

namespace nonet::formats {

std::optional<std::string> read_one_variant(std::string_view text, VariantOptions options,
                                            Posed& posed) {
  options.take = VariantOptions::Take::all;
  InputReader reader(text_source(std::string(text)), {.variants = std::move(options)});
  Batch batch;
  std::size_t records = 0;
  for (auto stop = InputReader::Stop::full; stop == InputReader::Stop::full;) {
    batch.restart("", records);
    stop = reader.read(batch, 2);
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const Record record = batch[i];
      const std::string place = "line " + std::to_string(record.line) + ": ";
      if (++records > 1) return place + "there is a second puzzle";
      if (record.variant == nullptr) {
        return place + std::string(record.problem.empty() ? "this is no puzzle" : record.problem);
      }
      posed = *record.variant;
    }
  }
  return batch.failure().empty() ? std::nullopt : std::optional(batch.failure());
}

bool is_plain(const Variant& puzzle) {
  return puzzle.rules.empty() && variant::has_usual_boxes(puzzle);
}

std::string variant_line(const Posed& posed) {
  const Variant& puzzle = posed.puzzle;
  if (!is_plain(puzzle) || !posed.passed_over.empty()) return pack_link(write_fpuzzles(posed));
  return variant::has_pencil_marks(puzzle)
             ? variant::write_marks(puzzle.candidates, puzzle.size, {})
             : to_line(puzzle.givens());
}

std::string grid_text(const Posed& posed, const Variant::Digits& digits,
                      std::optional<Layout> layout) {
  using variant::Alphabet;
  variant::Notation notation = posed.notation;
  if (layout) {
    const bool spaced = layout == Layout::grid || layout == Layout::pretty;
    if (notation.alphabet == Alphabet::numbers && !spaced) notation.alphabet = Alphabet::usual;
    const bool zero =
        (layout == Layout::grid || layout == Layout::rows) &&
        (notation.alphabet == Alphabet::usual || notation.alphabet == Alphabet::numbers);
    notation.blank = zero ? '0' : '.';
    notation.layout = *layout;
  }
  return variant::write_grid(digits, posed.puzzle, notation);
}

std::string passed_over_note(const Posed& posed) {
  if (posed.passed_over.empty()) return {};
  return "there is not one solution, but these were passed over and may state a rule: " +
         posed.passed_over;
}

}  // namespace nonet::formats
