// Every job of the table. Its options and its puzzles are the core's to read.
#include <optional>
#include <vector>

#include "call.hpp"
#include "jobs/common/call.hpp"

namespace nonet::js {

[[clang::import_module("host"), clang::import_name("seed")]] std::uint64_t host_seed();
[[clang::import_module("host"), clang::import_name("remark")]] void host_remark(const char* text,
                                                                                std::size_t size);

namespace {

class ScriptHost : public jobs::Host {
 public:
  bool watch(const jobs::Pace& pace) override {
    report_progress(pace.done, pace.ready);
    return true;
  }
  std::uint64_t new_seed() override {
    gave_seed = true;
    return host_seed();
  }
  void remark(const std::string& message) override { host_remark(message.data(), message.size()); }

  bool gave_seed = false;
};

// Setting a job up takes several times as long as solving a puzzle, so the last one is kept.
class LastJob {
 public:
  jobs::Call& open(std::string_view name, std::string_view options) {
    if (name == name_ && options == options_ && remembers_nothing()) return *call_;
    name_ = name;
    options_ = options;
    host_.gave_seed = false;
    return call_.emplace(name, options, jobs::camel_case, host_);
  }
  jobs::Call& go_on() { return *call_; }

 private:
  // A job that can be run in shards carries nothing from one record to the next.
  [[nodiscard]] bool remembers_nothing() const {
    return call_ && !call_->fault() && !host_.gave_seed &&
           call_->job().plan().why_no_shards.empty();
  }

  ScriptHost host_;
  std::string name_;
  std::string options_;
  std::optional<jobs::Call> call_;
};

// The input is a line each for the job's name and its options, and then puzzles that each end in a
// NUL. A long list comes in stretches: one whose `first` is not 0 goes on with the job before it.
Reply run_job(const Call& call) {
  static LastJob last;
  static jobs::Rows rows;
  std::string_view rest = call.input;
  const std::string_view name = take_until('\n', rest);
  const std::string_view options = take_until('\n', rest);
  const std::uint64_t first = call.whole("first");
  const jobs::Call& job = first == 0 ? last.open(name, options) : last.go_on();
  if (job.fault()) return refuse(*job.fault());
  if (!job.reads() && !rest.empty()) return refuse(std::string(name) + " takes no puzzles");
  std::vector<std::string_view> puzzles;
  while (!rest.empty()) puzzles.push_back(take_until('\0', rest));

  if (call.has("print")) {
    const auto [text, messages, status] = job.print(puzzles);
    return reply({{"text", text}, {"messages", messages}, {"status", static_cast<int>(status)}});
  }
  rows.restart(job.job().plan().form, call.has("brief"));
  rows.ends_run = false;
  job.run(puzzles, rows, [] {}, first);
  return {std::string(rows.text.view())};
}

const Exports kJobs = {{"job", run_job}};

}  // namespace
}  // namespace nonet::js
