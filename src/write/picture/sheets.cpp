// Sheets to print from a browser.
#include <fmt/format.h>

#include <algorithm>
#include <string_view>

#include "write/picture/canvas.hpp"
#include "write/picture/card.hpp"

namespace nonet::write {
namespace {

constexpr int kAnswersPerPage = 12;

// A page is 186 by 250 mm, either way up, which fits inside the margins of both A4 and Letter.
constexpr std::string_view kHead = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=800">
<title>Sudoku</title>
<style>
@page { margin: 12mm; }
body { margin: 0; color: #000; font: 11pt Helvetica, Arial, sans-serif; }
section {
  width: 186mm; height: 250mm; margin: 0 auto; display: grid; break-inside: avoid;
  grid-template: 10mm repeat(var(--down), 1fr) 6mm / repeat(var(--across), 1fr);
  place-items: center;
}
h1, footer { grid-column: 1 / -1; margin: 0; }
h1 { font-size: 16pt; }
footer { grid-row: -2; font-size: 9pt; }
section + section { break-before: page; }
figure { width: var(--side); margin: 0; }
figcaption { display: flex; justify-content: space-between; margin-bottom: 1.2mm; }
figcaption span { display: inline-block; }
figcaption span::first-letter { text-transform: uppercase; }
svg { display: block; width: 100%; }
.of1 { --across: 1; --down: 1; --side: 172mm; font-size: 14pt; }
.of2 { --across: 1; --down: 2; --side: 106mm; }
.of4 { --across: 2; --down: 2; --side: 86mm; }
.of6 { --across: 2; --down: 3; --side: 68mm; }
.of12 { --across: 3; --down: 4; --side: 50mm; font-size: 9pt; }
@media print and (orientation: landscape) {
  section { width: 250mm; height: 184mm; }
  .of1 { --side: 156mm; }
  .of2 { --across: 2; --down: 1; --side: 116mm; }
  .of4 { --side: 74mm; }
  .of6 { --across: 3; --down: 2; --side: 74mm; }
  .of12 { --across: 4; --down: 3; --side: 48mm; }
}
@media screen {
  body { background: #ddd; }
  section { margin: 8mm auto; padding: 12mm; background: #fff; }
}
</style>
</head>
<body>
)";

// Writes figures on numbered pages, and starts a new page when one is full.
class Pages {
 public:
  Pages(std::size_t total, const Sink& sink) : total_(total), sink_(sink) {}

  // The figures that follow start on a new page, under this title.
  void begin(std::string_view title, int per_page) {
    close();
    title_ = title;
    per_page_ = per_page;
  }

  void add(std::string_view name, std::size_t number, const Card& card) {
    if (on_page_ == per_page_) close();
    if (on_page_++ == 0) {
      sink_(fmt::format("<section class=\"of{}\">\n<h1>{}</h1>\n", per_page_, title_));
    }
    sink_(
        fmt::format("<figure>\n<figcaption><b>{} {}</b><span>{}</span></figcaption>\n{}</figure>\n",
                    name, number, escaped(card.label), inline_svg(card)));
  }

  void close() {
    if (on_page_ > 0) {
      sink_(fmt::format("<footer>Page {} of {}</footer>\n</section>\n", ++written_, total_));
    }
    on_page_ = 0;
  }

 private:
  const std::size_t total_;
  const Sink& sink_;
  std::string_view title_;
  int per_page_ = 1;
  int on_page_ = 0;
  std::size_t written_ = 0;
};

bool has_answer(const Card& card) { return !card.answer.empty(); }

std::size_t pages_for(std::size_t figures, std::size_t per_page) {
  return (figures + per_page - 1) / per_page;
}

}  // namespace

void write_sheets(std::span<const Card> cards, int per_page, const Sink& sink) {
  const auto answers = static_cast<std::size_t>(std::ranges::count_if(cards, has_answer));
  sink(kHead);
  Pages pages(pages_for(cards.size(), static_cast<std::size_t>(per_page)) +
                  pages_for(answers, kAnswersPerPage),
              sink);
  pages.begin("Sudoku", per_page);
  for (std::size_t i = 0; i < cards.size(); ++i) {
    const bool full = std::ranges::count(digits_shown(cards[i]), 0) == 0;
    pages.add(cards[i].word.empty() && full ? "Grid" : "Puzzle", i + 1, cards[i]);
  }
  pages.begin("Sudoku: the answers", kAnswersPerPage);
  for (std::size_t i = 0; i < cards.size(); ++i) {
    const Card& card = cards[i];
    if (!has_answer(card)) continue;
    pages.add("Answer", i + 1,
              {.puzzle = card.puzzle, .symbols = card.symbols, .found = as_found(card.answer)});
  }
  pages.close();
  sink("</body>\n</html>\n");
}

}  // namespace nonet::write
