#include "write/picture/book.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/lines.hpp"
#include "puzzle/record.hpp"
#include "variant/rules/rules.hpp"
#include "write/picture/backdrop.hpp"
#include "write/picture/canvas.hpp"
#include "write/picture/paging.hpp"

namespace nonet::write {
namespace {

constexpr std::string_view kBookCss =
#include "write/picture/book.css.inc"
    ;

// Lengths are in millimetres.
constexpr double kPaperMargin = 12;
constexpr double kGutter = 20;  // The margin on the side of the binding.
constexpr Extent kAnyPaper = {186, 250};
constexpr Extent kAnyPaperTurned = {250, 184};
constexpr double kCellForAPen = 7.5;
constexpr double kCellToRead = 4;

constexpr int kUsualPerPage = 4;
constexpr int kAnswersPerPage = 12;
constexpr std::size_t kContentsPerPage = 22;

// Figures that start on a new page, under a heading of their own.
struct BookPart {
  std::string heading;
  bool is_answers = false;
  std::vector<Figure> figures = {};
  std::vector<Page> pages = {};
};

std::string as_markup(std::string_view text) { return escaped(printable(text)); }

// "easy" for "books/easy.txt.gz".
std::string section_name(std::string_view file) {
  file.remove_prefix(file.find_last_of("/\\") + 1);
  if (file.ends_with(".gz") || file.ends_with(".zst")) file = file.substr(0, file.rfind('.'));
  const std::size_t dot = file.rfind('.');
  return std::string(dot == 0 ? file : file.substr(0, dot));
}

// Everybody knows those of the classic puzzle.
std::vector<variant::RuleWords> rules_to_print(const Card& card) {
  const Variant& puzzle = card.puzzle;
  if (!card.word.empty() || (puzzle.size == 9 && is_plain(puzzle))) return {};
  std::vector<variant::RuleWords> rules = variant::rules_in_words(puzzle);
  rules.insert(rules.begin(),
               {"", variant::basic_rule(puzzle, symbols_for(puzzle.size, card.symbols))});
  return rules;
}

std::string paragraphs(const std::vector<variant::RuleWords>& rules) {
  std::string markup;
  for (const auto& [name, sentence] : rules) {
    const std::string lead = name.empty() ? "" : "<strong>" + escaped(name) + ".</strong> ";
    markup += "<p>" + lead + escaped(sentence) + "</p>\n";
  }
  return markup;
}

// The setter's title, or else "6×6 Diagonal, Killer".
std::string name_of(const Card& card) {
  if (!card.word.empty() || !card.title.empty()) return card.title;
  const int size = card.puzzle.size;
  const std::string rules = variant::rule_names(card.puzzle);
  return size == 9 ? rules : fmt::format("{0}×{0}{1}{2}", size, rules.empty() ? "" : " ", rules);
}

class Book {
 public:
  Book(std::span<const Card> cards, const BookWishes& wishes, const Sink& sink)
      : wishes_(wishes), sink_(sink), title_(wishes.title.empty() ? "Sudoku" : wishes.title) {
    if (wishes.paper) {
      // A page that fills the paper to a hair's breadth may spill onto a second.
      area_ = {wishes.paper->sheet.width - kPaperMargin - kGutter,
               wishes.paper->sheet.height - 2 * kPaperMargin - 1};
    }
    gather(cards);
    const double puzzle_cell = wishes.per_page ? kCellToRead : kCellForAPen;
    for (BookPart& part : parts_) {
      part.pages = part.is_answers ? paginate(part.figures, area_, kAnswersPerPage, kCellToRead)
                                   : paginate(part.figures, area_,
                                              wishes.per_page.value_or(kUsualPerPage), puzzle_cell);
      total_ += part.pages.size();
    }
    total_ += front_pages();
  }

  void write() {
    write_head();
    if (!wishes_.title.empty()) {
      sink_("<section class=\"title\">\n<h1>" + as_markup(title_) + "</h1>\n</section>\n");
      ++written_;
    }
    if (contents_pages() > 0) write_contents();
    for (const BookPart& part : parts_) {
      for (const Page& page : part.pages) write_page(part, page);
    }
    sink_("</body>\n</html>\n");
  }

 private:
  void gather(std::span<const Card> cards) {
    const bool several_files =
        !cards.empty() && std::ranges::count(cards, cards[0].file, &Card::file) < std::ssize(cards);
    const bool has_sections = several_files || !wishes_.title.empty() || wishes_.paper;
    BookPart answers = {wishes_.title.empty() ? title_ + ": the answers" : "Answers", true};
    for (std::size_t i = 0; i < cards.size(); ++i) {
      const Card& card = cards[i];
      if (i == 0 || card.file != cards[i - 1].file) {
        parts_.push_back({has_sections && !card.file.empty() ? section_name(card.file) : title_});
      }
      parts_.back().figures.push_back({&card, i + 1, rules_to_print(card), !card.setter.empty()});
      if (!card.answer.empty()) answers.figures.push_back({&card, i + 1});
    }
    sections_ = parts_.size();
    if (!answers.figures.empty()) parts_.push_back(std::move(answers));
  }

