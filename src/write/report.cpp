#include "write/report.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/lines.hpp"
#include "puzzle/diagnosis.hpp"
#include "write/fpuzzles.hpp"
#include "write/shown.hpp"
#include "write/steps/views.hpp"

namespace nonet::write {

void Report::restart(const Document& document) {
  document_ = &document;
  format_ = document.wishes.format;
  text.clear();
  cards.clear();
  first.reset();
  last = Spacing::none;
  messages.clear();
  message_count = 0;
  status = Status::ok;
  tallies.clear();
}

void Report::add(const Item& item, const Result& result) {
  status = std::max(status, result.outcome);
  if (!result.message.empty()) warn(item, result.message);
  if (is_table(format_)) {
    add_row(item, result);
  } else if (document_->draws()) {
    add_card(item, result);
  } else if (document_->is_page()) {
    add_to_page(item, result);
  } else {
    add_text(item, result);
  }
  // One record may have any number of results, and memory must not grow with them.
  constexpr std::size_t kLarge = 1 << 20;
  if (text.size() + cards.size() * sizeof(Card) >= kLarge) flush();
}

void Report::add_word(const Item& item, std::string_view word) {
  const bool usual =
      last == Spacing::line && format_ == Format::automatic && item.layout() == Layout::line;
  usual ? text.append_line(word) : add(item, {word});
}

void Report::warn(const Item& item, std::string_view message) {
  if (message_count++ >= kMostMessages) return;
  messages.push_back(fmt::format("{}:{}: {}", item.file(), item.line(), message));
}

char* Report::room_for_lines(const Batch& batch) {
  const bool in_lines = format_ == Format::automatic || format_ == Format::line;
  return in_lines && batch.all_on_lines() ? text.room(batch.size() * (kCells + 1)) : nullptr;
}

void Report::keep_lines(const Batch& batch) {
  first = last = Spacing::line;
  text.extend(batch.size() * (kCells + 1));
}

void Report::copy(std::string_view lines) {
  document_->on_terminal ? text.append(without_controls(lines)) : text.append(lines);
}

void Report::divide(std::string_view line) {
  if (!is_table(format_) && !is_picture(format_)) add_piece(Spacing::none, line);
}

void Report::add_piece(Spacing spacing, std::string_view piece) {
  if (!first) first = spacing;
  if (parted(last, spacing)) text.append("\n");
  last = spacing;
  text.append_line(piece);
}

void Report::add_row(const Item& item, const Result& result) {
  values_ = {item.line(), puzzle_in(item, result), result.status};
  values_.insert(values_.end(), result.values);
  values_.resize(document_->column_names.size() - 2);
  values_.insert(values_.end(), {optional_text(result.reason), optional_text(item.source())});
  piece_.clear();
  if (document_->kept) {
    add_kept_row(item, result);
  } else if (format_ == Format::json) {
    append_json_row(piece_, document_->column_names, values_);
  } else {
    append_csv_row(piece_, values_);
  }
  copy(piece_);
}

// The record's own fields, then those of `values_` from the status to the reason.
void Report::add_kept_row(const Item& item, const Result& result) {
  const Record& record = item.record();
  Fields fields = kept_fields(record);
  std::span<const Value> own = std::span(values_).subspan(2, values_.size() - 3);
  if (document_->form.rewrites_puzzle) {
    if (record.is_puzzle()) {
      rewrite(fields, Role::puzzle, result.status == "ok" ? own[1] : result.status, record);
      if (document_->form.columns.size() > 1) rewrite(fields, Role::answer, own[2], record);
    }
    own = {};
  }
  if (format_ == Format::json) {
    document_->kept->append_json(piece_, fields, own);
  } else if (const Field* lost = document_->kept->append_csv(piece_, fields, own)) {
    warn(item, "the column " + lost->name +
                   " is left out, since CSV has only those of the first record; use --to json");
    status = Status::error;
  }
}

void Report::add_card(const Item& item, const Result& result) {
  const bool has_grid = !std::holds_alternative<std::monostate>(result.shown);
  cards.push_back(has_grid ? card_of(item.record(), result.shown, document_->form)
                           : Card{.word = std::string(result.status)});
  if (format_ != Format::html) return;
  Card& card = cards.back();
  if (item.is_from_file()) card.file = item.file();
  if (!has_grid) return;
  const Setting& setting = item.record().setting;
  card.title = setting.title;
  card.setter = author_of(setting);
  const auto verdict = annotate(card, {document_->wishes.budget});
  // A page has only the rules that were read, and must not pass for the setter's puzzle.
  const bool is_whole =
      !card.answer.empty() && (setting.solution.empty() || setting.solution == card.answer);
  const bool as_set = card.found.empty() && card.puzzle == item.record().puzzle;
  if (!as_set || is_whole) return;
  if (setting.passed_over.empty()) {
    if (verdict.value_or(Verdict::unique) == Verdict::unique) return;
    const bool may_lack_rules = verdict == Verdict::multiple && is_plain(card.puzzle);
    return warn(item,
                "the puzzle has " + card.label + ", so it gets no answer" +
                    (may_lack_rules ? "; a bare grid states no rules, but fpuzzles does" : ""));
  }
  card.label = "rules are missing";
  card.answer.clear();
  warn(item, "the page lacks what may be a rule: " + setting.passed_over);
}

// A bare word has no place in a page, so a record that cannot be explained gets an entry too.
void Report::add_to_page(const Item& item, const Result& result) {
  const std::string label =
      fmt::format("{} {}{}{}", item.file() == "-" ? "Line" : item.file() + ", line", item.line(),
                  item.source().empty() ? "" : ": ", item.source());
  if (const auto* story = std::get_if<const Story*>(&result.shown)) {
    return text.append(page_entry(**story, label));
  }
  const Record& record = item.record();
  const Diagnosis found = result.verdict ? diagnose(*result.verdict, record.puzzle)
                                         : Diagnosis{std::string(result.reason)};
  if (result.message.empty() && result.verdict) {
    warn(item, "the puzzle does not have exactly one solution");
  }
  text.append(page_entry(result.status, found.reason,
                         record.is_puzzle() ? record.puzzle : Variant(0), found.cells, label));
}

void Report::add_text(const Item& item, const Result& result) {
  const Spacing spacing = document_->spacing(item.layout());
  if (result.words) {
    return add_piece(spacing, result.words({format_ == Format::pretty, document_->colour,
                                            document_->on_terminal}));
  }
  if (std::holds_alternative<std::monostate>(result.shown))
    return add_piece(spacing, result.status);
  piece_.clear();
  const Loss loss = append_shown(piece_, item, result.shown, *document_);
  if (!loss.message.empty()) warn(item, loss.message);
  if (loss.refused) status = Status::error;
  add_piece(spacing, loss.refused ? placeholder(Kind::unreadable) : piece_);
}

}  // namespace nonet::write
