#include "os/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <memory>
#include <utility>

#include "os/error.hpp"
#include "os/posix/keeper.hpp"

namespace nonet::os {
namespace {

constexpr int kTickMilliseconds = 20;
constexpr std::array kEndingSignals = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

// The two ends of a pipe or of a pair of sockets. The program inherits neither by accident.
class Channel {
 public:
  explicit Channel(int (*open)(int*) = pipe) {
    if (open(ends_.data()) != 0) throw file_error("cannot make a pipe");
    for (const int end : ends_) fcntl(end, F_SETFD, FD_CLOEXEC);
  }
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;
  ~Channel() {
    close_reader();
    close_writer();
  }

  [[nodiscard]] int reader() const { return ends_[0]; }
  [[nodiscard]] int writer() const { return ends_[1]; }
  void close_reader() { close_end(ends_[0]); }
  void close_writer() { close_end(ends_[1]); }

 private:
  static void close_end(int& end) {
    if (end >= 0) close(std::exchange(end, -1));
  }

  std::array<int, 2> ends_{};
};

int open_sockets(int* ends) { return socketpair(AF_UNIX, SOCK_STREAM, 0, ends); }

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

// A file with no name, to be read from its start.
File file_holding(std::string_view text) {
  File file(std::tmpfile(), std::fclose);
  const int descriptor = file ? fileno(file.get()) : -1;
  if (!file || pwrite(descriptor, text.data(), text.size(), 0) != std::ssize(text)) {
    throw file_error("cannot write a temporary file");
  }
  fcntl(descriptor, F_SETFD, FD_CLOEXEC);
  return file;
}

// Holds back Ctrl-C and its like for as long as it lives.
class DeferredSignals {
 public:
  DeferredSignals() {
    sigset_t deferred;
    sigemptyset(&deferred);
    for (const int signal : kEndingSignals) {
      struct sigaction action{};
      sigaction(signal, nullptr, &action);
      if (action.sa_handler != SIG_IGN) sigaddset(&deferred, signal);
    }
    sigprocmask(SIG_BLOCK, &deferred, &before_);
  }
  DeferredSignals(const DeferredSignals&) = delete;
  DeferredSignals& operator=(const DeferredSignals&) = delete;
  ~DeferredSignals() { sigprocmask(SIG_SETMASK, &before_, nullptr); }

  [[nodiscard]] bool any_waiting() const {
    sigset_t waiting;
    sigpending(&waiting);
    return std::ranges::any_of(kEndingSignals, [&](int signal) {
      return sigismember(&waiting, signal) == 1 && sigismember(&before_, signal) == 0;
    });
  }

 private:
  sigset_t before_{};
};

// Returns whether there was anything to read.
bool read_some(const pollfd& source, std::string& text) {
  if ((source.revents & POLLIN) == 0) return false;
  std::array<char, 1 << 16> buffer;
  const ssize_t size = read(source.fd, buffer.data(), buffer.size());
  if (size > 0) text.append(buffer.data(), size);
  return size > 0;
}

// Gathers what the program prints until the keeper has something to say.
Run gather(int output, int errors, int lifeline, const DeferredSignals& signals) {
  Run run;
  std::array<pollfd, 3> sources = {
      {{output, POLLIN, 0}, {errors, POLLIN, 0}, {lifeline, POLLIN, 0}}};
  auto& [from_output, from_errors, from_keeper] = sources;
  // A pipe is emptied in a few reads, unless a process that got away is still writing.
  for (int last_reads = 64; last_reads > 0;) {
    const bool over = from_keeper.revents != 0;
    if (poll(sources.data(), sources.size(), kTickMilliseconds) < 0) continue;
    const bool printed = read_some(from_output, run.output);
    const bool complained = read_some(from_errors, run.errors);
    run.trim_errors();
    if (run.flooded()) from_output.fd = -1;
    if (run.flooded() || signals.any_waiting()) shutdown(lifeline, SHUT_WR);
    if (over) last_reads = printed || complained ? last_reads - 1 : 0;
  }
  return run;
}

}  // namespace

Run run_once(const std::vector<std::string>& command, std::string_view input, const Limits& limits,
             const std::string& folder) {
  const File in = file_holding(input);
  const Channel out;
  const Channel errors;
  Channel lifeline(open_sockets);

  const DeferredSignals signals;
  const auto start = std::chrono::steady_clock::now();
  const pid_t keeper = fork();
  if (keeper < 0) throw file_error("cannot start a process");
  if (keeper == 0) {
    lifeline.close_reader();
    const Usage usage = keep(command, folder, limits,
                             {fileno(in.get()), out.writer(), errors.writer(), lifeline.writer()});
    _exit(write(lifeline.writer(), &usage, sizeof usage) < 0 ? 1 : 0);
  }
  lifeline.close_writer();

  Run run = gather(out.reader(), errors.reader(), lifeline.reader(), signals);
  Usage usage;
  const bool reported = read(lifeline.reader(), &usage, sizeof usage) == sizeof usage;
  waitpid(keeper, nullptr, 0);
  if (!reported) throw Error("the process that watched the program was killed");
  if (usage.start_error != 0)
    throw cannot_start(command.front(), std::generic_category().message(usage.start_error),
                       usage.start_error == ENOENT);
  run.usage = usage;
  if (usage.signal != 0) run.signal_name = strsignal(usage.signal);
  run.bad_address = usage.signal == SIGSEGV;
  run.wall_seconds =
      std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  return run;
}

}  // namespace nonet::os
