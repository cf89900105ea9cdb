// One run of a job on files: it reads them, writes the results in order, and keeps the user told.
#pragma once

#include <chrono>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "os/output_file.hpp"
#include "stream/crew.hpp"
#include "stream/messages.hpp"
#include "stream/shard.hpp"
#include "write/report.hpp"

namespace nonet::stream {

// Where to read and write, and how.
struct Settings {
  std::vector<std::string> inputs;
  std::string output;
  int threads = 0;  // 0 is all the cores.
  bool stats = false;
  Shard shard;
};

class Session : public Crew {
 public:
  // The job must have started, with this as its host. Throws an Error if the run cannot go on.
  Status run_job(jobs::Job& job, bool reads, const Settings& settings);

  bool watch(const jobs::Pace& pace) override;
  void note(std::string_view name, const std::string& value) override;
  void remark(const std::string& message) override { remarks_.push_back(message); }

 private:
  using Load = Parcel<write::Report>;

  void answer_inputs(jobs::Job& job, const Settings& settings, write::Document& document,
                     Route<write::Report> route);
  void deliver(const Load& parcel, bool whole, write::Document& document);
  void tell(std::string_view message);
  void commit(const Settings& settings, os::OutputFile& output);
  void print_stats();

  const std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  ProgressBar progress_;
  bool typed_ = false;  // A person is typing the input, so there is no progress to show.
  std::uint64_t records_ = 0;
  std::uint64_t message_count_ = 0;
  Status status_ = Status::ok;
  bool lacks_input_ = false;
  std::map<std::string_view, std::uint64_t> tallies_;
  std::vector<std::pair<std::string_view, std::string>> notes_;
  std::vector<std::string> remarks_;
};

}  // namespace nonet::stream
