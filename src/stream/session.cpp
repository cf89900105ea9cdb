#include "stream/session.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <utility>

#include <nonet/solve.hpp>

#include "os/error.hpp"
#include "os/files.hpp"
#include "os/terminal.hpp"
#include "read/text/runs.hpp"
#include "write/text/grid.hpp"

namespace nonet::stream {
namespace {

std::vector<std::string> input_paths(const Settings& settings) {
  return settings.inputs.empty() ? std::vector<std::string>{"-"} : settings.inputs;
}

}  // namespace

Session::Session(const Settings& settings, Form form)
    : settings_(settings),
      form_(std::move(form)),
      column_names_{"line", "puzzle", "status"},
      album_(form_.prints_grids ? Album::open(settings) : std::nullopt),
      output_(settings.output),
      on_terminal_(output_.is_terminal()),
      colour_(on_terminal_ && os::colour_allowed()) {
  column_names_.insert(column_names_.end(), form_.columns.begin(), form_.columns.end());
  column_names_.insert(column_names_.end(), {"reason", "source"});
  if (settings.keep_columns && settings.format != Format::csv && settings.format != Format::json) {
    throw Error("--keep-columns needs --to csv or --to json");
  }
  if (settings.format == Format::csv && settings.shard.part == 1 && !settings.keep_columns) {
    append_csv_row(header_, std::vector<Value>(column_names_.begin(), column_names_.end()));
  }
}

text::ReadOptions Session::read_options() const {
  using Take = text::VariantOptions::Take;
  text::VariantOptions variants = settings_.variants;
  if (form_.answer_variant) {
    variants.take =
        form_.only_as_variants || holds_rules(settings_.format) ? Take::all : Take::variants;
  }
  return {.columns = settings_.columns,
          .keep_text = form_.copies_records,
          .keep_fields = settings_.keep_columns,
          .games = form_.reads_games,
          .variants = variants};
}

void Session::keep_columns(const text::Fields& first) {
  if (kept_ || first.empty()) return;
  // The line, the puzzle and the source are what the input's own columns say better.
  const auto own =
      std::span(column_names_).subspan(2, form_.rewrites_puzzle ? 0 : column_names_.size() - 3);
  kept_.emplace(first, own);
  if (settings_.format == Format::csv && settings_.shard.part == 1) header_ = kept_->csv_header();
}

void Session::refuse_to_read_own_output() const {
  for (const std::string& input : input_paths(settings_)) {
    if (!output_.writes_into(input)) continue;
    throw Error((input == "-" ? "standard input" : input) +
                " is also the output, and would be read without end; to replace it, use -o");
  }
}

bool Session::is_block(Layout layout) const {
  if (form_.prints_blocks) return true;
  return form_.prints_grids && text::spans_lines(layout_of(settings_.format).value_or(layout));
}

void Session::deliver(Report& report) {
  if (album_) album_->add(report.cards_);
  if (report.first_) {
    if (Report::parted(last_, *report.first_)) write("\n");
    last_ = report.last_;
  }
  if (report.text_.size() > 0) write(report.text_.view());
  for (std::size_t i = 0; i < report.messages_.size() && message_count_ + i < kMostMessages; ++i) {
    const auto hidden = progress_.hide();
    print_message(report.messages_[i]);
  }
  if (!report.file_failure_.empty()) {
    const auto hidden = progress_.hide();
    print_message(report.file_failure_);
    lacks_input_ = true;
  }
  message_count_ += report.message_count_;
  status_ = std::max(status_, report.status_);
  for (const auto& [name, amount] : report.tallies_) tallies_[name] += amount;
  report.clear();
}

void Session::write(std::string_view bytes) {
  const auto hidden = on_terminal_ ? progress_.hide() : std::unique_lock<std::mutex>();
  output_.write(std::exchange(header_, {}));
  output_.write(bytes);
}

void Session::continue_after(bool block) {
  last_ = block ? Report::Spacing::block : Report::Spacing::line;
}

void Session::note(std::string_view name, const std::string& value) {
  notes_.emplace_back(name, value);
}

std::uint64_t Session::settle_seed(std::optional<std::uint64_t> given) {
  if (!given) {
    std::random_device device;
    given = std::uniform_int_distribution<std::uint64_t>()(device);
  }
  note("seed", std::to_string(*given));
  return *given;
}

Status Session::finish(std::uint64_t puzzles) {
  if (lacks_input_ && puzzles == 0) return status_;
  write({});
  if (album_) album_->write([this](std::string_view piece) { write(piece); });
  const auto hidden = progress_.hide();
  if (message_count_ > kMostMessages) {
    print_message(fmt::format("nonet: {} not shown",
                              text::counted(message_count_ - kMostMessages, "more message")));
  }
  if (lacks_input_ && !output_.draft_path().empty()) {
    throw Error(settings_.output + " is not written, since it would lack some of the input");
  }
  if (status_ == Status::error && output_replaces_input()) {
    throw Error(settings_.output +
                " is left as it was, so that its unreadable records are not lost");
  }
  output_.commit();
  if (settings_.stats) print_stats(puzzles);
  return status_;
}

bool Session::output_replaces_input() const {
  if (output_.draft_path().empty()) return false;
  return std::ranges::any_of(input_paths(settings_),
                             std::bind_front(os::same_file, settings_.output));
}

void Session::print_stats(std::uint64_t puzzles) const {
  const auto print = [](std::string_view name, std::string_view value) {
    print_message(fmt::format("{:<16} {}", name, value));
  };
  const auto each = [&](double total) {
    return total / static_cast<double>(std::max<std::uint64_t>(puzzles, 1));
  };
  const double seconds =
      std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  print("puzzles", std::to_string(puzzles));
  for (const auto& [name, total] : tallies_) {
    print(name, fmt::format("{} ({:.2f} a puzzle)", total, each(static_cast<double>(total))));
  }
  for (const auto& [name, value] : notes_) print(name, value);
  print("time",
        fmt::format("{:.6f} s ({:.3f} microseconds a puzzle)", seconds, each(1e6 * seconds)));
  print("threads", std::to_string(settings_.threads));
  print("target", vector_target());
}

}  // namespace nonet::stream