  [[nodiscard]] std::size_t contents_pages() const {
    if (wishes_.title.empty() || sections_ < 2) return 0;
    return (parts_.size() + kContentsPerPage - 1) / kContentsPerPage;
  }
  [[nodiscard]] std::size_t front_pages() const {
    return (wishes_.title.empty() ? 0 : 1) + contents_pages();
  }

  void write_head() const {
    sink_(
        fmt::format("<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                    "<meta name=\"viewport\" content=\"width=800\">\n<title>{}</title>\n<style>\n"
                    "@page {{ margin: {}mm; }}\n"
                    ":root {{ --width: {:g}mm; --height: {:g}mm; --heading: {}mm; --footer: {}mm; "
                    "--caption: {}mm; --rule-line: {}mm; }}\n",
                    as_markup(title_), kPaperMargin, area_.width, area_.height, kHeadingHeight,
                    kFooterHeight, kCaptionHeight, kRuleLineHeight));
    sink_(kBookCss);
    if (wishes_.paper) {
      sink_(
          fmt::format("@page {{ size: {0}mm {1}mm; }}\n@page :right {{ margin-left: {2}mm; }}\n"
                      "@page :left {{ margin-right: {2}mm; }}\n",
                      wishes_.paper->sheet.width, wishes_.paper->sheet.height, kGutter));
    } else {
      sink_(
          fmt::format("@media print and (orientation: landscape) {{\n"
                      "  :root {{ --width: {}mm; --height: {}mm; }}\n"
                      "  .figures {{ grid-template: var(--turned); --side: var(--turned-side); "
                      "--float: var(--turned-float); }}\n}}\n",
                      kAnyPaperTurned.width, kAnyPaperTurned.height));
    }
    sink_("</style>\n</head>\n<body>\n");
  }

  void write_contents() {
    std::size_t page = front_pages() + 1;
    for (std::size_t first = 0; first < parts_.size(); first += kContentsPerPage) {
      sink_("<section>\n<h1>Contents</h1>\n<ol>\n");
      for (std::size_t i = first; i < std::min(first + kContentsPerPage, parts_.size()); ++i) {
        sink_(fmt::format("<li><span>{}</span>{}</li>\n", as_markup(parts_[i].heading), page));
        page += parts_[i].pages.size();
      }
      sink_("</ol>\n");
      end_page();
    }
  }

  // The CSS variables that book.css uses for one way up.
  static std::string style_of(std::string_view way, Arrangement grid) {
    return fmt::format(
        "--{0}-side: {1}mm; --{0}: repeat({2}, 1fr) / repeat({3}, {4}mm); --{0}-float: {5}", way,
        grid.side, grid.down, grid.across, grid.column, grid.has_rules_beside ? "left" : "none");
  }

  void write_page(const BookPart& part, const Page& page) {
    const bool shared = page.shares_rules();
    sink_(fmt::format("<section{}>\n<h1>{}</h1>\n{}", part.is_answers ? " class=\"answers\"" : "",
                      as_markup(part.heading), shared ? paragraphs(page.figures[0].rules) : ""));
    sink_(fmt::format("<div class=\"figures\" style=\"{}; {}\">\n",
                      style_of("upright", page.arrangement(area_)),
                      style_of("turned", page.arrangement(kAnyPaperTurned))));
    for (const Figure& figure : page.figures) {
      const std::string picture = part.is_answers ? answer_of(figure) : puzzle_of(figure);
      sink_("<figure>\n" + picture + (shared ? "" : paragraphs(figure.rules)) + "</figure>\n");
    }
    sink_("</div>\n");
    end_page();
  }

  static std::string puzzle_of(const Figure& figure) {
    const Card& card = *figure.card;
    const bool full = card.word.empty() && std::ranges::count(digits_shown(card), 0) == 0;
    const std::string credit =
        figure.is_credited ? "<cite>By " + as_markup(card.setter) + "</cite>\n" : "";
    return fmt::format("<figcaption><b>{} {}</b><i>{}</i><span>{}</span></figcaption>\n{}{}",
                       full ? "Grid" : "Puzzle", figure.number, as_markup(name_of(card)),
                       escaped(card.label), inline_svg(card), credit);
  }

  static std::string answer_of(const Figure& figure) {
    const Card& card = *figure.card;
    return fmt::format(
        "<figcaption><b>Answer {}</b></figcaption>\n{}", figure.number,
        inline_svg(
            {.puzzle = card.puzzle, .symbols = card.symbols, .found = as_found(card.answer)}));
  }

  void end_page() {
    sink_(fmt::format("<footer>Page {} of {}</footer>\n</section>\n", ++written_, total_));
  }

  const BookWishes& wishes_;
  const Sink& sink_;
  const std::string title_;
  Extent area_ = kAnyPaper;  // Inside the margins.
  std::vector<BookPart> parts_;
  std::size_t sections_ = 0;  // The parts that hold puzzles.
  std::size_t total_ = 0;
  std::size_t written_ = 0;
};

}  // namespace

void write_book(std::span<const Card> cards, const BookWishes& wishes, const Sink& sink) {
  Book(cards, wishes, sink).write();
}

}  // namespace nonet::write
