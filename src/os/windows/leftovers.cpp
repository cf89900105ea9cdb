#include "os/windows/leftovers.hpp"

#include <filesystem>

namespace nonet::os {
namespace {

// Windows takes a moment to let go of a process and of its files. Waits up to two seconds.
void wait_until(auto done) {
  for (int tries = 0; tries < 400 && !done(); ++tries) Sleep(5);
}

BOOL WINAPI clear_up(DWORD) {
  leftovers().mutex.lock();
  leftovers().end_job();
  leftovers().remove_folder();
  return FALSE;  // The usual handler then ends the process.
}

}  // namespace

void Leftovers::end_job() {
  if (!job) return;
  TerminateJobObject(job.get(), 1);
  wait_until([&] {
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION account{};
    QueryInformationJobObject(job.get(), JobObjectBasicAccountingInformation, &account,
                              sizeof account, nullptr);
    return account.ActiveProcesses == 0;
  });
  job.reset();
}

void Leftovers::remove_folder() {
  wait_until([&] {
    std::error_code error;
    if (!folder.empty()) std::filesystem::remove_all(folder, error);
    return !error;
  });
  folder.clear();
}

Leftovers& leftovers() {
  static Leftovers one;
  [[maybe_unused]] static const BOOL kHandled = SetConsoleCtrlHandler(clear_up, TRUE);
  return one;
}

}  // namespace nonet::os
