// The folder is removed by a janitor: a process that waits for the end of a pipe. That comes when
// this process and its keeper have both let go of it, however they do.
#include "os/temporary_folder.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <filesystem>

#include "os/error.hpp"

namespace nonet::os {
namespace {

// A signal handler needs these.
struct Janitor {
  std::atomic<pid_t> id = 0;
  std::atomic<int> leash = -1;
};

Janitor& janitor() {
  static constinit Janitor one;
  return one;
}

[[noreturn]] void be_janitor(const std::string& folder, int leash) {
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, nullptr);
  setsid();
  for (char byte = 0; read(leash, &byte, 1) > 0;) continue;
  std::error_code ignored;
  std::filesystem::remove_all(folder, ignored);
  _exit(0);
}

void await_janitor() {
  close(janitor().leash.exchange(-1));
  if (const pid_t id = janitor().id.exchange(0)) waitpid(id, nullptr, 0);
}

void await_janitor_and_die(int signal) {
  await_janitor();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

TemporaryFolder::TemporaryFolder() {
  std::error_code error;
  const auto parent = std::filesystem::temp_directory_path(error);
  if (error) throw Error("there is no folder for temporary files; check TMPDIR");
  path_ = std::filesystem::canonical(parent) / "nonet-XXXXXX";
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw file_error("cannot make a pipe");
  if (mkdtemp(path_.data()) == nullptr) throw file_error(parent);
  const pid_t id = fork();
  if (id < 0) {
    rmdir(path_.c_str());
    throw file_error("cannot start a process");
  }
  close(ends[id == 0 ? 1 : 0]);
  if (id == 0) be_janitor(path_, ends[0]);
  fcntl(ends[1], F_SETFD, FD_CLOEXEC);
  janitor().id = id;
  janitor().leash = ends[1];
  path_ += '/';
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE}) {
    if (std::signal(signal, await_janitor_and_die) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
}

TemporaryFolder::~TemporaryFolder() { await_janitor(); }

}  // namespace nonet::os
