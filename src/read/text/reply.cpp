#include "read/text/reply.hpp"

#include <algorithm>
#include <utility>

#include "read/text/cells.hpp"
#include "read/text/reader.hpp"

namespace nonet::read {
namespace {

struct Found {
  std::uint64_t line = 0;
  Digits digits = {};
};

// Digits in one piece; or with only spaces and punctuation between them, and no others near.
Found last_in_running_text(std::string_view text, const Syntax& syntax) {
  const auto is_figure = [&](char c) {
    return syntax.is_given(c) || (c == '0' && syntax.side > 9);
  };
  Found last;
  std::uint64_t line = 1;
  std::string spread;
  const auto consider = [&](std::string_view symbols) {
    if (symbols.size() != syntax.cells) return;
    Digits digits = digits_of(symbols, syntax);
    if (filled_in(digits) == syntax.cells) last = {line, std::move(digits)};
  };
  std::string_view rest = text;
  for (const auto word : stretches_of(text, [](char c) { return is_digit(c) || is_letter(c); })) {
    const std::string_view gap = before(word, rest);
    const bool figures = std::ranges::all_of(word, is_figure);
    const bool ends_sentence = gap.starts_with('.') || contains(gap, ":");
    if (!figures || ends_sentence) consider(std::exchange(spread, {}));
    line += std::ranges::count(gap, '\n');
    rest = after(word, rest);
    if (!figures) continue;
    consider(word);
    spread += word;
  }
  consider(spread);
  return last;
}

// In any layout, such as rows that each have a label.
Found last_record(std::string_view text, const Syntax& syntax) {
  TextReader reader(text, {syntax});
  Found last;
  for (auto stop = TextReader::Stop::full; stop == TextReader::Stop::full;) {
    Batch batch;
    stop = reader.read(batch, SIZE_MAX);
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const Record& record = Item(batch, i).record();
      if (!record.is_puzzle()) continue;
      for (Digits digits : {record.puzzle.givens(), record.answer}) {
        if (filled_in(digits) == syntax.cells) last = {record.line, std::move(digits)};
      }
    }
  }
  return last;
}

}  // namespace

Digits last_full_grid(std::string_view text, const Syntax& syntax) {
  Found running = last_in_running_text(text, syntax);
  if (text.size() == syntax.cells) return std::move(running.digits);
  Found laid_out = last_record(text, syntax);
  return std::move(laid_out.line > running.line ? laid_out : running).digits;
}

}  // namespace nonet::read
