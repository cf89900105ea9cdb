#include "write/steps/legend.hpp"

#include "variant/reason/words/narrate.hpp"
#include "write/text/grid.hpp"

namespace nonet::write {

std::vector<std::string> symbols_in(const Record& record) {
  std::vector<std::string> symbols;
  for (int digit = 1; digit <= record.puzzle.size && !record.notation.has_usual_symbols();
       ++digit) {
    symbols.push_back(symbol_for(digit, record.notation));
  }
  return symbols;
}

Legend::Legend(const Record& record) {
  if (record.puzzle.size == 9 && is_plain(record.puzzle)) return;
  has_own_symbols_ = !record.notation.has_usual_symbols();
  names_.emplace(book_.emplace(record.puzzle), symbols_in(record));
}

const Names& Legend::names() const {
  static const Variant classic;
  static const reason::Rulebook classic_book(classic);
  static const Names classic_names(classic_book);
  return names_ ? *names_ : classic_names;
}

void Legend::reword(std::span<Step> steps, const VariantPosition& start) const {
  if (has_own_symbols_) reason::narrate(steps, start, *names_);
}

}  // namespace nonet::write
