#include "read/intake.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "read/formats/fpuzzles_link.hpp"
#include "read/json/fpuzzles.hpp"
#include "read/text/columns.hpp"
#include "variant/plain/cells.hpp"
#include "variant/rules/rules.hpp"
#include "write/picture/card.hpp"

namespace nonet::formats {
namespace {

// The first run of exactly `length` characters that could be cells.
std::string_view find_cells(std::string_view text, std::size_t length, int size) {
  for (std::size_t begin = 0, end = 0; begin < text.size(); begin = ++end) {
    while (end < text.size() && variant::may_be_cell(text[end], size)) ++end;
    if (end - begin == length) return text.substr(begin, length);
  }
  return {};
}

// A link that only says where a classic puzzle came from, in a comment or beside it, is no puzzle.
bool has_puzzle_link(std::string_view text) {
  const std::string_view link = find_link(text);
  if (link.empty() || text.starts_with('#') || text.starts_with("//")) return false;
  const std::string_view before = text.substr(0, link.data() - text.data());
  if (!find_cells(before, kCells, 0).empty()) return false;
  const bool alone = before.find_first_of(" ,\t:") >= before.find("://") &&
                     text.find_first_not_of(" \t\r\"", before.size() + link.size()) == text.npos;
  return alone || link.find("N4Ig") != link.npos;
}

std::string refusal_of(const Variant& puzzle, const std::string& command) {
  const std::string rules = variant::rule_names(puzzle);
  return fmt::format(
      "{0} takes only classic 9x9 puzzles, not a {1}x{1}{2}; solve, count, check and convert take "
      "it",
      command, puzzle.size, rules.empty() ? "" : " with " + rules);
}

}  // namespace

bool is_link_or_fpuzzles(std::string_view text) {
  return has_puzzle_link(text) || looks_like_fpuzzles(text);
}

bool is_meant_as_variant(std::string_view text, int size) {
  const auto is_part = [&](char c) {
    return variant::may_be_cell(c, size) || std::string_view(" ,\n").find(c) != text.npos;
  };
  const std::string_view grid = text.substr(0, size * size);
  return is_link_or_fpuzzles(text) ||
         (size != 0 && std::ssize(grid) == size * size && std::ranges::all_of(grid, is_part));
}

Intake::Intake(VariantOptions options, Sink sink)
    : options_(std::move(options)),
      sink_(std::move(sink)),
      scanner_(options_.size, [this](const text::Record& record) {
        if (record.variant == nullptr) return sink_(record);
        Posed posed = *record.variant;
        hand_out(record, posed, std::nullopt);
      }) {}

bool Intake::wants_line(std::string_view line) const {
  return sized() || has_puzzle_link(line) || (options_.size == 9 && scanner_.is_jigsaw(line));
}

bool Intake::wants_json(std::string_view json) const {
  return sized() || is_link_or_fpuzzles(json);
}

void Intake::read_line(std::uint64_t number, std::string_view line) {
  has_puzzle_link(line) ? read_link(number, line) : scanner_.read(number, line);
}

void Intake::read_json(std::uint64_t number, std::string_view json) {
  finish();
  if (looks_like_fpuzzles(json)) {
    Posed posed;
    const auto fault = read_fpuzzles(json, posed);
    return hand_out({.line = number}, posed, fault);
  }
  has_puzzle_link(json) ? read_link(number, json) : read_sized_json(number, json);
}

void Intake::read_link(std::uint64_t number, std::string_view text) {
  finish();
  const std::string_view link = find_link(text);
  const Unpacked json = unpack_link(link);
  Posed posed;
  auto fault = json.problem.empty() ? read_fpuzzles(json.text, posed) : json.problem;
  posed.form = Posed::Form::link;
  // A table may have the solution after the link.
  const std::string_view rest = text.substr(link.data() + link.size() - text.data());
  const auto answer = find_cells(rest, posed.puzzle.candidates.size(), posed.puzzle.size);
  if (Posed full = {Variant(posed.puzzle.size)};
      !fault && !answer.empty() && !variant::read_symbols(answer, full)) {
    posed.answer = full.puzzle.givens();
  }
  if (!fault && !find_link(text.substr(link.data() + 1 - text.data())).empty() && text[0] != '{')
    fault = "there is a second link here; give each a line";
  hand_out({.line = number}, posed, fault);
}

// The scanner reads a string, or an array of cells or of rows, as it would a line.
void Intake::read_sized_json(std::uint64_t number, std::string_view json) {
  const auto value = nlohmann::json::parse(json, nullptr, false);
  const auto member = [&](text::Role role) -> std::string {
    for (const auto& [name, part] : value.items()) {
      if (!part.is_null() && text::role_of(name) == role) return part.dump();
    }
    return {};
  };
  if (value.is_array() && !value.empty() && value[0].is_string() &&
      std::ssize(value[0].get_ref<const std::string&>()) > options_.size) {
    for (const auto& line : value) read_sized_json(number, line.dump());
    return;
  }
  std::string line = value.is_object() ? member(text::Role::puzzle) : std::string(json);
  if (value.is_object() && line.starts_with('"')) line += ' ' + member(text::Role::answer);
  std::ranges::replace(line, '\n', ' ');
  if (!value.is_discarded() && scanner_.read_whole(number, line)) return;
  Posed none;
  hand_out({.line = number}, none,
           "this JSON holds no grid of size " + std::to_string(options_.size));
}

void Intake::pass(const text::Record& record) {
  if (record.kind != text::Kind::puzzle || !takes_classic()) return sink_(record);
  Posed posed = {Variant(record.puzzle())};
  posed.notation.layout = record.layout;
  if (record.layout == Layout::grid || record.layout == Layout::rows) posed.notation.blank = '0';
  if (record.answer != nullptr) {
    posed.answer.assign(record.answer->cells.begin(), record.answer->cells.end());
  }
  hand_out(record, posed, std::nullopt);
}

void Intake::hand_out(text::Record record, Posed& posed, std::optional<std::string> fault) {
  for (const std::string& name : options_.rules) {
    if (!fault) fault = variant::add_named_rule(posed.puzzle, name);
  }
  std::optional<Marks> classic;
  if (!fault && options_.take == VariantOptions::Take::none) {
    classic = variant::as_classic(posed.puzzle);
    if (!classic) fault = refusal_of(posed.puzzle, options_.command);
  }
  const Grid givens = classic ? classic->singles() : Grid();
  record.kind = fault ? text::Kind::unreadable : classic ? text::Kind::puzzle : text::Kind::variant;
  record.grid = &givens;
  record.marks = classic && *classic != Marks(givens) ? &*classic : nullptr;
  record.answer = nullptr;
  record.variant = record.kind == text::Kind::variant ? &posed : nullptr;
  record.problem = fault ? std::string_view(*fault) : "";
  const std::string text = classic ? to_string(givens) + '\n' : "unreadable\n";
  if (record.text.empty()) record.text = text;
  sink_(record);
}

}  // namespace nonet::formats
