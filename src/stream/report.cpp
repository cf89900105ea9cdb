#include "stream/report.hpp"

#include "puzzle/diagnosis.hpp"
#include "read/texts.hpp"
#include "stream/session.hpp"
#include "write/text/grid.hpp"

namespace nonet::stream {

void Report::restart(Session& session, const std::string& file, AwaitTurn await_turn) {
  session_ = &session;
  await_turn_ = std::move(await_turn);
  file_ = file;
  format_ = session.settings().format;
  layout_ = layout_of(format_);
  clear();
}

bool Report::colour() const { return session_->colour(); }

void Report::clear() {
  text_.clear();
  cards_.clear();
  first_.reset();
  last_ = Spacing::none;
  messages_.clear();
  message_count_ = 0;
  status_ = Status::ok;
  file_failure_.clear();
  tallies_.clear();
}

void Report::begin_piece(Spacing spacing) {
  if (!first_) first_ = spacing;
  if (parted(last_, spacing)) text_.append("\n");
  last_ = spacing;
}

void Report::add_grid(const Record& record, const Grid& grid, std::initializer_list<Value> more) {
  if (tabular()) {
    const Value value = &grid;
    return add_row(record, "ok", &value, more, {});
  }
  if (session_->draws()) return add_card(record, grid);
  const Layout layout = layout_for(record);
  begin_piece(text::spans_lines(layout) ? Spacing::block : Spacing::line);
  piece_.clear();
  if (layout == Layout::pretty) {
    text::append_pretty(piece_, grid, session_->form().fills_cells ? *record.grid : grid,
                        session_->colour());
  } else {
    text::append(piece_, grid, layout);
  }
  text_.append_line(piece_);
}

void Report::add_card(const Record& record, const Grid& grid) {
  cards_.push_back({.puzzle = Variant(Marks(session_->form().fills_cells ? *record.grid : grid)),
                    .found = write::as_found(grid.cells)});
  // With pencil marks, the givens alone say nothing of the puzzle.
  if (format_ == Format::html && record.marks == nullptr) write::annotate(cards_.back());
}

void Report::marks(const Record& record, const Marks& marks, std::initializer_list<Value> more) {
  if (tabular()) {
    const Value value = &marks;
    return add_row(record, "ok", &value, more, {});
  }
  if (session_->draws() || layout_.value_or(Layout::marks) != Layout::marks) {
    return refuse(record, "this layout would lose the pencil marks; use --to marks, json or csv");
  }
  session_->is_block(record.layout) ? block(to_string(marks)) : line(to_string(marks));
}

void Report::add_word(const Record& record, std::string_view word, std::string_view reason) {
  if (tabular()) return row(record, word, {}, reason);
  if (session_->draws()) return cards_.push_back({.word = std::string(word)});
  session_->is_block(record.layout) ? block(word) : line(word);
}

void Report::add_row(const Record& record, std::string_view status, const Value* first,
                     std::span<const Value> rest, std::string_view reason) {
  const auto& names = session_->column_names();
  Value puzzle;
  if (record.kind == Kind::puzzle)
    puzzle = record.marks != nullptr ? Value(record.marks) : record.grid;
  const std::string variant = record.variant ? formats::variant_line(*record.variant) : "";
  if (!variant.empty()) puzzle = std::string_view(variant);
  values_ = {record.line, puzzle, status};
  if (first != nullptr) values_.push_back(*first);
  values_.insert(values_.end(), rest.begin(), rest.end());
  values_.resize(names.size() - 2);
  values_.insert(values_.end(),
                 {formats::optional_text(reason), formats::optional_text(record.source)});
  piece_.clear();
  if (session_->kept_columns() != nullptr && record.fields != nullptr)
    return add_kept_row(record, status);
  format_ == Format::json ? append_json_row(piece_, names, values_)
                          : append_csv_row(piece_, values_);
  text_.append(piece_);
}

// The record's own fields, then those of `values_` from the status to the reason.
void Report::add_kept_row(const Record& record, std::string_view status) {
  const formats::KeptColumns& kept = *session_->kept_columns();
  std::span<const Value> own = std::span(values_).subspan(2, values_.size() - 3);
  const text::Fields* fields = record.fields;
  text::Fields rewritten;
  if (session_->form().rewrites_puzzle) {
    if (record.kind == Kind::puzzle) {
      rewritten = *fields;
      formats::rewrite(rewritten, text::Role::puzzle, status == "ok" ? own[1] : status);
      const bool has_solution = session_->form().columns.size() > 1;
      if (has_solution) formats::rewrite(rewritten, text::Role::answer, own[2]);
      fields = &rewritten;
    }
    own = {};
  }
  if (format_ == Format::json) {
    kept.append_json(piece_, *fields, own);
  } else if (const text::Field* lost = kept.append_csv(piece_, *fields, own)) {
    complain(record,
             "the column " + lost->name +
                 " is left out, since CSV has only those of the first record; use --to json");
    raise(Status::error);
  }
  text_.append(piece_);
}

void Report::line(std::string_view text) {
  begin_piece(Spacing::line);
  text_.append_line(text);
}

void Report::block(std::string_view text) {
  begin_piece(Spacing::block);
  text_.append_line(text);
}

void Report::divider(std::string_view text) {
  if (session_->draws()) return;
  begin_piece(Spacing::none);
  text_.append_line(text);
}

void Report::pass_through(const Record& record) {
  if (record.kind == Kind::variant) return session_->form().answer_variant(record, *this);
  word(record, text::placeholder(record.kind), record.problem);
  raise(record.kind == Kind::unreadable ? Status::error : Status::unmet);
  if (!record.problem.empty()) complain(record, record.problem);
}

void Report::refuse(const Record& record, std::string_view problem) {
  word(record, text::placeholder(Kind::unreadable), problem);
  raise(Status::error);
  complain(record, problem);
}

void Report::complain(const Record& record, std::string_view message) {
  if (message_count_++ >= kMostMessages) return;
  messages_.push_back(file_ + ':' + std::to_string(record.line) + ": " + std::string(message));
}

void Report::complain_of_file(std::string_view message) {
  file_failure_ = (file_ == "-" ? "standard input" : file_) + ": " + std::string(message);
  raise(Status::error);
}

std::string Report::complain_of_clash(const Record& record) {
  const auto clash = find_clash(*record.grid);
  if (!clash) return {};
  std::string words = teach::describe(*clash);
  complain(record, words);
  return words;
}

void Report::flush() {
  await_turn_();
  session_->deliver(*this);
}

void Report::flush_if_large() {
  constexpr std::size_t kLarge = 1 << 18;
  if (text_.size() + cards_.size() * sizeof(write::Card) >= kLarge) flush();
}

}  // namespace nonet::stream
