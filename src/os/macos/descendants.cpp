#include "os/posix/descendants.hpp"

#include <libproc.h>
#include <mach/mach_time.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>

namespace nonet::os {
namespace {

// The kernel counts in ticks, which on Arm are longer than a nanosecond.
double seconds_in(std::uint64_t ticks) {
  mach_timebase_info_data_t tick{};
  mach_timebase_info(&tick);
  return static_cast<double>(ticks) * tick.numer / tick.denom / 1e9;
}

// All zero if the process has ended meanwhile, or is another user's.
template <class Facts>
Facts facts_of(pid_t id, int kind) {
  Facts facts{};
  proc_pidinfo(id, kind, 0, &facts, sizeof facts);
  return facts;
}

rusage_info_v2 account_of(pid_t id) {
  rusage_info_v2 account{};
  proc_pid_rusage(id, RUSAGE_INFO_V2, reinterpret_cast<rusage_info_t*>(&account));
  return account;
}

}  // namespace

void adopt_orphans() {}

std::vector<Descendant> list_processes() {
  std::vector<pid_t> ids(2 * std::max(proc_listallpids(nullptr, 0), 1));
  const int room = static_cast<int>(ids.size() * sizeof(pid_t));
  ids.resize(std::max(proc_listallpids(ids.data(), room), 0));
  std::vector<Descendant> all;
  for (const pid_t id : ids) {
    const rusage_info_v2 account = account_of(id);
    const std::uint64_t ticks = account.ri_user_time + account.ri_system_time +
                                account.ri_child_user_time + account.ri_child_system_time;
    const auto parent = facts_of<proc_bsdshortinfo>(id, PROC_PIDT_SHORTBSDINFO).pbsi_ppid;
    all.push_back(
        {id, static_cast<pid_t>(parent), getsid(id), seconds_in(ticks), account.ri_resident_size});
  }
  return all;
}

bool is_busy(const Descendant& process) {
  return facts_of<proc_taskinfo>(process.id, PROC_PIDTASKINFO).pti_numrunning > 0;
}

std::uint64_t own_share_of_memory(const Descendant& process) {
  return account_of(process.id).ri_phys_footprint;
}

}  // namespace nonet::os
