#include "read/text/csv.hpp"

#include <algorithm>
#include <functional>

#include "read/text/cells.hpp"
#include "read/text/harmless.hpp"
#include "read/text/runs.hpp"
#include "read/text/titles.hpp"

namespace nonet::read {
namespace {

constexpr CharSet kTableSeparators(",;\t");
constexpr CharSet kEmptyFields(" \t,;|\"");

// The quote that closes the one at `opening`, or npos. Two in a row are one quote of the text.
std::size_t closing_quote(std::string_view text, std::size_t opening) {
  std::size_t quote = text.find('"', opening + 1);
  while (quote != text.npos && text.substr(quote).starts_with("\"\""))
    quote = text.find('"', quote + 2);
  return quote;
}

char separator_of(std::string_view line) {
  const std::size_t start = line.starts_with('"') ? closing_quote(line, 0) : 0;
  const std::size_t first = line.find_first_of(",;\t|", start);
  return first == line.npos ? ',' : line[first];
}

Fields fields_of_row(const Words& row, const std::vector<std::string>& names,
                     std::string_view puzzle, std::string_view answer) {
  Fields fields;
  fields.reserve(row.size());
  for (const std::string_view written : row) {
    const auto holds = [&](std::string_view part) {
      return part.data() != nullptr && lies_in(part, written);
    };
    const Role role = holds(puzzle) ? Role::puzzle : holds(answer) ? Role::answer : Role::other;
    const std::size_t column = fields.size();
    const bool quoted = trim(written).starts_with('"');
    fields.push_back({column < names.size() ? names[column] : name_for(role, column),
                      unquoted(quoted ? trim(written) : written), role, /*is_json=*/false,
                      /*from_csv=*/true});
  }
  return fields;
}

}  // namespace

std::optional<std::size_t> size_of_row(std::string_view text, std::size_t first_line, bool in_table,
                                       bool more) {
  const auto undecided = more ? std::nullopt : std::optional(first_line);
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (kLineBreaks(text[at])) return at;
    if (text[at] != '"') continue;
    // OpenSudoku breaks the line within an attribute.
    const bool attribute = text.substr(0, at).ends_with(" data=");
    if (!attribute && !(at == 0 ? in_table : kTableSeparators(text[at - 1]))) continue;
    at = closing_quote(text, at);
    if (at == text.npos) return undecided;
    const bool ends_field = attribute || at + 1 == text.size() || kTableSeparators(text[at + 1]) ||
                            kLineBreaks(text[at + 1]);
    if (!ends_field && at > first_line) return first_line;
  }
  return more ? std::nullopt : std::optional(text.size());
}

std::optional<Table> Table::from_header(std::string_view line, const Options& options) {
  auto table = cut(line, options, /*named=*/true);
  if (!table || table->names_[table->column_of(Role::puzzle)].empty()) return std::nullopt;
  if (!options.columns && table->names_.size() < 2) return std::nullopt;
  table->header_ = line;
  // pandas leaves the first name empty, and qqwing the last.
  const auto words = std::ranges::count_if(
      table->names_, [](const std::string& name) { return !name.empty() && is_letter(name[0]); });
  table->certain_ |=
      table->has(Role::answer) ||
      words == std::ssize(table->names_) -
                   std::min<std::ptrdiff_t>(1, std::ranges::count(table->names_, ""));
  return table;
}

std::optional<Table> Table::from_first_row(std::string_view line, const Options& options) {
  return options.columns.by_number() ? cut(line, options, /*named=*/false) : std::nullopt;
}

