#include <nonet/variant.hpp>

#include "variant/plain/sized_scanner.hpp"

namespace nonet {

Parsed<Variant> parse_variant(std::string_view text, int size) {
  Parsed<Variant> parsed = {Variant(size), ParseError{1, 0, "no puzzle found"}};
  if (const auto why = why_invalid(parsed.puzzle)) return {parsed.puzzle, ParseError{1, 0, *why}};
  int records = 0;
  variant::SizedScanner scanner(size, [&](const text::Record& record) {
    if (++records == 1 && record.variant != nullptr) {
      parsed = {record.variant->puzzle, std::nullopt};
    } else if (records == 1 || parsed) {
      const std::string_view problem = records > 1 ? "there is a second puzzle" : record.problem;
      parsed = {Variant(size), ParseError{record.line, 0, std::string(problem)}};
    }
  });
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  for (std::uint64_t line = 1; !text.empty(); ++line) {
    const std::size_t end = std::min(text.find('\n'), text.size() - 1);
    scanner.read(line, text.substr(0, text[end] == '\n' ? end : end + 1));
    text.remove_prefix(end + 1);
  }
  scanner.finish();
  return parsed;
}

}  // namespace nonet
