#include "stream/session.hpp"

#include <algorithm>
#include <functional>

#include <fmt/format.h>

#include "os/error.hpp"
#include "os/files.hpp"
#include "os/terminal.hpp"
#include "stream/reader.hpp"

namespace nonet::stream {
namespace {

using write::kMostMessages;
using write::Report;

std::vector<std::string> input_paths(const Settings& settings) {
  return settings.inputs.empty() ? std::vector<std::string>{"-"} : settings.inputs;
}

// For `nonet f >> f`.
void refuse_to_read_own_output(const Settings& settings, const os::OutputFile& output) {
  for (const std::string& input : input_paths(settings)) {
    if (!output.writes_into(input)) continue;
    throw Error((input == "-" ? "standard input" : input) +
                " is also the output, and would be read without end; to replace it, use -o");
  }
}

}  // namespace

Status Session::run_job(jobs::Job& job, bool reads, const Settings& settings) {
  const jobs::Plan& plan = job.plan();
  const Shard shard = settings.shard;
  if (shard.parts > 1 && !plan.why_no_shards.empty()) {
    throw Error("--shard " + std::string(plan.why_no_shards));
  }
  set_threads(settings.threads);
  os::OutputFile output(settings.output);
  const bool on_terminal = output.is_terminal();
  const auto put = [&](std::string_view bytes) {
    const auto hidden = on_terminal ? progress_.hide() : std::unique_lock<std::mutex>();
    output.write(bytes);
  };
  write::Document document(job.wishes(), plan.form, put, /*with_header=*/shard.part == 1);
  document.on_terminal = on_terminal;
  document.colour = on_terminal && os::colour_allowed();
  for (const std::string& message : remarks_) {
    if (shard.part == 1) tell("nonet: " + message);
  }
  Route<Report> route = {
      .fill = blank_records<Report>(shard.begin(plan.length), shard.end(plan.length)),
      .restart = [&](Report& report) { report.restart(document); },
      .deliver = [&](const Load& parcel, bool whole) { deliver(parcel, whole, document); }};
  if (reads) {
    refuse_to_read_own_output(settings, output);
    answer_inputs(job, settings, document, std::move(route));
  } else {
    if (shard.begin(plan.length) > 0) document.continue_after(Layout::line);
    run(job, route);
  }
  if (lacks_input_ && records_ == 0) return status_;
  document.finish();
  commit(settings, output);
  if (settings.stats) print_stats();
  return status_;
}

void Session::answer_inputs(jobs::Job& job, const Settings& settings, write::Document& document,
                            Route<Report> route) {
  Reader reader(settings.inputs, settings.shard, job.reading());
  typed_ = settings.inputs.empty() && os::input_is_terminal();
  bool started = false;
  route.fill = [&](Load& parcel, std::size_t wanted) {
    Batch& batch = parcel.batch;
    parcel.finish_reading = reader.read_later(batch, wanted);
    const bool more = parcel.finish_reading || reader.read(batch, wanted);
    document.keep_columns(reader.first_fields());
    if (!more) return false;
    if (batch.size() > 0 && !std::exchange(started, true) && reader.layout_before()) {
      document.continue_after(*reader.layout_before());
    }
    parcel.more_waiting = batch.size() >= wanted || batch.heavy() || batch.first_index() > 0;
    parcel.fraction_read = reader.fraction_read();
    return true;
  };
  route.interrupt = [&] { reader.cancel(); };
  run(job, route);
}

void Session::deliver(const Load& parcel, bool whole, write::Document& document) {
  const Report& report = parcel.out;
  if (!document.add(report)) throw Error(std::string(write::kTooManyCards));
  for (std::size_t i = 0; i < report.messages.size() && message_count_ + i < kMostMessages; ++i) {
    tell(report.messages[i]);
  }
  message_count_ += report.message_count;
  status_ = std::max(status_, report.status);
  for (const auto& [name, amount] : report.tallies) tallies_[name] += amount;
  if (!whole) return;
  // This is always shown, since no result stands for it.
  if (const Batch& batch = parcel.batch; !batch.failure.empty()) {
    tell((batch.file() == "-" ? "standard input" : batch.file()) + ": " + batch.failure);
    status_ = Status::error;
    lacks_input_ = true;
  }
  records_ += parcel.batch.size();
  if (!typed_) progress_.update(records_, "puzzles", parcel.fraction_read);
}

void Session::tell(std::string_view message) {
  const auto hidden = progress_.hide();
  print_message(message);
}

bool Session::watch(const jobs::Pace& pace) {
  progress_.update_detail(pace.done, pace.unit, pace.fraction);
  return Crew::watch(pace);
}

void Session::note(std::string_view name, const std::string& value) {
  notes_.emplace_back(name, value);
}

void Session::commit(const Settings& settings, os::OutputFile& output) {
  const auto hidden = progress_.hide();
  if (message_count_ > kMostMessages) {
    print_message("nonet: " + counted(message_count_ - kMostMessages, "more message") +
                  " not shown");
  }
  if (output.draft_path().empty()) return output.commit();
  if (lacks_input_) {
    throw Error(settings.output + " is not written, since it would lack some of the input");
  }
  const auto is_output = std::bind_front(os::same_file, settings.output);
  if (status_ == Status::error && std::ranges::any_of(input_paths(settings), is_output)) {
    throw Error(settings.output +
                " is left as it was, so that its unreadable records are not lost");
  }
  output.commit();
}

void Session::print_stats() {
  const auto print = [](std::string_view name, std::string_view value) {
    print_message(fmt::format("{:<16} {}", name, value));
  };
  const auto each = [&](double total) {
    return total / static_cast<double>(std::max<std::uint64_t>(records_, 1));
  };
  const double seconds =
      std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  print("puzzles", std::to_string(records_));
  for (const auto& [name, total] : tallies_) {
    print(name, fmt::format("{} ({:.2f} a puzzle)", total, each(static_cast<double>(total))));
  }
  for (const auto& [name, value] : notes_) print(name, value);
  print("time",
        fmt::format("{:.6f} s ({:.3f} microseconds a puzzle)", seconds, each(1e6 * seconds)));
  print("threads", std::to_string(threads()));
  print("target", vector_target());
}

}  // namespace nonet::stream