std::optional<Table> Table::cut(std::string_view line, const Options& options, bool named) {
  const ColumnChoice& choice = options.columns;
  Table table;
  table.options_ = &options;
  table.separator_ = separator_of(line);
  table.chosen_ = table.certain_ = static_cast<bool>(choice);
  const Words fields = fields_of(line, table.separator_);
  for (std::size_t column = 0; column < fields.size(); ++column) {
    const std::string name = named ? unquoted(trim(fields[column])) : "";
    table.roles_.push_back(role_of(name, column, choice));
    table.names_.push_back(named ? name : name_for(table.roles_.back(), column));
    if (const RuleName rule = rule_name_of(name);
        rule != RuleName::none && table.roles_.back() == Role::other)
      table.rule_columns_.emplace_back(column, rule);
  }
  const bool complete =
      table.has(Role::puzzle) && (choice.answer.empty() || table.has(Role::answer));
  return complete ? std::optional(std::move(table)) : std::nullopt;
}

// A header that the user did not choose is only a hint: it may be a title, or belong to another
// file that was joined to this one.
bool Table::take_row(std::string_view line, const Words& runs) {
  row_ = fields_of(line, separator_);
  if (!proved_) pass_over_solved_column();
  if (has_run(Role::puzzle, runs)) return proved_ = true;
  if (runs.empty()) {
    const bool shaped = chosen_ || (row_.size() >= 2 && row_.size() <= roles_.size());
    return is_certain() && shaped && !is_remark(line);
  }
  // The row has lost its puzzle, and no other grid in it may pass for that.
  const auto is_solution = [&](std::string_view run) {
    return is_nearly_full(cells_in(run, options_->syntax));
  };
  if (chosen_ || (proved_ && row_.size() == roles_.size())) return true;
  if (row_.size() < 2 || !field(Role::puzzle)) return false;
  return (runs.size() == 1 && has_run(Role::answer, runs)) ||
         (certain_ && std::ranges::all_of(runs, is_solution));
}

// Under "board,puzzle", the first may be the solution of the second.
void Table::pass_over_solved_column() {
  const std::size_t first = column_of(Role::puzzle);
  const auto cells = [&](std::size_t column) {
    return cells_in(trim(row_[column], kEmptyFields), options_->syntax);
  };
  for (std::size_t other = first + 1; other < std::min(roles_.size(), row_.size()); ++other) {
    if (roles_[other] == Role::puzzle && !cells(other).empty() && !is_nearly_full(cells(other)) &&
        is_meant_to_solve(cells(first), cells(other)))
      roles_[first] = Role::other;
  }
}

// An empty row, a border, another header, a sentence, or a title in the first column.
bool Table::is_remark(std::string_view line) const {
  const Syntax& syntax = options_->syntax;
  const std::string_view content = trim(line, kEmptyFields);
  if (content.empty() || is_border(content, syntax) || line == header_) return true;
  if (!chosen_ && from_header(line, *options_)) return true;
  if (roles_.size() == 1 || !syntax.has_prose(row_[0]) || could_hold_run(line, syntax))
    return false;
  if (is_lost_value(row_[0])) return false;
  return lies_in(content, row_[0]) ||
         (row_.size() > 1 && row_[1].starts_with(' ') && !contains(header_, ", "));
}

std::optional<std::string_view> Table::field(Role role) const {
  const std::size_t column = column_of(role);
  return has(role) && column < row_.size() ? std::optional(row_[column]) : std::nullopt;
}

bool Table::is_own() const { return column_of(Role::status) == 2 && field(Role::source); }

bool Table::is_progress(std::string_view run) const {
  return has_run(Role::entries, {run}) || has_run(Role::marks, {run});
}

