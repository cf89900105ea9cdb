#include "read/text/harmless.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <nonet/equivalent.hpp>

#include "read/text/cells.hpp"
#include "read/text/links.hpp"
#include "read/text/rule_words.hpp"
#include "read/text/runs.hpp"
#include "variant/geometry.hpp"

namespace nonet::read {
namespace {

constexpr bool is_alphanumeric(char c) { return is_letter(c) || is_digit(c); }

// Removes the first run of letters and figures from `text`, with all before it, and returns it.
std::string_view take_piece(std::string_view& text) {
  const auto start = std::ranges::find_if(text, is_alphanumeric);
  const std::string_view piece(start, std::find_if_not(start, text.end(), is_alphanumeric));
  text = after(piece, text);
  return piece;
}

// Letters that could be said, in one case or in humps, as "hard", "CSV" and "solvedBoard".
bool is_word(std::string_view piece) {
  static constexpr CharSet kVowels("aeiouyAEIOUY");
  constexpr std::size_t kLongestWord = 32;
  constexpr std::size_t kMostConsonants = 6;
  if (piece.size() < 3 || piece.size() > kLongestWord) return false;
  std::size_t humps = 0;
  for (std::size_t i = 0, consonants = 0; i < piece.size(); ++i) {
    consonants = kVowels(piece[i]) ? 0 : consonants + 1;
    const bool thrice = i >= 2 && piece[i] == piece[i - 1] && piece[i] == piece[i - 2];
    if (!is_letter(piece[i]) || consonants > kMostConsonants || thrice) return false;
    humps += i > 0 && is_small_letter(piece[i - 1]) && !is_small_letter(piece[i]);
  }
  return 5 * humps <= piece.size();
}

bool is_hash(std::string_view piece) {
  constexpr std::size_t kSha256 = 64;
  const bool hexadecimal = piece.find_first_not_of("0123456789abcdefABCDEF") == piece.npos;
  return hexadecimal && (piece.size() <= kSha256 || piece.size() == 2 * kSha256);
}

// Punctuation, symbols, pictures, and the characters that pairs of ASCII figures make in UTF-16.
bool is_sign(char32_t code) {
  return code < 0xC0 || (code >= 0x2000 && code < 0x3040) || (code >= 0x3100 && code < 0x4E00) ||
         code >= 0xFFF0;
}

// One sign between two pieces is free, and so is a sign that repeats the last.
std::size_t weight_of_signs(std::string_view signs) {
  std::size_t weight = 0;
  for (char32_t last = 0; !signs.empty();) {
    const Character next = first_character(signs).value_or(Character{signs[0] & 0x7FU, 1});
    weight += is_sign(next.code) && last != 0 && next.code != last;
    last = is_sign(next.code) ? next.code : 0;
    signs.remove_prefix(next.bytes);
  }
  return weight;
}

// About how many characters of a text with no spaces are neither words, numbers nor its one hash.
std::size_t weight_of(std::string_view text) {
  constexpr std::size_t kLongestNumber = 20;
  std::size_t weight = 0;
  std::size_t hash = 0;
  while (!text.empty()) {
    const std::string_view rest = text;
    const std::string_view piece = take_piece(text);
    weight += weight_of_signs(before(piece, rest));
    const std::size_t letters = piece.find_last_not_of("0123456789") + 1;
    const bool numbered = piece.size() - letters <= kLongestNumber;
    if (numbered && (letters == 0 || is_word(piece.substr(0, letters)))) {
      weight += std::min<std::size_t>(piece.size() - letters, 2);
      continue;
    }
    weight += piece.size();
    if (is_hash(piece)) hash = std::max(hash, piece.size());
  }
  return weight - hash;
}

// A grid in any symbols at all has about ten of them.
bool is_grid_in_other_symbols(std::string_view word) {
  if (characters_in(word) < kCells - 9) return false;
  std::set<char32_t> symbols;
  while (!word.empty() && symbols.size() <= 13) {
    const Character next = first_character(word).value_or(Character{0, 1});
    symbols.insert(next.code);
    word.remove_prefix(next.bytes);
  }
  return symbols.size() >= 8 && symbols.size() <= 13;
}

Doubt code_in(std::string_view text, Place place) {
  static constexpr CharSet kBetweenFields(" \t\r\n,;|\"");
  // A puzzle packs into 27 letters and figures. SHA-256 in Base64 has 44.
  const std::size_t heavy = place == Place::own_line ? 24 : 46;
  if (text.size() < heavy) return {};
  const CharSet& between = place == Place::own_line ? kWhiteSpace : kBetweenFields;
  for (const std::string_view word : words_of(text, between)) {
    if (word.size() < heavy) continue;
    if (weight_of(word) >= heavy || is_grid_in_other_symbols(word))
      return {Doubt::Level::code, word};
  }
  // A row of a table has a few dozen counts at most, and a list of cages more numbers than cells.
  const bool many =
      place == Place::beside_puzzle && text.size() > kCells && data_in(text) >= kCells - 9;
  return many ? Doubt{Doubt::Level::code, trim(text)} : Doubt();
}

bool is_cell_name(std::string_view piece) {
  return piece.size() == 4 && (piece[0] | ' ') == 'r' && is_digit(piece[1]) &&
         (piece[2] | ' ') == 'c' && is_digit(piece[3]);
}

// Such as "B7", which may as well be an id.
bool is_square_name(std::string_view piece) {
  return piece.size() == 2 && piece[0] >= 'A' && piece[0] <= 'J' && is_digit(piece[1]);
}

// As in "no diagonals", "cages: []" and "diagonal symmetry".
bool is_denied(std::string_view previous, std::string_view rest) {
  if (is_among(lower_case(previous), {"no", "not", "without"})) return true;
  if (trim(rest, CharSet(" \"':=")).starts_with("[]")) return true;
  const std::string next = lower_case(take_piece(rest));
  return is_among(next, {"false", "no", "none", "null", "off", "wing", "chain", "cycle"}) ||
         (next == "0" && std::ranges::none_of(rest, is_digit));
}

Doubt rule_in(std::string_view text) {
  constexpr std::size_t kFewWords = 5;
  constexpr std::size_t kClueOfCells = 3;
  Doubt found;
  std::size_t words = 0;
  std::size_t signs_of_clue = 0;
  std::string_view previous;
  for (std::string_view rest = text, piece; !(piece = take_piece(rest)).empty(); previous = piece) {
    words += is_letter(piece[0]) && !is_cell_name(piece);
    signs_of_clue += is_cell_name(piece) ? 2 : is_square_name(piece) ? 1 : 0;
    if (signs_of_clue >= kClueOfCells && !found) found = {Doubt::Level::mention, piece};
    const RuleWord word = rule_word(previous, piece);
    if (word.strength == RuleWord::none || is_denied(previous, rest)) continue;
    const std::size_t start = before(word.with_previous ? previous : piece, text).size();
    const std::string_view name = before(rest, text).substr(start);
    const bool keyed = trim(rest, CharSet(" \"'")).find_first_of(":=") == 0;
    if (keyed && name.size() == 1) continue;  // A variable, as in "x = [".
    const bool is_key = keyed || (!previous.empty() && rule_name_of(previous) == RuleName::kind);
    const bool states = word.strength == RuleWord::strong || (is_key && words <= 2);
    if (found.level == Doubt::Level::statement) continue;
    found = {states ? Doubt::Level::statement : Doubt::Level::mention, name, is_key};
  }
  for (const std::string_view word :
       {"킬러", "대각선", "직소", "부등호", "对角线", "杀手", "锯齿", "対角線", "キラー"}) {
    if (!found && contains(text, word)) found = {Doubt::Level::mention, word};
  }
  if (!found || contains(lower_case(text), "symmetr")) return {};
  if (words > kFewWords && !found.is_key && !contains(text, "://"))
    found.level = Doubt::Level::mention;
  return found;
}

// An earlier or a later state of the puzzle, an attempt at its solution, or an equivalent.
bool is_form_of(const Variant& other, const Variant& puzzle) {
  const Digits digits = other.givens();
  const Digits givens = puzzle.givens();
  if (!is_plain(other)) return other.rules == puzzle.rules && other.regions == puzzle.regions;
  if (is_nearly_full(digits) || are_compatible(digits, givens)) return true;
  // A mask of the givens has only ones.
  if (std::ranges::max(digits) <= 1) return true;
  return other.size == 9 && puzzle.size == 9 && canon(grid_of(digits)) == canon(grid_of(givens));
}

}  // namespace

Doubt doubt_about(std::string_view text, Place place) {
  const Doubt code = code_in(text, place);
  return code ? code : rule_in(text);
}

void apply(const Doubt& doubt, const Options& options, Record& record) {
  constexpr std::size_t kLongestQuote = 24;
  if (!doubt || !record.is_puzzle()) return;
  const std::string quote = '"' + std::string(doubt.culprit.substr(0, kLongestQuote)) +
                            (doubt.culprit.size() > kLongestQuote ? "...\"" : "\"");
  if (doubt.level == Doubt::Level::code) {
    record.fail("this is data in no format that nonet knows, and may be a puzzle or its rules: " +
                quote);
  } else if (has_named_rule(record.puzzle, options.rules, doubt.culprit)) {
    return;
  } else if (doubt.level == Doubt::Level::statement) {
    record.fail(std::string(kUnappliedRule) + quote);
  } else if (record.setting.passed_over.empty()) {
    record.setting.passed_over = "the text with " + quote;
  }
}

void check_around_run(std::string_view value, const Options& options, Record& record) {
  if (value.size() <= options.syntax.cells + 2) return;
  const Words runs = find_runs(value, options.syntax);
  if (runs.size() != 1) return;
  for (const std::string_view text : {before(runs[0], value), after(runs[0], value)}) {
    apply(doubt_about(text, Place::beside_puzzle), options, record);
  }
  check_link_around(runs[0], value, options, record);
}

void check_link_around(std::string_view run, std::string_view line, const Options& options,
                       Record& record) {
  const std::string_view link = find_link(line, {"://"});
  if (link.empty() || !lies_in(run, link)) return;
  for (const std::string_view text : {before(run, link), after(run, link)}) {
    const std::size_t more = std::min({text.find('&'), text.find("/x/"), text.find("/x?")});
    if (more != text.npos) apply({Doubt::Level::mention, text.substr(more)}, options, record);
  }
}

void check_named_value(std::string_view name, std::string_view value, const Options& options,
                       Record& record) {
  constexpr std::size_t kLongestNote = 2000;
  if (!record.is_puzzle() || options.columns) return;
  const auto refuse = [&](std::string_view what) {
    record.fail('"' + std::string(name) + "\" holds " + std::string(what) +
                "; to read the puzzle without it, give --columns");
  };
  Digits labels;
  if (value.size() >= record.puzzle.candidates.size()) {
    for (const char c : value) {
      if (is_alphanumeric(c)) labels.push_back(c);
    }
  }
  if (is_map_of_regions(labels)) return refuse("a map of regions");
  for (const std::string_view run : find_runs(value, options.syntax)) {
    Record other;
    if (read_run(run, options.syntax, other) || !other.is_puzzle()) continue;
    // A note may speak of another puzzle.
    const bool quoted =
        is_plain(other.puzzle) && value.find_first_of("[{") != 0 && options.syntax.has_prose(value);
    if (!quoted && !is_form_of(other.puzzle, record.puzzle))
      return refuse(is_plain(other.puzzle) ? "a second puzzle" : "a puzzle with further rules");
  }
  // What it is called says more of it than its words do, so it only ever gives cause for doubt.
  const std::string_view start = value.substr(0, kLongestNote);
  const bool may_be_code =
      start.find_first_of(" ,") == start.npos && !could_hold_run(start, options.syntax);
  Doubt doubt = may_be_code ? doubt_about(start, Place::beside_puzzle) : rule_in(start);
  if (!doubt && value.starts_with("[[")) doubt = {Doubt::Level::mention, value};
  if (!doubt && could_state_rule(name, value)) doubt = {Doubt::Level::mention, name};
  doubt.level = std::min(doubt.level, Doubt::Level::mention);
  if (!contains(lower_case(name), "symmetr")) apply(doubt, options, record);
}

std::size_t data_in(std::string_view line) {
  std::size_t data = 0;
  std::size_t words =
      std::ranges::any_of(line, [](char c) { return (c & 0xF0) == 0xE0 && c != '\xE2'; });
  for (std::string_view piece; !(piece = take_piece(line)).empty();) {
    const bool lettered = std::ranges::all_of(piece, is_letter);
    if (is_word(piece)) {
      ++words;
    } else if (!lettered || piece.size() != 2) {
      data += lettered ? piece.size() : is_cell_name(piece) ? 2 : 1;
    }
  }
  return data > words ? data : 0;
}

bool is_map_of_regions(std::span<const std::uint8_t> labels) {
  int side = 0;
  while (side * side < std::ssize(labels)) ++side;
  if (side < 4 || side > Variant::kLargest || side * side != std::ssize(labels)) return false;
  // A region has no cell that stands alone, and a solution has no other.
  if (labels[0] != labels[1] && labels[0] != labels[side]) return false;
  if (std::ranges::count(labels, labels[0]) != side) return false;
  std::array<int, 256> times = {};
  for (const std::uint8_t label : labels) ++times[label];
  if (std::ranges::count(times, side) != side) return false;
  const auto alike = std::ranges::count_if(variant::adjacent_pairs(side), [&](const auto& pair) {
    return labels[pair.first] == labels[pair.second];
  });
  return 2 * alike > side * side;
}

}  // namespace nonet::read
