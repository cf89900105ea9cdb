#include <nonet/text.hpp>

#include "text/scanner.hpp"

namespace nonet {
namespace {

using text::Kind;
using text::Record;

// Feeds all the lines of `input` to a scanner, but stops once `enough` is set.
void scan(std::string_view input, const bool& enough, const text::Sink& sink) {
  text::Scanner scanner(sink);
  for (std::uint64_t number = 1; !input.empty() && !enough; ++number) {
    const std::string_view line = input.substr(0, text::find_line_break(input));
    line.size() > text::kLongestLine ? scanner.refuse_long_line(number)
                                     : scanner.read(number, line);
    input.remove_prefix(line.size());
    if (!input.empty()) input.remove_prefix(input.starts_with("\r\n") ? 2 : 1);
  }
  scanner.finish();
}

template <class Puzzle>
Parsed<Puzzle> parse_one(std::string_view input) {
  constexpr bool kWantsMarks = std::is_same_v<Puzzle, Marks>;
  Parsed<Puzzle> result = {{}, ParseError{1, 0, std::string(text::kNoPuzzleFound)}};
  bool failed = false;
  scan(input, failed, [&](const text::Draft& draft) {
    const Record record = draft.record();
    const auto fail = [&](std::string_view message) {
      result = {{}, ParseError{record.line, record.column, std::string(message)}};
      failed = true;
    };
    if (failed) return;
    if (!record.problem.empty() && record.kind != Kind::puzzle) return fail(record.problem);
    if (record.kind != Kind::puzzle) {
      return fail("the line \"" + std::string(placeholder(record.kind)) + "\" is no puzzle");
    }
    if (result) return fail("there is more than one puzzle");
    if constexpr (kWantsMarks) {
      result = {record.puzzle(), std::nullopt};
    } else if (record.marks != nullptr) {
      fail("the puzzle has pencil marks, which a grid cannot hold");
    } else {
      result = {*record.grid, std::nullopt};
    }
  });
  return result;
}

}  // namespace

Parsed<Grid> parse(std::string_view text) { return parse_one<Grid>(text); }

Parsed<Marks> parse_marks(std::string_view text) { return parse_one<Marks>(text); }

}  // namespace nonet
