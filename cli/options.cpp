#include "options.hpp"

#include <algorithm>
#include <array>

#include "os/cores.hpp"
#include "os/error.hpp"
#include "write/picture/card.hpp"

namespace nonet::cli {
namespace {

constexpr std::array kFormatNames = {"",     "line", "grid", "rows", "pretty",   "marks",
                                     "json", "csv",  "svg",  "html", "fpuzzles", "link"};
constexpr int kMostThreads = 1024;

stream::Shard parse_shard(std::string_view text) {
  const std::size_t slash = text.find('/');
  if (slash != std::string_view::npos) {
    const auto part = whole_number(text.substr(0, slash));
    const auto parts = whole_number(text.substr(slash + 1));
    if (part && parts && *part >= 1 && *part <= *parts) return {*part, *parts};
  }
  throw Error("--shard takes I/N with I from 1 to N, such as 2/8");
}

void declare_per_page(CommandLine& line, Settings& settings) {
  std::vector<std::string> words;
  words.reserve(write::kPerPageChoices.size());
  for (const int count : write::kPerPageChoices) words.push_back(std::to_string(count));
  line.choice("--per-page", "N", words, "With --to html, puzzles on a page (default 4)",
              [&settings](std::size_t i) { settings.per_page = write::kPerPageChoices[i]; });
}

}  // namespace

void declare_inputs(CommandLine& line, Settings& settings) {
  settings.variants.command = line.name();
  line.positionals("FILE", settings.inputs,
                   "Files of puzzles, or a puzzle itself; standard input for none or -");
  line.option(
      "--columns", "PUZZLE[,ANSWER]",
      "The CSV columns or JSON keys to read, by name or by number from 1",
      [&settings](const std::string& names) {
        const auto choice = text::ColumnChoice::parse(names);
        if (!choice)
          throw Error(
              "--columns takes one column or two, by name or by number from 1, such as quiz,3");
        settings.columns = *choice;
      });
  line.flag("--keep-columns", settings.keep_columns,
            "With --to csv or json, keep the input's columns as they are");
}

void declare_common(CommandLine& line, Settings& settings, const std::vector<Format>& formats) {
  std::vector<std::string> names;
  names.reserve(formats.size());
  for (const Format format : formats) names.emplace_back(kFormatNames[static_cast<int>(format)]);
  line.choice("--to", "LAYOUT", names, "How to write the answers",
              [&settings, formats](std::size_t i) { settings.format = formats[i]; });
  if (std::ranges::count(formats, Format::svg) > 0) declare_per_page(line, settings);
  line.option("-o,--output", "FILE", "Write to FILE, which appears whole or not at all",
              [&settings](const std::string& path) {
                if (path.empty()) throw Error("-o needs the name of a file");
                settings.output = path;
              });
  settings.threads = os::available_cores();
  line.number("-j,--jobs", settings.threads, "Threads to use (default: the cores available)", 1,
              kMostThreads);
  line.flag("--stats", settings.stats, "Report the work done on standard error");
  line.option("--shard", "I/N", "Do only the I-th of N consecutive parts",
              [&settings](const std::string& text) { settings.shard = parse_shard(text); });
}

std::vector<Format> word_formats() { return {Format::line, Format::json, Format::csv}; }

std::vector<Format> grid_formats() {
  return {Format::line, Format::grid, Format::rows, Format::pretty, Format::marks,
          Format::json, Format::csv,  Format::svg,  Format::html};
}

void declare_seed(CommandLine& line, std::optional<std::uint64_t>& seed) {
  line.number("--seed", seed, "Repeat a run (default: a new seed, which --stats shows)");
}

void declare_style(CommandLine& line, Style& style) {
  const std::vector<std::string> names = {"explainer", "players"};
  line.choice("--style", "STYLE", names,
              "Which techniques to use (default " + names[static_cast<int>(style)] + ")",
              [&style](std::size_t i) { style = static_cast<Style>(i); });
}

}  // namespace nonet::cli
