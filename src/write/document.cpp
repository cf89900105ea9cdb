#include "write/document.hpp"

#include <utility>

#include "base/lines.hpp"
#include "write/report.hpp"
#include "write/steps/views.hpp"

namespace nonet::write {

Document::Document(const Wishes& asked, const Form& shape, Sink sink, bool with_header)
    : wishes(asked), form(shape), sink_(std::move(sink)), with_header_(with_header) {
  column_names.insert(column_names.end(), form.columns.begin(), form.columns.end());
  column_names.insert(column_names.end(), {"reason", "source"});
  if (wishes.format == Format::csv && with_header && !wishes.keep_columns) {
    append_csv_row(header_, std::vector<Value>(column_names.begin(), column_names.end()));
  }
  if (is_page()) header_ = page_start();
}

Spacing Document::spacing(Layout layout) const {
  const bool grids_in_rows = form.prints_grids && !holds_rules(wishes.format) &&
                             spans_lines(layout_of(wishes.format).value_or(layout));
  return form.prints_blocks || grids_in_rows ? Spacing::block : Spacing::line;
}

void Document::keep_columns(const Fields& first) {
  if (kept || first.empty() || !wishes.keep_columns) return;
  // The line, the puzzle and the source are what the input's own columns say better.
  const std::size_t own = form.rewrites_puzzle ? 0 : column_names.size() - 3;
  kept.emplace(first, std::span(column_names).subspan(2, own));
  if (wishes.format == Format::csv && with_header_) {
    header_ = on_terminal ? without_controls(kept->csv_header()) : kept->csv_header();
  }
}

bool Document::add(const Report& report) {
  cards_.insert(cards_.end(), report.cards.begin(), report.cards.end());
  if (report.first) {
    if (parted(last_, *report.first)) put("\n");
    last_ = report.last;
  }
  if (report.text.size() > 0) put(report.text.view());
  return cards_.size() <= kMostCards;
}

void Document::finish() {
  put(is_page() ? page_end() : "");
  if (!draws()) return;
  if (wishes.format == Format::svg) return write_svg(cards_, sink_);
  write_book(cards_, wishes.book, sink_);
}

void Document::put(std::string_view text) {
  if (!header_.empty()) sink_(std::exchange(header_, {}));
  sink_(text);
}

}  // namespace nonet::write
