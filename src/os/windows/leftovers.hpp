// What Ctrl-C must not leave behind. Its handler runs on a thread of its own, and keeps the lock.
#pragma once

#include <mutex>
#include <string>

#include "os/windows/api.hpp"

namespace nonet::os {

struct Leftovers {
  // Ends the job's processes and waits for that.
  void end_job();
  void remove_folder();

  std::mutex mutex;  // Guards the two below.
  Handle job;
  std::wstring folder;
};

Leftovers& leftovers();

}  // namespace nonet::os
