// A job turns records into results. Each is one file of src/jobs/, and every front end finds it in
// the one table.
#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "jobs/common/host.hpp"
#include "jobs/common/options.hpp"
#include "read/text/options.hpp"
#include "write/document.hpp"

namespace nonet::jobs {

using write::Format;
using write::Result;
using write::Results;

// How many records make a batch. Between these, batches grow while they take less than `time`,
// which hides the cost of handing one over and still lets threads end together.
struct BatchSizes {
  std::size_t least;
  std::size_t most;
  std::chrono::milliseconds time = std::chrono::milliseconds(20);
};

// The search needs enough to keep its lanes busy, and few enough for little memory.
inline constexpr BatchSizes kSearchBatches = {4096, 8192};
// Work that may take long for one puzzle must be shared out finely.
inline constexpr BatchSizes kSlowBatches = {1, 2048};
// Where that may be seconds, no result waits for a later one: an interrupted run has printed them.
inline constexpr BatchSizes kSingleRecords = {1, 1};

// What a job will do, once it has its options.
struct Plan {
  write::Form form = {};
  BatchSizes sizes = kSlowBatches;
  // For a job that reads nothing: it is given so many blank records, counted from `first`.
  std::uint64_t length = 0;
  std::uint64_t first = 0;
  bool copies_records = false;  // So it needs `Record::text` and `Batch::header`.
  bool reads_progress = false;  // So it waits for all the moves of a saved game.
  bool needs_rules = true;      // So a rule that could not be read would make its result wrong.
  bool only_classic = false;    // So other sizes and rules are refused.
  std::string_view why_no_shards = {};  // If the parts of a run would not add up to the whole.
};

class Job;

struct JobType {
  std::string_view name;
  int rank;  // Its place in the list of commands. The first is the default.
  std::string_view summary;
  std::unique_ptr<Job> (*make)();
  bool reads = true;
  std::string_view footer = {};  // For the end of --help.
};

template <class Kind>
std::unique_ptr<Job> make() {
  return std::make_unique<Kind>();
}

// In order of rank.
std::span<const JobType* const> job_types();
const JobType* job_named(std::string_view name);

// `open`, set the options, `start`, and then `answer` each batch.
class Job {
 public:
  virtual ~Job() = default;

  // Declares its own options, and then the common ones. Both arguments must outlive the job.
  void open(const JobType& type, Options& options, Host& host);
  Fault start();
  // For the reader of an option, in place of all that: it takes the size and the rules of its job.
  Fault start_beside(const Job& job);

  // It runs on many threads at once.
  virtual void answer(const Batch& batch, Results& results) = 0;

  [[nodiscard]] const Plan& plan() const { return plan_; }
  [[nodiscard]] const write::Wishes& wishes() const { return wishes_; }
  [[nodiscard]] read::Options reading() const;

 protected:
  // Returns the formats that it can write.
  virtual std::vector<Format> declare(Options& options) = 0;
  virtual Fault prepare(Plan& plan) = 0;

  // For a job whose result is a word or a number, and for one whose result is a grid.
  static std::vector<Format> word_formats();
  static std::vector<Format> grid_formats();

  // Whether an item is a puzzle that the job can answer. If not, it has been given its result.
  bool admits(const Item& item, Results& results) const {
    return item.is_brief() || admits_record(item, results);
  }
  // Calls `answer` for each such item.
  void for_each_puzzle(const Batch& batch, Results& results, auto answer) const {
    for (std::size_t i = 0; i < batch.size(); ++i) {
      if (const Item item(batch, i); admits(item, results)) answer(item);
    }
  }

  // The results that several jobs have.
  static void refuse(const Item& item, std::string_view problem, Results& results);
  static void add_no_solution(const Item& item, Results& results);
  static void add_verdict(const Item& item, Verdict verdict, Results& results);
  void refuse_nested(const Item& item, Results& results) const;
  void add_gave_up(const Item& item, Results& results) const;

  // For one search of a puzzle that is not classic. It shows progress too.
  [[nodiscard]] Budget budget(Results& results) const;
  // For nested chains, on whichever threads are idle.
  [[nodiscard]] Nested nested() const;
  // The seed that was given, or else a fresh one. Either way, --stats shows it.
  [[nodiscard]] std::uint64_t settle(std::optional<std::uint64_t> seed) const;

  [[nodiscard]] std::string spelt(std::string_view option) const { return options_->spell(option); }

  const JobType* type_ = nullptr;
  Options* options_ = nullptr;
  Host* host_ = nullptr;
  write::Wishes wishes_;
  int size_ = 0;  // 0 if it was not stated.
  std::vector<std::string> rules_;

 private:
  void declare_reading(Options& options);
  void declare_writing(Options& options, const std::vector<Format>& formats);
  bool admits_record(const Item& item, Results& results) const;
  [[nodiscard]] std::string doubt_about(const Record& record, Results& results) const;

  Plan plan_;
  read::ColumnChoice columns_;
  bool ignores_prose_ = false;
};

// --style, whose default is what `style` holds.
void declare_style(Options& options, Style& style);
void declare_for_board(Options& options, bool& for_board);
void declare_seed(Options& options, std::optional<std::uint64_t>& seed);

}  // namespace nonet::jobs
