#include <gtest/gtest.h>

#include <nonet/text.hpp>

#include "support/grids.hpp"
#include "support/reading.hpp"
#include "puzzle/plain_line.hpp"
#include "write/text/grid.hpp"

namespace nonet {
namespace {

constexpr std::array kLayouts = {Layout::line, Layout::grid, Layout::rows, Layout::pretty,
                                 Layout::marks};

Grid any_grid(Random& random) { return test::random_puzzle(random, random.below(kCells + 1)); }

TEST(PlainLine, AcceptsOnlyDigitsAndDotsInEveryPlace) {
  for (int cell = 0; cell < kCells; ++cell) {
    for (int byte = 0; byte < 256; ++byte) {
      std::string line(kCells, '7');
      line[cell] = static_cast<char>(byte);
      const bool digit = byte >= '1' && byte <= '9';
      Grid grid;
      ASSERT_EQ(read_full_line(line.data(), grid), digit);
      const bool good = read_plain_line(line.data(), grid);
      ASSERT_EQ(good, digit || byte == '0' || byte == '.');
      ASSERT_TRUE(!good || grid[cell] == (digit ? byte - '0' : 0));
    }
  }
}

TEST(Parse, ReadsBackEveryLayout) {
  Random random(1);
  for (int i = 0; i < 300; ++i) {
    const Grid grid = any_grid(random);
    std::vector<std::string> texts(2);
    const Variant empty;
    const Variant other(any_grid(random));
    write::append_grid(texts[0], grid.cells, {Layout::pretty}, {&empty, /*colour=*/true});
    write::append_grid(texts[1], grid.cells, {Layout::pretty}, {&other});
    for (const Layout layout : kLayouts) texts.push_back(to_string(grid, layout));
    for (const std::string& text : texts) {
      const Parsed<Grid> parsed = parse(text);
      ASSERT_TRUE(parsed && parsed.puzzle == grid) << text;
    }
  }
}

TEST(Parse, KeepsPencilMarksOrRefusesThem) {
  Random random(2);
  for (int i = 0; i < 100; ++i) {
    Marks marks;
    for (DigitSet& cell : marks.cells) cell = DigitSet::from_bits(random.below(512));
    EXPECT_TRUE(parse_marks(to_string(marks)).puzzle == marks);
    EXPECT_FALSE(parse(to_string(marks)));
  }
}

TEST(Parse, SaysWhereTheFaultIs) {
  const auto place = [](const std::string& text) {
    const ParseError error = parse(text).error.value_or(ParseError{});
    return std::to_string(error.line) + ':' + std::to_string(error.column) + ' ' + error.message;
  };
  std::string rows = "Title\r\n" + to_string(Grid{}, Layout::grid);
  rows[7 + 18 + 4] = '$';
  const std::string line(kCells, '.');
  EXPECT_EQ(place(rows), "3:5 row 2: '$' is not a digit or a blank");
  EXPECT_EQ(place("id " + line.substr(1) + "a"),
            "1:84 cell 81: the letter a is not a digit or a blank");
  EXPECT_EQ(place(line + "\n\n" + line), "3:0 there is more than one puzzle");
  EXPECT_EQ(place(""), "1:0 no puzzle found");
}

// Runs of records in every layout, and what each should be read as.
std::string random_file(Random& random, std::vector<std::string>& puzzles) {
  std::string file;
  for (int run = 0; run < 12; ++run) {
    const int kind = random.below(11);
    for (int i = random.below(8); i >= 0; --i) {
      const Grid grid = test::random_puzzle(random, random.below(70));
      const std::string line = to_string(grid);
      const std::string pair = line + ',' + to_string(test::random_solution(random));
      const std::array<std::string, 6> others = {pair,
                                                 std::to_string(i) + ',' + pair + ",3.5,",
                                                 line + " rated 7",
                                                 R"({"puzzle": ")" + line + "\"}",
                                                 "[\n \"" + line + "\"\n]",
                                                 line.substr(1)};
      file += kind < 5 ? to_string(grid, kLayouts[kind]) : others[kind - 5];
      file += '\n';
      puzzles.push_back(kind == 10 ? "unreadable" : line);
    }
    file += "\nMore puzzles\n";
  }
  return file;
}

std::string with_line_breaks(std::string_view text, std::string_view line_break) {
  std::string changed;
  for (const char& c : text) changed += c == '\n' ? line_break : std::string_view(&c, 1);
  return changed;
}

std::string as_utf16(std::string_view text) {
  std::string wide = "\xFF\xFE";
  for (const char c : text) wide += {c, '\0'};
  return wide;
}

TEST(Reader, ReadsAlikeInPiecesOfAnySize) {
  Random random(3);
  for (int i = 0; i < 30; ++i) {
    std::vector<std::string> puzzles;
    const std::string file = random_file(random, puzzles);
    const std::vector<test::Reading> whole = test::read_all(file);
    ASSERT_TRUE(std::ranges::equal(whole, puzzles, {}, &test::Reading::puzzle)) << file;
    for (const std::string& bytes :
         {file, with_line_breaks(file, "\r\n"), with_line_breaks(file, "\r"), as_utf16(file)}) {
      for (const int piece : {1, 7, 200, 5000}) {
        ASSERT_TRUE(test::read_all(bytes, piece, random.below(2) == 0) == whole) << piece << bytes;
      }
    }
  }
}

TEST(Reader, KeepsWhatComesBeforeJsonThatIsTooDeep) {
  const std::string puzzle = std::string(80, '.') + "5";
  const std::string file = "[\"" + puzzle + "\"," + std::string(100, '[') + "\n" + puzzle;
  const std::vector<std::string> expected = {puzzle, "unreadable", puzzle};
  for (const int piece : {1, 7, 1 << 20}) {
    EXPECT_TRUE(
        std::ranges::equal(test::read_all(file, piece), expected, {}, &test::Reading::puzzle))
        << piece;
  }
}

}  // namespace
}  // namespace nonet
