#include "stream/jobs/shuffle.hpp"

#include <algorithm>
#include <string>

#include <nonet/equivalent.hpp>

#include "stream/batches.hpp"

namespace nonet::stream {
namespace {

// A kept row must not have the old answer beside the new puzzle.
bool has_answer_that_cannot_follow(const Record& record) {
  if (record.fields == nullptr || record.answer == nullptr) return false;
  return !record.problem.empty() ||
         std::ranges::count(*record.fields, text::Role::answer, &text::Field::role) == 0;
}

void write_copy(const Record& record, Report& report, std::uint64_t seed, std::uint64_t index) {
  if (has_answer_that_cannot_follow(record)) {
    const std::string why =
        record.problem.empty() ? "it has no column of its own" : std::string(record.problem);
    return report.refuse(record, "the answer cannot be shuffled with its puzzle: " + why);
  }
  const Grid answer = record.answer != nullptr ? shuffle(*record.answer, seed, index) : Grid();
  const Value solution = record.answer != nullptr ? &answer : Value();
  if (record.marks != nullptr) {
    return report.marks(record, shuffle(*record.marks, seed, index), {solution});
  }
  report.grid(record, shuffle(*record.grid, seed, index), {solution});
}

// A record that is no puzzle fills the rows of all its copies, so that later ones do not shift.
void hold_place(const Record& record, Report& report, std::uint64_t copy) {
  if (copy == 0) return report.pass_through(record);
  report.word(record, text::placeholder(record.kind), record.problem);
}

}  // namespace

Status shuffle_puzzles(const Settings& settings, std::optional<std::uint64_t> given_seed,
                       std::uint64_t copies) {
  Session session(
      settings, {.columns = {"result", "solution"}, .prints_grids = true, .rewrites_puzzle = true});
  const std::uint64_t seed = session.settle_seed(given_seed);
  const auto job = [&](const Batch& batch, Report& report) {
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const Record record = batch[i];
      for (std::uint64_t copy = 0; copy < copies; ++copy) {
        record.kind == Kind::puzzle
            ? write_copy(record, report, seed, (batch.first_index() + i) * copies + copy)
            : hold_place(record, report, copy);
        report.flush_if_large();
      }
    }
  };
  return session.finish(answer_batches(session, kSlowBatches, job));
}

}  // namespace nonet::stream
