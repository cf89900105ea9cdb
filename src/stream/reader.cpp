#include "stream/reader.hpp"

#include <algorithm>
#include <chrono>

#include <nonet/game.hpp>

#include "os/error.hpp"
#include "os/files.hpp"

namespace nonet::stream {
namespace {

using namespace std::chrono_literals;
using read::InputReader;
using Clock = std::chrono::steady_clock;

// How long a batch waits for a slow writer in all, before it goes with what it has.
constexpr auto kPatience = 2ms;
constexpr auto kCancelCheck = 200ms;
// A good size for batches that are only counted.
constexpr std::size_t kSkippedAtOnce = 1024;

}  // namespace

Reader::Reader(std::vector<std::string> paths, Shard shard, read::Options options)
    : paths_(std::move(paths)), options_(std::move(options)), total_bytes_(0) {
  if (paths_.empty()) paths_ = {"-"};
  for (const std::string& path : paths_) {
    const auto size = os::size_of(path);
    if (shard.parts > 1 && (path == "-" || !size)) {
      throw Error("--shard needs a file that it can read twice, not " +
                  (path == "-" ? "standard input" : path));
    }
    total_bytes_ = total_bytes_ && size ? std::optional(*total_bytes_ + *size) : std::nullopt;
  }
  if (shard.parts > 1) find_shard(shard);
}

void Reader::find_shard(Shard shard) {
  Reader counter(paths_, {},
                 {.syntax = options_.syntax, .rules = options_.rules, .columns = options_.columns});
  for (Batch batch; counter.read(batch, kSkippedAtOnce);) failure_ahead_ |= !batch.failure.empty();
  begin_ = shard.begin(counter.records_);
  end_ = shard.end(counter.records_);
}

bool Reader::read(Batch& batch, std::size_t most) {
  while (records_ < std::max<std::uint64_t>(end_, 1) || failure_ahead_) {
    const bool outside = records_ + kSkippedAtOnce <= begin_ || records_ >= end_;
    if (!read_any(batch, outside ? kSkippedAtOnce : most)) return false;
    const auto place = [&](std::uint64_t index) {
      return std::clamp(index, batch.first_index(), records_) - batch.first_index();
    };
    if (place(begin_) > 0) layout_before_ = Item(batch, place(begin_) - 1).layout();
    batch.keep_only(place(begin_), place(end_));
    if (batch.size() > 0 || !batch.failure.empty()) return true;
  }
  return false;
}

std::function<void()> Reader::read_later(Batch& batch, std::size_t most) {
  if (file_ != nullptr && input_ && !had_ranges_ && end_ == UINT64_MAX) {
    const auto lines = input_->give_up_lines();
    if (lines) ranges_ = std::make_shared<ByteRanges>(file_, *lines, cancelled_);
    had_ranges_ = lines.has_value();
  }
  if (ranges_ == nullptr || !input_) return {};
  if (const auto range = ranges_->claim(most)) {
    batch.restart(name_, records_ + range->first);
    return [&batch, ranges = ranges_, claimed = *range] { ranges->read(claimed, batch); };
  }
  const std::uint64_t lines = std::exchange(ranges_, nullptr)->finish();
  input_->go_on_after(lines);
  records_ += lines;
  return {};
}

bool Reader::read_any(Batch& batch, std::size_t most) {
  if (cancelled_ || (!input_ && opened_ == paths_.size())) return false;
  input_ ? batch.restart(name_, records_) : open_next(batch);
  if (input_) fill(batch, most);
  if (options_.keep_fields && records_ == 0 && batch.size() > 0)
    first_fields_ = Item(batch, 0).record().fields;
  records_ += batch.size();
  return true;
}

void Reader::open_next(Batch& batch) {
  const std::string& path = paths_[opened_++];
  const bool literal = !os::exists(path) && read::is_meant_as_puzzle(path, options_.syntax);
  had_ranges_ = false;
  name_ = literal ? "argument" : path;
  batch.restart(name_, records_);
  if (literal) {
    input_.emplace(text_source(path), options_);
    return;
  }
  try {
    file_ = std::make_shared<os::InputFile>(path);
    input_.emplace(file_, options_);
  } catch (const Error& error) {
    batch.failure = error.what();
  }
}

void Reader::fill(Batch& batch, std::size_t most) {
  Clock::duration waited = {};
  InputReader::Stop stop{};
  while ((stop = input_->read(batch, most)) == InputReader::Stop::starved) {
    const Clock::time_point start = Clock::now();
    const bool came = waited < kPatience && file_->wait(kPatience / 2);
    waited += Clock::now() - start;
    if (came) continue;
    input_->pause(batch);
    if (batch.size() > 0) return;
    while (!file_->wait(kCancelCheck)) {
      if (cancelled_) return;
    }
    waited = {};
  }
  if (stop == InputReader::Stop::ended) {
    if (file_ != nullptr) bytes_done_ += file_->bytes_read();
    file_ = nullptr;
    input_.reset();
  }
}

double Reader::fraction_read() const {
  const auto share = [](std::uint64_t part, std::uint64_t whole) {
    return static_cast<double>(part) / static_cast<double>(std::max<std::uint64_t>(whole, 1));
  };
  if (end_ != UINT64_MAX) return share(std::clamp(records_, begin_, end_) - begin_, end_ - begin_);
  if (!total_bytes_) return -1;
  if (ranges_ != nullptr)
    return std::min(1.0, share(bytes_done_ + ranges_->bytes_claimed(), *total_bytes_));
  const std::uint64_t used =
      file_ != nullptr && input_ ? file_->bytes_read() - input_->bytes_ahead() : 0;
  return share(bytes_done_ + used, *total_bytes_);
}

}  // namespace nonet::stream
