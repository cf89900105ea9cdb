#include "read/text/syntax.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "variant/geometry.hpp"

namespace nonet::read {
namespace {

std::optional<std::string_view> ascii_like(char32_t code) {
  const auto among = [&](std::u32string_view codes) { return codes.find(code) != codes.npos; };
  if (among(U"│┃║┆┇┊┋╎╏¦｜")) return "|";
  if (among(U"─━═┄┅┈┉╌╍–—―")) return "-";
  if (code >= U'─' && code <= U'╿') return "+";
  if (code >= U'０' && code <= U'９') return std::string_view("0123456789").substr(code - U'０', 1);
  if (among(U"·•∙⋅．□")) return ".";
  if (among(U"…")) return "...";
  if (among(U"“”‘’")) return "'";
  if (among(U"，")) return ",";
  if (among(U"\u00A0\u2002\u2003\u2007\u2009\u202F\u3000\f\v")) return " ";
  if (among(U"\uFEFF\u200B\u200E\u200F\x1A")) return "";
  return std::nullopt;
}

// The length of the terminal's colour code with which `text` starts, or 0.
std::size_t colour_code_size(std::string_view text) {
  if (!text.starts_with("\x1b[")) return 0;
  const std::size_t end = text.find_first_not_of("0123456789;", 2);
  return end != text.npos && text[end] == 'm' ? end + 1 : 0;
}

std::string hexadecimal(std::uint32_t number, std::size_t least_digits) {
  std::array<char, 8> room{};
  std::string digits(room.data(), std::to_chars(room.data(), room.data() + 8, number, 16).ptr);
  for (char& c : digits) c = is_letter(c) ? static_cast<char>(c & ~' ') : c;
  return digits.insert(0, least_digits - std::min(least_digits, digits.size()), '0');
}

}  // namespace

extern const Format kHodoku, kOpenSudoku, kJigsaw;

Formats plain_formats() {
  static constexpr std::array kFormats = {&kHodoku, &kOpenSudoku, &kJigsaw};
  return kFormats;
}

Syntax::Syntax(int size, Formats known)
    : formats(known),
      stated(size != 0),
      side(stated ? size : 9),
      cells(side * side),
      marks(side * cells),
      nearly_all(cells - side),
      box_height(variant::box_rows(static_cast<int>(side))),
      box_width(side / box_height),
      is_blank(side < 24 ? kBlanks : CharSet(".0_*?")),  // X is the 24th letter.
      is_symbol(kBlanks) {
  is_symbol.add("123456789");
  if (side == 9) return;
  const std::string_view letters = symbols_of(Alphabet::letters).substr(0, side);
  is_symbol.add(letters);
  is_symbol.add(lower_case(letters));
}

bool Syntax::blanks_are_dashes(std::string_view text) const {
  const auto is_other_blank = [&](char c) { return is_blank(c) && (c != '0' || side <= 9); };
  return contains(text, "-") && std::ranges::none_of(text, is_other_blank);
}

bool Syntax::has_prose(std::string_view text) const {
  std::size_t letters = 0;
  bool telling = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    const bool letter = is_letter(c) || !is_ascii(c);
    // Digits that are letters are all in one case, and none comes twice in a row of the grid.
    const bool again = letters > 0 && letters < side && is_given(c) &&
                       contains(text.substr(i - letters, letters), {&c, 1});
    const bool mixed = letters > 0 && is_given(c) && is_given(text[i - 1]) &&
                       is_small_letter(c) != is_small_letter(text[i - 1]);
    letters = letter ? letters + !continues_character(c) : 0;
    telling = letter && (telling || mixed || again || !is_cell_like(c));
    if (letters >= 3 && telling) return true;
  }
  return false;
}

std::string Syntax::other_board(std::size_t other_side) const {
  const std::string own = std::to_string(side);
  const std::string other = std::to_string(other_side);
  return "this looks like a " + other + 'x' + other + " board, and the size must be " + own + 'x' +
         own + " unless --size " + other + " is given";
}

void fail(Record& record, Fault fault, std::string_view line) {
  if (fault.place != nullptr) record.column = fault.place - line.data() + 1;
  record.fail(std::move(fault.message));
}

Fault strange_symbol(std::string_view text) {
  if (text[0] == '-')
    return {"'-' is a blank only where there is no other kind of blank", &text.front()};
  const bool for_blank = text[0] == 'O' || text[0] == 'o';
  return {character_name(text) + " is not a digit" +
              (for_blank ? "; write a blank as 0 or a dot" : " or a blank"),
          &text.front()};
}

std::string character_name(std::string_view text) {
  const char c = text[0];
  if (is_letter(c)) return std::string("the letter ") + c;
  if (c >= ' ' && c <= '~') return {'\'', c, '\''};
  const auto character = first_character(text);
  return character ? "U+" + hexadecimal(character->code, 4)
                   : "the byte 0x" + hexadecimal(c & 0xFF, 2);
}

std::string_view to_ascii(std::string_view line, std::string& room) {
  if (std::ranges::all_of(line, [](char c) { return (is_ascii(c) && c >= ' ') || c == '\t'; })) {
    return line;
  }
  room.clear();
  while (!line.empty()) {
    std::size_t size = colour_code_size(line);
    if (size == 0) {
      // A stray byte is most likely Latin-1, whose bytes are their own codes.
      const auto character = first_character(line).value_or(Character{line[0] & 0xFFU, 1});
      size = character.bytes;
      room += ascii_like(character.code).value_or(line.substr(0, size));
    }
    line.remove_prefix(size);
  }
  return room;
}

}  // namespace nonet::read
