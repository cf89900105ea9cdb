#include "os/posix/keeper.hpp"

#include <spawn.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>

#include "os/posix/descendants.hpp"

extern char** environ;

namespace nonet::os {
namespace {

using Clock = std::chrono::steady_clock;

constexpr double kTickSeconds = 0.02;

#ifdef __APPLE__
constexpr std::uint64_t kMaxrssUnit = 1;
#else
constexpr std::uint64_t kMaxrssUnit = 1024;
#endif

double seconds_since(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

rusage usage_of(int who) {
  rusage usage{};
  getrusage(who, &usage);
  return usage;
}

double cpu_seconds_of_ended_children() {
  const auto seconds = [](timeval time) { return time.tv_sec + time.tv_usec / 1e6; };
  const rusage usage = usage_of(RUSAGE_CHILDREN);
  return seconds(usage.ru_utime) + seconds(usage.ru_stime);
}

// Starts the program in a process group of its own, with every signal as a program expects it.
// Unlike execvp, posix_spawnp does not hand a file that it cannot run to a shell.
int spawn(pid_t& program, std::vector<std::string>& command, const Wiring& wiring) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, wiring.input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&files, wiring.output, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&files, wiring.errors, STDERR_FILENO);

  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

  std::vector<char*> words(command.size() + 1);
  std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
  const int error = posix_spawnp(&program, words[0], &files, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  return error;
}

// Leaves the judge's session, so that no signal meant for the judge's job reaches the keeper.
void become_keeper() {
  setsid();
  adopt_orphans();
  const rlimit no_core_dumps = {0, 0};
  setrlimit(RLIMIT_CORE, &no_core_dumps);
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, nullptr);
  std::signal(SIGCHLD, [](int) {});  // Only so that it interrupts `pause_for_a_tick`.
}

// Wakes early if a child ends. Returns false if `lifeline` has been shut; -1 is none.
bool pause_for_a_tick(int lifeline) {
  sigset_t blocked;
  sigfillset(&blocked);
  sigdelset(&blocked, SIGCHLD);
  fd_set watched;
  FD_ZERO(&watched);
  if (lifeline >= 0) FD_SET(lifeline, &watched);
  const timespec tick = {0, static_cast<long>(kTickSeconds * 1e9)};
  return pselect(lifeline + 1, &watched, nullptr, nullptr, &tick, &blocked) <= 0;
}

class Keeper {
 public:
  Keeper(pid_t program, const Limits& limits) : program_(program), limits_(limits) {}

  Usage watch(int lifeline) {
    while (usage_.breach == Breach::none && pause_for_a_tick(lifeline)) {
      collect_ended();
      if (program_ended_) break;
      take_sample();
    }
    end_everything();
    add_final_figures();
    return usage_;
  }

 private:
  // Returns whether any child is left.
  bool collect_ended() {
    while (true) {
      int status = 0;
      const pid_t child = waitpid(-1, &status, WNOHANG);
      if (child <= 0) return child == 0;
      if (child != program_) continue;
      program_ended_ = true;
      usage_.exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
      usage_.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    }
  }

  void take_sample() {
    const std::vector<Descendant> processes = list_descendants();
    usage_.cpu_seconds = cpu_seconds_of_ended_children();
    for (const Descendant& process : processes) usage_.cpu_seconds += process.cpu_seconds;
    usage_.bytes = std::max(usage_.bytes, memory_of(processes));

    // One look can fall between two busy moments, so only a second idle one in a row counts.
    const bool idle = !processes.empty() && std::ranges::none_of(processes, is_busy);
    if (idle && was_idle_)
      usage_.idle_seconds += std::min(seconds_since(sampled_), 2 * kTickSeconds);
    was_idle_ = idle;
    sampled_ = Clock::now();

    // The clock on the wall is the last resort, and all there is where processes cannot be listed.
    const double patience = processes.empty() ? 1 + 2 * limits_.seconds : 30 + 20 * limits_.seconds;
    if (usage_.seconds() > limits_.seconds || seconds_since(start_) > patience) {
      usage_.breach = Breach::time;
    }
    if (usage_.bytes > limits_.bytes) usage_.breach = Breach::memory;
    if (processes.size() > kMostProcesses) usage_.breach = Breach::processes;
  }

  static std::uint64_t memory_of(const std::vector<Descendant>& processes) {
    if (processes.size() == 1) return processes.front().resident_bytes;
    std::uint64_t bytes = 0;
    for (const Descendant& process : processes) bytes += own_share_of_memory(process);
    return bytes;
  }

  // A process may fork while the list is being made, so go round until no child is left. The bound
  // is for one that may not be signalled at all.
  void end_everything() {
    constexpr double kMostSeconds = 30;
    const Clock::time_point start = Clock::now();
    kill(-program_, SIGKILL);
#ifdef __APPLE__
    // Orphans are no children of the keeper there, so the loop below would not see to them.
    for (const Descendant& process : list_descendants()) kill(process.id, SIGKILL);
#endif
    while (collect_ended() && seconds_since(start) < kMostSeconds) {
      if (!program_ended_) kill(program_, SIGKILL);
      for (const Descendant& process : list_descendants()) kill(process.id, SIGKILL);
      pause_for_a_tick(-1);
    }
  }

  // Samples miss what happens between them; the system's own accounts do not.
  void add_final_figures() {
    usage_.cpu_seconds = cpu_seconds_of_ended_children();
    // A child's peak starts at that of its parent, so only a higher one says anything.
    const auto peak = usage_of(RUSAGE_CHILDREN).ru_maxrss;
    if (peak > usage_of(RUSAGE_SELF).ru_maxrss) {
      usage_.bytes = std::max<std::uint64_t>(usage_.bytes, peak * kMaxrssUnit);
    }
    if (usage_.breach != Breach::none) return;
    if (usage_.seconds() > limits_.seconds) usage_.breach = Breach::time;
    if (usage_.bytes > limits_.bytes) usage_.breach = Breach::memory;
  }

  const pid_t program_;
  const Limits limits_;
  const Clock::time_point start_ = Clock::now();
  Clock::time_point sampled_ = start_;
  bool was_idle_ = false;
  bool program_ended_ = false;
  Usage usage_;
};

}  // namespace

Usage keep(std::vector<std::string> command, const std::string& folder, const Limits& limits,
           const Wiring& wiring) noexcept {
  become_keeper();
  if (!folder.empty()) {
    if (chdir(folder.c_str()) != 0) return {.start_error = errno};
    setenv("TMPDIR", folder.c_str(), 1);  // A compiler that is killed cannot clear up.
  }
  pid_t program = 0;
  if (const int error = spawn(program, command, wiring)) return {.start_error = error};
  return Keeper(program, limits).watch(wiring.lifeline);
}

}  // namespace nonet::os
