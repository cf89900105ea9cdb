#include "variant/plain/sized_scanner.hpp"

#include <algorithm>
#include <utility>

#include "variant/geometry.hpp"
#include "variant/plain/cells.hpp"

namespace nonet::variant {
namespace {

using Words = std::vector<std::string_view>;

constexpr std::string_view kBlankSpace = " \t\r\f";
constexpr std::string_view kBetweenFields = " \t\r\f,;:|\"'[]";

std::string_view without(std::string_view text, std::string_view edges) {
  text.remove_prefix(std::min(text.find_first_not_of(edges), text.size()));
  return text.substr(0, text.find_last_not_of(edges) + 1);
}

// Box drawing parts words too, and so does a no-break space.
std::size_t parting_length(std::string_view text) {
  if (text.starts_with("\xE2\x94") || text.starts_with("\xE2\x95")) return 3;
  if (text.starts_with("\xC2\xA0")) return 2;
  return kBetweenFields.find(text[0]) != text.npos ? 1 : 0;
}

Words words_of(std::string_view line) {
  Words words;
  std::size_t begin = 0;
  for (std::size_t at = 0; at < line.size();) {
    const std::size_t parting = parting_length(line.substr(at));
    if (parting > 0 && at > begin) words.push_back(line.substr(begin, at - begin));
    at += std::max<std::size_t>(parting, 1);
    if (parting > 0) begin = at;
  }
  if (begin < line.size()) words.push_back(line.substr(begin));
  return words;
}

// A spreadsheet's row, whose empty fields are blanks. Nothing if it has not `size` fields.
Words fields_of(std::string_view line, int size) {
  for (const char delimiter : {',', '\t', ';'}) {
    if (std::ranges::count(line, delimiter) != size - 1) continue;
    Words fields;
    for (int i = 0; i < size; ++i) {
      const std::size_t end = std::min(line.find(delimiter), line.size());
      fields.push_back(without(line.substr(0, end), kBetweenFields));
      line.remove_prefix(std::min(end + 1, line.size()));
    }
    return fields;
  }
  return {};
}

// A row of dashes is a row of blanks, if it has as many as the grid is wide.
bool is_border(std::string_view line, const Words& words, int size) {
  const auto is_rule = [](std::string_view word) {
    return word.find_first_not_of("-+=*") == word.npos;
  };
  if (!std::ranges::all_of(words, is_rule)) return false;
  const auto dashes = std::ranges::count(line, '-') + std::ranges::count(line, '*');
  const bool barred = line.find('|') != line.npos && std::ssize(words) != size;
  return dashes != size || barred || line.find_first_of("+=") != line.npos;
}

// The word that an earlier command left in place of a puzzle, alone or as a row's status.
std::optional<text::Kind> placeholder_in(std::string_view line) {
  const std::size_t empty_field = line.find(",,");
  if (empty_field != line.npos && empty_field == line.find(','))
    line.remove_prefix(empty_field + 2);
  return text::kind_held_by(line.substr(0, line.find(',')));
}

// A title has few blanks, and either words in mixed case or letters that no cell could hold.
bool is_title(std::string_view line, int size) {
  const auto count = [&](auto is) { return std::ranges::count_if(line, is); };
  const auto strange = count([&](char c) {
    return (static_cast<unsigned char>(c) >= 'A' && !may_be_cell(c, size) && c != '|' &&
            line.find("\xE2\x94") == line.npos);
  });
  const bool mixed = count([](char c) { return c >= 'a' && c <= 'z'; }) > 2 &&
                     count([](char c) { return c >= 'A' && c <= 'Z'; }) > 0 &&
                     line.find(' ') != line.npos;
  const auto blanks = count([](char c) { return c == '.' || c == '-' || c == '0'; });
  const bool columns = line.find("puzzle") != line.npos;
  return (strange > 1 || mixed || columns) && 3 * blanks < std::ssize(line);
}

}  // namespace

void SizedScanner::read(std::uint64_t number, std::string_view line) {
  const std::string_view bare = without(line, kBlankSpace);
  if (bare.starts_with('#') || bare.starts_with("//")) return;
  if (!fields_of(line, size_).empty() && bare.size() < 6U * size_ && !is_title(bare, size_)) {
    return read_row(number, line);
  }
  if (bare.empty()) {
    // It may part the bands of a grid, if those so far were parted too.
    const int band = box_rows(size_);
    const bool parted = rows_ == band || number - first_line_ > static_cast<std::uint64_t>(rows_);
    return band > 1 && rows_ % band == 0 && parted ? void() : finish();
  }
  if (const auto kind = placeholder_in(bare)) {
    finish();
    const Grid blank;
    return sink_({.line = number, .kind = *kind, .grid = &blank});
  }
  const Words words = words_of(bare);
  if (is_border(bare, words, size_) || read_whole(number, bare)) return;
  if (is_title(bare, size_)) return finish();
  // Judges put the number of grids first.
  constexpr std::size_t kLongestCount = 3;
  if (rows_ == 0 && bare.size() <= std::max<std::size_t>(kLongestCount, size_ / 2) &&
      std::ranges::none_of(bare, is_blank_mark)) {
    return;
  }
  read_row(number, line);
}

bool SizedScanner::is_jigsaw(std::string_view line) const {
  std::string symbols;
  const std::size_t cells = std::size_t{1} * size_ * size_;
  for (const std::string_view word : words_of(line)) {
    if (word.size() == cells || word.size() == 2 * cells) symbols += word;
  }
  return symbols.size() >= 2 * cells && look_like_labels(symbols.substr(cells, cells), size_);
}

bool SizedScanner::read_whole(std::uint64_t number, std::string_view line) {
  const std::size_t cells = std::size_t{1} * size_ * size_;
  const Words words = words_of(line);
  auto word = std::ranges::find_if(words, [&](std::string_view w) {
    const auto symbols = std::ranges::count_if(w, [&](char c) { return may_be_cell(c, size_); });
    return 2 * static_cast<std::size_t>(symbols) > cells + size_;
  });
  if (word == words.end() && words.size() != cells) return false;
  finish();
  Posed posed = {Variant(size_)};
  if (word == words.end()) {
    const std::vector<std::string> copies(words.begin(), words.end());
    hand_out(number, posed, read_words(copies, posed));
    return true;
  }
  std::string_view last = *word;
  std::optional<std::string> fault;
  if (word->size() == cells * size_) {
    fault = read_marks(*word, posed);
  } else if (word->size() == cells || word->size() == 2 * cells) {
    fault = read_symbols(word->substr(0, cells), posed);
    if (!fault && word->size() > cells) fault = read_answer_or_labels(word->substr(cells), posed);
  } else {
    fault = miscount(word->size());
  }
  while (!fault && ++word != words.end()) {
    if (word->size() == cells) {
      fault = read_answer_or_labels(last = *word, posed);
    } else if (word->size() + size_ > cells && word->size() < cells + size_ && size_ > 4) {
      fault = "the regions or the solution have " + std::to_string(word->size()) + " cells, not " +
              std::to_string(cells);
    }
  }
  const std::string_view rest = line.substr(last.data() + last.size() - line.data());
  hand_out(number, posed, fault, without(rest, kBetweenFields));
  return true;
}

void SizedScanner::read_row(std::uint64_t number, std::string_view line) {
  Words words = fields_of(line, size_);
  if (words.empty()) words = words_of(line);
  const auto is_number = [&](std::string_view word) { return word.size() <= 2 && size_ > 9; };
  const bool spaced = std::ssize(words) == size_ || std::ranges::all_of(words, is_number);
  const std::size_t before = words_.size();
  for (const std::string_view word : words) {
    if (spaced) words_.emplace_back(word);
    for (std::size_t i = 0; !spaced && i < word.size(); ++i) words_.emplace_back(1, word[i]);
  }
  if (rows_++ == 0) first_line_ = number;
  spaced_ = spaced;
  const std::size_t cells = words_.size() - before;
  if (static_cast<int>(cells) != size_) {
    words_.resize(before);
    if (!fault_) {
      first_line_ = number;
      fault_ = "this row has " + std::to_string(cells) + " cells, not " + std::to_string(size_);
    }
  }
  if (rows_ == size_) finish();
}

void SizedScanner::finish() {
  if (rows_ == 0) return;
  Posed posed = {Variant(size_)};
  posed.notation.layout = spaced_ ? Layout::grid : Layout::rows;
  if (!fault_ && rows_ < size_) {
    fault_ =
        "this grid has " + std::to_string(rows_) + " of its " + std::to_string(size_) + " rows";
  }
  if (!fault_) fault_ = read_words(words_, posed);
  if (!spaced_ && posed.notation.alphabet == Alphabet::numbers) {
    posed.notation.alphabet = Alphabet::usual;
  }
  rows_ = 0;
  words_.clear();
  hand_out(first_line_, posed, std::exchange(fault_, std::nullopt));
}

std::string SizedScanner::miscount(std::size_t cells) const {
  std::string words = "this line has " + std::to_string(cells) + " cells, but a grid of size " +
                      std::to_string(size_) + " has " + std::to_string(size_ * size_);
  for (std::size_t side = 4; side <= Variant::kLargest; ++side) {
    if (side * side == cells) words += "; try --size " + std::to_string(side);
  }
  return words;
}

void SizedScanner::hand_out(std::uint64_t number, const Posed& posed,
                            const std::optional<std::string>& fault, std::string_view source) {
  const Grid blank;
  sink_({.line = number,
         .kind = fault ? text::Kind::unreadable : text::Kind::variant,
         .layout = posed.notation.layout,
         .grid = &blank,
         .source = source,
         .problem = fault ? std::string_view(*fault) : "",
         .variant = fault ? nullptr : &posed});
}

}  // namespace nonet::variant
