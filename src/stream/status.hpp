#pragma once

namespace nonet::stream {

// Exit statuses. The higher one wins.
enum class Status {
  ok = 0,
  unmet = 1,  // Some puzzle did not get the answer that was hoped for.
  error = 2,  // Bad usage, an unreadable record, no puzzle at all, or an I/O error.
};

}  // namespace nonet::stream
