#include "jobs/common/job.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/lines.hpp"
#include "puzzle/diagnosis.hpp"
#include "read/input_reader.hpp"
#include "variant/rules/rules.hpp"

namespace nonet::jobs {

// The build lists the files of src/jobs/, each of which defines a job that is named after it.
#define NONET_EACH(Name) extern const JobType k##Name##Job;
#include "jobs.inc"
#undef NONET_EACH

std::span<const JobType* const> job_types() {
  static const auto types = [] {
    std::array all = {
#define NONET_EACH(Name) &k##Name##Job,
#include "jobs.inc"
#undef NONET_EACH
    };
    std::ranges::sort(all, {}, &JobType::rank);
    return all;
  }();
  return types;
}

const JobType* job_named(std::string_view name) {
  const auto found = std::ranges::find(job_types(), name, &JobType::name);
  return found == job_types().end() ? nullptr : *found;
}

void Job::open(const JobType& type, Options& options, Host& host) {
  type_ = &type;
  options_ = &options;
  host_ = &host;
  const std::vector<Format> formats = declare(options);
  declare_reading(options);
  declare_writing(options, formats);
}

void Job::declare_reading(Options& options) {
  constexpr int kSmallest = 4;
  options.number("size", size_,
                 type_->reads ? "Plain text holds grids of side N, from 4 to 25"
                              : "The side of the grid, from 4 to 25 (default 9)",
                 kSmallest, Variant::kLargest);
  std::vector<std::string_view> names(variant::kWholeGridRules.begin(),
                                      variant::kWholeGridRules.end());
  if (!type_->reads) names.insert(names.end(), {"killer", "jigsaw"});
  const auto add_rule = [this, names](std::size_t i) { rules_.emplace_back(names[i]); };
  options.choice("rules", "A,B", names, "Add rules to every puzzle", add_rule).type =
      Option::Type::list;
  options.number(
      "budget", wishes_.budget,
      "With other sizes or rules, give up on a puzzle after N guesses (default 0: never)");
  if (!type_->reads) return;
  options.flag("ignore-prose", ignores_prose_,
               "Answer by the rules that were read, whatever a setter's prose or drawings may add");
  options.add("columns", Option::Type::text, "PUZZLE[,ANSWER]",
              "The CSV columns or JSON keys to read, by name or by number from 1",
              [this](std::string_view text) -> Fault {
                const auto choice = read::ColumnChoice::parse(text);
                if (!choice)
                  return "takes one column or two, by name or by number from 1, such as quiz,3";
                columns_ = *choice;
                return {};
              });
  options.flag("keep-columns", wishes_.keep_columns,
               "With --to csv or json, keep the input's columns as they are");
}

void Job::declare_writing(Options& options, const std::vector<Format>& formats) {
  std::vector<std::string_view> names;
  names.reserve(formats.size());
  for (const Format format : formats)
    names.push_back(write::kFormatNames[static_cast<int>(format)]);
  options.choice("to", "LAYOUT", names, "How to write the answers",
                 [this, formats](std::size_t i) { wishes_.format = formats[i]; });
  if (std::ranges::count(formats, Format::svg) == 0) return;
  write::BookWishes& book = wishes_.book;
  options.choice("per-page", "N", {"1", "2", "4", "6"},
                 "With --to html, puzzles on a page (default 4, or fewer to leave room for a pen)",
                 [&book](std::size_t i) { book.per_page = write::kPerPageChoices[i]; });
  options.text("title", "TEXT", book.title, "With --to html, make a book with this title");
  names.clear();
  for (const write::Paper& paper : write::kPapers) names.push_back(paper.name);
  options.choice("paper", "SIZE", names, "With --to html, pages of this size, with a gutter",
                 [&book](std::size_t i) { book.paper = write::kPapers[i]; });
}

Fault Job::start() {
  if (Fault fault = options_->check()) return fault;
  if (wishes_.keep_columns && !is_table(wishes_.format)) {
    return fmt::format("{0} needs {1} csv or {1} json", spelt("keep-columns"), spelt("to"));
  }
  for (const std::string_view option : {"per-page", "title", "paper"}) {
    if (options_->is_given(option) && wishes_.format != Format::html) {
      return fmt::format("{} needs {} html", spelt(option), spelt("to"));
    }
  }
  if (is_picture(wishes_.format)) {
    plan_.why_no_shards = "cannot divide svg or html; join the parts, then convert them";
  }
  if (Fault fault = prepare(plan_)) return fault;
  if (is_picture(wishes_.format) && plan_.length > write::kMostCards) {
    return std::string(write::kTooManyCards);
  }
  // A result that is many times the size of a line needs a smaller batch to fit the same memory.
  if (wishes_.format != Format::automatic && wishes_.format != Format::line) {
    constexpr std::size_t kMostLargeResults = 2048;
    plan_.sizes.least = std::min(plan_.sizes.least, kMostLargeResults);
    plan_.sizes.most = std::min(plan_.sizes.most, kMostLargeResults);
  }
  return {};
}

Fault Job::start_beside(const Job& job) {
  type_ = job.type_;
  options_ = job.options_;
  host_ = job.host_;
  size_ = job.size_;
  rules_ = job.rules_;
  ignores_prose_ = job.ignores_prose_;
  return prepare(plan_);
}

read::Options Job::reading() const {
  return {.syntax = read::full_syntax(size_),
          .rules = rules_,
          .columns = columns_,
          .keep_text = plan_.copies_records,
          .keep_fields = wishes_.keep_columns,
          .needs_progress = plan_.reads_progress};
}

std::vector<Format> Job::word_formats() { return {Format::line, Format::json, Format::csv}; }

std::vector<Format> Job::grid_formats() {
  std::vector<Format> formats(write::kFormatNames.size());
  for (std::size_t i = 0; i < formats.size(); ++i) formats[i] = static_cast<Format>(i);
  return formats;
}

bool Job::admits_record(const Item& item, Results& results) const {
  const Record& record = item.record();
  if (!record.is_puzzle()) {
    results.add(item, {.status = placeholder(record.kind),
                       .reason = record.problem,
                       .message = record.problem,
                       .outcome = record.kind == Kind::unreadable ? Status::error : Status::unmet});
    return false;
  }
  if (plan_.only_classic && !item.is_classic()) {
    refuse(item,
           fmt::format("{} takes only classic 9x9 puzzles, not {}", type_->name,
                       kind_of(record.puzzle)),
           results);
    return false;
  }
  const std::string doubt = doubt_about(record, results);
  if (doubt.empty()) return true;
  if (ignores_prose_) {
    results.warn(item, doubt);
  } else {
    refuse(item, doubt + "; " + spelt("ignore-prose") + " answers by the rules that were read",
           results);
  }
  return ignores_prose_;
}

// If the rules that were read give one solution, and it is the setter's, then prose added nothing.
std::string Job::doubt_about(const Record& record, Results& results) const {
  if (record.setting.passed_over.empty() || !plan_.needs_rules) return {};
  const auto verdict = check(record.puzzle, budget(results));
  if (!verdict) return {};
  const Digits& stored = record.setting.solution;
  if (verdict == Verdict::unique && (stored.empty() || why_wrong(stored, record.puzzle).empty()))
    return {};
  const char* const trouble = verdict == Verdict::unique     ? "the solution is not the stored one"
                              : verdict == Verdict::multiple ? "there are several solutions"
                                                             : "there is no solution";
  return fmt::format("{}, and these were not read but may state a rule: {}", trouble,
                     record.setting.passed_over);
}

void Job::refuse(const Item& item, std::string_view problem, Results& results) {
  results.add(item, {.status = placeholder(Kind::unreadable),
                     .reason = problem,
                     .message = problem,
                     .outcome = Status::error});
}

void Job::refuse_nested(const Item& item, Results& results) const {
  const std::string kind = kind_of(item.record().puzzle);
  refuse(item, spelt("nested") + " takes only classic 9x9 puzzles, not " + kind, results);
}

void Job::add_no_solution(const Item& item, Results& results) {
  const std::string clash = describe_clash(item.record().puzzle).reason;
  results.add(item, {.status = placeholder(Kind::no_solution),
                     .reason = clash,
                     .message = clash.empty() ? "the puzzle has no solution" : clash,
                     .outcome = Status::unmet,
                     .verdict = clash.empty() ? Verdict::none : Verdict::clash});
}

void Job::add_verdict(const Item& item, Verdict verdict, Results& results) {
  const std::string clash =
      verdict == Verdict::clash ? describe_clash(item.record().puzzle).reason : "";
  results.add(item, {.status = name(verdict),
                     .reason = clash,
                     .message = clash,
                     .outcome = Status::unmet,
                     .verdict = verdict});
}

void Job::add_gave_up(const Item& item, Results& results) const {
  const std::string reason = wishes_.budget == 0
                                 ? "gave up: no regions suit these rules"
                                 : fmt::format("gave up after {} guesses; {} allows more",
                                               with_commas(wishes_.budget), spelt("budget"));
  results.add(item, {.status = placeholder(Kind::gave_up),
                     .reason = reason,
                     .message = reason,
                     .outcome = Status::unmet});
}

Budget Job::budget(Results& results) const {
  const auto most = static_cast<double>(wishes_.budget);
  return {wishes_.budget,
          [this, most, &results, told = std::uint64_t{0}](std::uint64_t guesses) mutable {
            results.tally("guesses", guesses - std::min(guesses, std::exchange(told, guesses)));
            return host_->watch(
                {guesses, "guesses", most == 0 ? -1 : static_cast<double>(guesses) / most});
          }};
}

Nested Job::nested() const {
  return {.share = [this](const auto& work) { host_->share(Host::Helpers::idle, work); },
          .watcher =
              [this](int steps) {
                return host_->watch({static_cast<std::uint64_t>(steps), "nested steps"});
              }};
}

std::uint64_t Job::settle(std::optional<std::uint64_t> seed) const {
  if (!seed) seed = host_->new_seed();
  host_->note("seed", std::to_string(*seed));
  return *seed;
}

void declare_style(Options& options, Style& style) {
  const std::vector<std::string_view> names = {"explainer", "players"};
  options.choice(
      "style", "STYLE", names,
      fmt::format("Which techniques to use (default {})", names[static_cast<int>(style)]),
      [&style](std::size_t i) { style = static_cast<Style>(i); });
}

void declare_for_board(Options& options, bool& for_board) {
  options.flag("for-board", for_board, "Add what the site needs to draw each step").in_command =
      false;
}

void declare_seed(Options& options, std::optional<std::uint64_t>& seed) {
  options.number("seed", seed, "Repeat a run (default: a new seed, which --stats shows)");
}

}  // namespace nonet::jobs