// A rule is switched on or laid out.
void Table::check_other_columns(std::string_view puzzle, std::string_view answer,
                                Record& record) const {
  for (const auto& [column, name] : rule_columns_) {
    const std::string value = column < row_.size() ? unquoted(trim(row_[column])) : "";
    const bool counts_clues = name == RuleName::sure && whole_number(value).value_or(0) > 0 &&
                              !could_count_steps(names_[column]);
    const bool switched_on =
        counts_clues || is_among(lower_case(value), {"true", "yes", "y", "on"});
    const bool laid_out = value.size() >= options_->syntax.cells ||
                          (name == RuleName::sure && std::ranges::any_of(value, is_digit) &&
                           value.find_first_of(" ,;:=[") != value.npos);
    if (name == RuleName::kind ? is_rule_word(value) : switched_on || laid_out)
      check_rule(names_[column], value, options_->rules, record);
  }
  if (is_map_of_regions(record.answer) && !has(Role::answer)) record.fail(std::string(kHasMap));
  for (std::size_t column = 0; column < row_.size() && !is_own(); ++column) {
    const std::string_view value = row_[column];
    const bool is_read = lies_in(puzzle, value) || (!answer.empty() && lies_in(answer, value));
    if (column >= roles_.size()) {
      if (!is_read) apply(doubt_about(value, Place::beside_puzzle), *options_, record);
    } else if (lies_in(puzzle, value)) {
      check_around_run(value, *options_, record);
    } else if (!is_read && holds_anything(roles_[column])) {
      check_named_value(names_[column], trim(value, kEmptyFields), *options_, record);
    }
  }
}

Fields Table::fields(std::string_view puzzle, std::string_view answer) const {
  Fields fields = fields_of_row(row_, names_, puzzle, answer);
  while (fields.size() < names_.size()) fields.push_back({names_[fields.size()], ""});
  return fields;
}

bool Table::fits(const Shape& shape) const {
  if (column_of(Role::status) == 2 && has(Role::source)) return false;
  if (shape.separator != separator_ || shape.labels != column_of(Role::puzzle)) return false;
  if (std::ranges::count(roles_, Role::puzzle) > 1 || !rule_columns_.empty()) return false;
  if (has(Role::entries) || has(Role::marks)) return false;
  return !has(Role::answer) || (shape.has_answer && column_of(Role::answer) == shape.labels + 1);
}

std::size_t Table::column_of(Role role) const {
  return std::ranges::find(roles_, role) - roles_.begin();
}

bool Table::has_run(Role role, const Words& runs) const {
  const auto written = field(role);
  return written &&
         std::ranges::any_of(runs, [&](std::string_view run) { return lies_in(run, *written); });
}

std::optional<RowPattern> RowPattern::of(std::string_view line, std::string_view puzzle) {
  const char separator = separator_of(line);
  const Words row = fields_of(line, separator);
  const auto is_puzzle = [&](std::string_view field) {
    return trim(field, kEmptyFields) == puzzle;
  };
  const std::size_t column = std::ranges::find_if(row, is_puzzle) - row.begin();
  if (row.size() < 2 || column == row.size()) return std::nullopt;
  return RowPattern{separator, row.size(), column};
}

std::optional<std::string_view> RowPattern::field_without_puzzle(std::string_view line,
                                                                 const Words& runs,
                                                                 const Options& options) const {
  const Syntax& syntax = options.syntax;
  const auto is_solution = [&](std::string_view run) {
    return filled_in(cells_in(run, syntax)) == syntax.cells;
  };
  if (!std::ranges::all_of(runs, is_solution)) return std::nullopt;
  const Words row = fields_of(line, separator);
  if (row.size() != fields || trim(line, kEmptyFields).empty() ||
      could_hold_run(row[column], syntax))
    return std::nullopt;
  if (fields != syntax.side && is_lost_value(trim(row[column], kEmptyFields))) return row[column];
  // Words alone are a title or a header, and so is a sentence. Bars, or a field for each cell, may
  // be a row of a grid.
  const bool sentence = row[1].starts_with(' ') && runs.empty();
  const bool like_record =
      std::ranges::any_of(line, is_digit) && !sentence && !Table::from_header(line, options);
  return like_record && ((fields < syntax.side && separator != '|') || !runs.empty())
             ? std::optional(row[column])
             : std::nullopt;
}

Fields unnamed_fields(std::string_view line, std::string_view puzzle, std::string_view answer) {
  const auto pattern = RowPattern::of(line, puzzle);
  if (!pattern) return {};
  return fields_of_row(fields_of(line, pattern->separator), {}, puzzle, answer);
}

}  // namespace nonet::read
