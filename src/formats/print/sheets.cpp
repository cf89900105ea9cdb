#include "formats/print/sheets.hpp"

#include <fmt/format.h>

namespace nonet::formats {
namespace {

constexpr int kAnswersPerPage = 12;

// A page is 186 by 250 mm, which fits inside the margins of both A4 and Letter.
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
  grid-template: repeat(var(--down), 1fr) / repeat(var(--across), 1fr); place-items: center;
}
section + section { break-before: page; }
figure { width: var(--side); margin: 0; }
figcaption { display: flex; justify-content: space-between; margin-bottom: 1.2mm; }
figcaption span { display: inline-block; }
figcaption span::first-letter { text-transform: uppercase; }
svg { display: block; width: 100%; }
.of1 { --across: 1; --down: 1; --side: 172mm; font-size: 14pt; }
.of2 { --across: 1; --down: 2; --side: 112mm; }
.of4 { --across: 2; --down: 2; --side: 86mm; }
.of6 { --across: 2; --down: 3; --side: 73mm; }
.of12 { --across: 3; --down: 4; --side: 54mm; font-size: 9pt; }
@media screen {
  body { background: #ddd; }
  section { margin: 8mm auto; padding: 12mm; background: #fff; }
}
</style>
</head>
<body>
)";

// Writes figures, and starts a new page when one is full.
class Pages {
 public:
  Pages(int per_page, const Sink& sink) : per_page_(per_page), sink_(sink) {}

  void add(std::string_view title, std::size_t number, const Card& card) {
    if (on_page_ == per_page_) close();
    if (on_page_++ == 0) sink_(fmt::format("<section class=\"of{}\">\n", per_page_));
    sink_(
        fmt::format("<figure>\n<figcaption><b>{} {}</b><span>{}</span></figcaption>\n{}</figure>\n",
                    title, number, card.label, inline_svg(card)));
  }

  void close() {
    if (on_page_ > 0) sink_("</section>\n");
    on_page_ = 0;
  }

 private:
  const int per_page_;
  const Sink& sink_;
  int on_page_ = 0;
};

}  // namespace

void write_sheets(std::span<const Card> cards, int per_page, const Sink& sink) {
  sink(kHead);
  Pages puzzles(per_page, sink);
  for (std::size_t i = 0; i < cards.size(); ++i) {
    puzzles.add(cards[i].shown.givens() == kCells ? "Grid" : "Puzzle", i + 1, cards[i]);
  }
  puzzles.close();

  Pages answers(kAnswersPerPage, sink);
  for (std::size_t i = 0; i < cards.size(); ++i) {
    if (!cards[i].answer) continue;
    answers.add("Answer", i + 1, {.givens = cards[i].givens, .shown = *cards[i].answer});
  }
  answers.close();
  sink("</body>\n</html>\n");
}

}  // namespace nonet::formats
