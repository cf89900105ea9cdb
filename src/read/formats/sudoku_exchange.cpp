// Sudoku Exchange's short links. After ?s=, the character with the index n in 0-9A-Za-x stands for
// the digit n mod 10 and then n div 10 zeros. The facts are from grantm/sudoku-web-app.
#include "read/text/cells.hpp"
#include "read/text/links.hpp"

namespace nonet::read {
namespace {

std::string_view find_exchange(std::string_view line, const Syntax&) {
  const std::string_view link = find_link(line, {"sudokuexchange.com/"});
  return parameter(link, "s").empty() ? std::string_view() : link;
}

void read_exchange(std::string_view link, const Syntax&, Record& record) {
  constexpr std::string_view kAlphabet =
      "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
  std::string cells;
  for (const char& c : parameter(link, "s")) {
    const std::size_t n = kAlphabet.find(c);
    if (n == kAlphabet.npos)
      return record.fail("this link has " + character_name({&c, 1}) + " among its cells");
    cells.append(1, static_cast<char>('0' + n % 10)).append(n / 10, '0');
  }
  if (cells.size() != kCells)
    return record.fail("this link has " + counted(cells.size(), "cell") + ", not 81");
  read_symbols(cells, Syntax(), record);
}

}  // namespace

extern const Format kSudokuExchange = {find_exchange, read_exchange};

}  // namespace nonet::read
