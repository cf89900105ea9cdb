// A job as the bindings run it: options as JSON, puzzles as texts, and results as rows of JSON.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "jobs/common/job.hpp"
#include "write/text_buffer.hpp"

namespace nonet::jobs {

// The names of options: "keep_columns" for Python and C, and "keepColumns" for JavaScript.
std::string snake_case(std::string_view name);
std::string camel_case(std::string_view name);

// A line for each result. As JSON it has `index`, which counts the puzzles from 0; `puzzle`,
// `status`, the job's columns and `reason`, as in the command's tables; and whichever it has of
// `verdict`, `message`, `warning`, and `exit_status` if that is not 0. If `brief`, a result that
// says no more is only the line that the command would print, which never starts with a brace.
class Rows : public Results {
 public:
  void restart(const write::Form& form, bool brief);

  void add(const Item& item, const Result& result) override;
  void add_word(const Item& item, std::string_view word) override;
  void warn(const Item& /*item*/, std::string_view message) override { warning_ = message; }
  char* room_for_lines(const Batch& batch) override;
  void keep_lines(const Batch& batch) override { text.extend(batch.size() * (kCells + 1)); }

  write::TextBuffer text;
  Status status = Status::ok;  // The worst so far.

 private:
  std::vector<std::string_view> names_;
  bool brief_ = false;
  std::string warning_;
  std::string line_;
};

// What the command would print for a job with the option `to`.
struct Printed {
  std::string text;
  std::vector<std::string> messages;  // The first few.
  Status status = Status::ok;
};

class Call {
 public:
  // `options` is a JSON object, or empty. A value is a string, a number or true; a pair with null
  // for an open end, if it is a range; or a list, if it is a list of words or of puzzles. Null and
  // false are the same as no value. The host must outlive the call.
  Call(std::string_view job, std::string_view options, Options::Spell spell, Host& host);

  // Why the job cannot run. Nothing else may be used if there is such a reason.
  [[nodiscard]] const Fault& fault() const { return fault_; }
  [[nodiscard]] bool reads() const { return type_->reads; }
  [[nodiscard]] Job& job() const { return *job_; }

  // Adds the one puzzle of a text to a batch. If it is not that, the record's problem says where.
  // `answer` takes the place of any that the text has.
  void add_puzzle(std::string_view text, Batch& batch,
                  std::optional<std::string_view> answer = {}) const;

  // Answers on this thread, a batch at a time. A job that reads nothing is given no puzzles. `use`
  // is called after each batch, and whenever the job flushes its results; it should empty them.
  void run(std::span<const std::string_view> puzzles, Results& results,
           const std::function<void()>& use, std::uint64_t first_index = 0) const;
  [[nodiscard]] Printed print(std::span<const std::string_view> puzzles) const;

 private:
  Fault set_options(std::string_view json);

  Options options_;
  const JobType* type_;
  std::unique_ptr<Job> job_;
  read::Options reading_;
  Fault fault_;
};

// A whole call as JSON: {"job": NAME, "puzzles": [...], "options": {...}}. The reply has `error`;
// or `exit_status`, and either `results` or, with the option `to`, `text` and `messages`.
std::string answer_request(std::string_view request, Options::Spell spell, Host& host);

}  // namespace nonet::jobs
