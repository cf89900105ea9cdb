// The loop of every command that reads puzzles: read a batch, answer it, write the report.
#pragma once

#include <cstddef>
#include <functional>

#include "stream/session.hpp"

namespace nonet::stream {

// Answers each record of a batch. It runs on many threads at once.
using Job = std::function<void(const Batch&, Report&)>;

// How many records make a batch. Between these, batches grow while they are quick.
struct BatchSizes {
  std::size_t least;
  std::size_t most;
};
// The search needs enough to keep its lanes busy, and few enough for little memory.
inline constexpr BatchSizes kSearchBatches = {4096, 8192};
// Work that may take long for one puzzle must be shared out finely.
inline constexpr BatchSizes kSlowBatches = {1, 2048};
// Where that may be seconds, no answer waits for a later one: an interrupted run has printed them.
inline constexpr BatchSizes kSingleRecords = {1, 1};

// Runs `job` over all the input, and returns the number of records. The session is left open.
std::uint64_t answer_batches(Session& session, BatchSizes sizes, const Job& job);

// The whole of an ordinary command.
Status answer_all(const Settings& settings, Form form, BatchSizes sizes, const Job& job);

// Calls `answer(i, record)` for each puzzle of a batch, and passes the other records through.
template <class Answer>
void for_each_puzzle(const Batch& batch, Report& report, Answer answer) {
  for (std::size_t i = 0; i < batch.size(); ++i) {
    const Record record = batch[i];
    record.kind == Kind::puzzle ? answer(i, record) : report.pass_through(record);
  }
}

// The same for a command whose answer is mostly a grid, and quicker. `find(i)` gives a pointer to
// that grid, or null, and then `otherwise(record)` answers.
template <class Find, class Otherwise>
void answer_with_grids(const Batch& batch, Report& report, Find find, Otherwise otherwise) {
  for (std::size_t i = 0, size = batch.size(); i < size; ++i) {
    const Grid* const grid = find(i);
    if (batch.kind(i) != Kind::puzzle) {
      report.pass_through(batch[i]);
    } else if (grid == nullptr) {
      otherwise(batch[i]);
    } else {
      report.continues_lines(batch.layout(i)) ? report.continue_lines(*grid)
                                              : report.grid(batch[i], *grid);
    }
  }
}

}  // namespace nonet::stream
