#include "stream/batches.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <utility>

#include "os/terminal.hpp"
#include "stream/reader.hpp"

namespace nonet::stream {
namespace {

using Clock = std::chrono::steady_clock;

// Long enough to hide the cost of handing a batch over, and short enough for threads to end
// together.
constexpr std::chrono::milliseconds kBatchTime(20);

struct Parcel {
  Batch batch;
  std::function<void()> finish_reading;
  Report report;
  bool full = false;
  double fraction_read = 0;
};

// An answer that is many times the size of a line needs a smaller batch to fit the same memory.
BatchSizes fitted(BatchSizes sizes, Format format) {
  constexpr std::size_t kMostLargeAnswers = 2048;
  if (format == Format::automatic || format == Format::line) return sizes;
  return {std::min(sizes.least, kMostLargeAnswers), std::min(sizes.most, kMostLargeAnswers)};
}

}  // namespace

std::uint64_t answer_batches(Session& session, BatchSizes sizes, const Job& job) {
  const Settings& settings = session.settings();
  session.refuse_to_read_own_output();
  Reader reader(settings.inputs, settings.shard, session.read_options());
  sizes = fitted(sizes, settings.format);
  const bool typed = settings.inputs.empty() && os::input_is_terminal();
  std::atomic<std::size_t> size = sizes.least;
  std::uint64_t records = 0;
  bool started = false;

  const auto fill = [&](Parcel& parcel) {
    const std::size_t wanted = size;
    parcel.finish_reading = reader.read_later(parcel.batch, wanted);
    const bool more = parcel.finish_reading || reader.read(parcel.batch, wanted);
    session.keep_columns(reader.first_fields());
    if (!more) return false;
    if (parcel.batch.size() > 0 && !std::exchange(started, true) && reader.layout_before()) {
      session.continue_after(session.is_block(*reader.layout_before()));
    }
    parcel.full = parcel.batch.size() >= wanted || parcel.batch.heavy();
    parcel.fraction_read = reader.fraction_read();
    return true;
  };
  const auto work = [&](Parcel& parcel, const AwaitTurn& await_turn) {
    if (parcel.finish_reading) std::exchange(parcel.finish_reading, {})();
    const Clock::time_point start = Clock::now();
    parcel.report.restart(session, parcel.batch.file(), await_turn);
    if (parcel.batch.size() > 0) job(parcel.batch, parcel.report);
    if (!parcel.batch.failure().empty()) parcel.report.complain_of_file(parcel.batch.failure());
    const bool quick = Clock::now() - start < kBatchTime;
    size = std::clamp(quick ? 2 * size : size / 2, sizes.least, sizes.most);
  };
  const auto deliver = [&](Parcel& parcel) {
    session.deliver(parcel.report);
    records += parcel.batch.size();
    if (!typed) session.progress().update(records, "puzzles", parcel.fraction_read);
  };
  const auto more_waiting = [](const Parcel& parcel) {
    return parcel.full || parcel.batch.first_index() > 0;
  };
  const auto interrupt = [&] { reader.cancel(); };
  Pipeline<Parcel>(settings.threads, {fill, work, deliver, more_waiting, interrupt}).run();
  return records;
}

Status answer_all(const Settings& settings, Form form, BatchSizes sizes, const Job& job) {
  Session session(settings, std::move(form));
  return session.finish(answer_batches(session, sizes, job));
}

}  // namespace nonet::stream
