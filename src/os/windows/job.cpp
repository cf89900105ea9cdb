#include "os/windows/job.hpp"

// It needs windows.h before it.
#include <psapi.h>

#include <algorithm>
#include <chrono>
#include <span>

namespace nonet::os {
namespace {

constexpr DWORD kTickMilliseconds = 20;

double cpu_seconds_of(HANDLE job) {
  JOBOBJECT_BASIC_ACCOUNTING_INFORMATION account{};
  QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &account, sizeof account,
                            nullptr);
  return static_cast<double>(account.TotalUserTime.QuadPart + account.TotalKernelTime.QuadPart) /
         1e7;
}

PROCESS_MEMORY_COUNTERS memory_of(HANDLE process) {
  PROCESS_MEMORY_COUNTERS counters{};
  K32GetProcessMemoryInfo(process, &counters, sizeof counters);
  return counters;
}

// Brings the figures up to date, and notes a limit that they break.
void take_sample(HANDLE job, HANDLE program, const Limits& limits, Usage& usage) {
  struct {
    DWORD assigned;
    DWORD listed;
    ULONG_PTR ids[2 * kMostProcesses];
  } list{};
  QueryInformationJobObject(job, JobObjectBasicProcessIdList, &list, sizeof list, nullptr);
  std::uint64_t resident = 0;
  for (const ULONG_PTR id : std::span(list.ids, list.listed)) {
    const Handle process(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, id));
    resident += memory_of(process.get()).WorkingSetSize;
  }
  usage.bytes =
      std::max<std::uint64_t>({usage.bytes, resident, memory_of(program).PeakWorkingSetSize});
  usage.cpu_seconds = cpu_seconds_of(job);
  if (usage.seconds() > limits.seconds) usage.breach = Breach::time;
  if (usage.bytes > limits.bytes) usage.breach = Breach::memory;
  if (list.assigned > kMostProcesses) usage.breach = Breach::processes;
}

}  // namespace

// The job's own limits only stop a runaway between two samples. The one on memory counts what is
// reserved and not only what is used, so it must be generous.
Handle make_job(const Limits& limits) {
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION rules{};
  rules.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION |
      JOB_OBJECT_LIMIT_ACTIVE_PROCESS | JOB_OBJECT_LIMIT_JOB_MEMORY;
  rules.BasicLimitInformation.ActiveProcessLimit = 2 * kMostProcesses;
  rules.JobMemoryLimit = 4 * limits.bytes + (std::uint64_t{2} << 30);
  Handle job(CreateJobObjectW(nullptr, nullptr));
  if (!job || SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &rules,
                                      sizeof rules) == 0) {
    throw failure_of("cannot set limits for a program");
  }
  return job;
}

Usage watch_job(HANDLE job, HANDLE program, const Limits& limits,
                const std::function<bool()>& enough) {
  using Clock = std::chrono::steady_clock;
  const Clock::time_point start = Clock::now();
  Usage usage;
  bool was_idle = false;
  while (WaitForSingleObject(program, kTickMilliseconds) == WAIT_TIMEOUT) {
    const double before = usage.cpu_seconds;
    take_sample(job, program, limits, usage);
    // Time is booked in steps of 16 ms, so only a second tick in a row without any counts as idle.
    const bool idle = usage.cpu_seconds == before;
    if (idle && was_idle) usage.idle_seconds += kTickMilliseconds / 1e3;
    was_idle = idle;
    const std::chrono::duration<double> waited = Clock::now() - start;
    if (waited.count() > 30 + 20 * limits.seconds) usage.breach = Breach::time;
    if (usage.breach != Breach::none || enough()) return usage;
  }
  take_sample(job, program, limits, usage);
  return usage;
}

}  // namespace nonet::os
