#include "os/output_file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <filesystem>
#include <utility>

#include "os/error.hpp"

namespace nonet::os {
namespace {

namespace fs = std::filesystem;

// Whether a path stands for a file that some process has open, as /dev/fd/3 and /proc/1/fd/2 do.
bool names_descriptor(const fs::path& path) {
  std::error_code error;
  const fs::path folder = fs::canonical(path.parent_path(), error);
  return folder == "/dev/fd" ||
         (folder.native().starts_with("/proc/") && folder.filename() == "fd");
}

// The file that a path leads to, which need not exist yet. A link is kept, and its target replaced.
fs::path follow_links(fs::path path) {
  constexpr int kMostLinks = 40;
  std::error_code error;
  for (int i = 0; i < kMostLinks && fs::is_symlink(path, error) && !names_descriptor(path); ++i) {
    path = path.parent_path() / fs::read_symlink(path, error);
  }
  return path;
}

// Such a file is a log or a pipe that others write to as well, so it is only added to. One of our
// own descriptors is shared, not opened again, so that its other writers go on after our text.
int open_to_append(const fs::path& descriptor) {
  std::error_code error;
  if (!fs::exists(descriptor, error) ||
      !fs::equivalent(descriptor.parent_path(), "/dev/fd", error)) {
    return open(descriptor.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
  }
  const int shared = fcntl(std::stoi(descriptor.filename()), F_DUPFD_CLOEXEC, 0);
  lseek(shared, 0, SEEK_END);
  return shared;
}

// The unfinished output file, for a signal handler to remove.
std::atomic<const char*>& draft_to_remove() {
  static constinit std::atomic<const char*> path = nullptr;
  return path;
}

void remove_draft_and_die(int signal) {
  remove_unfinished_output();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void remove_on_signal(const std::string& draft) {
  draft_to_remove() = draft.c_str();
  // All in POSIX that end a process and can be caught. One that is ignored or handled stays so.
  for (const int signal :
       {SIGABRT, SIGALRM, SIGBUS, SIGFPE, SIGHUP, SIGILL, SIGINT, SIGPIPE, SIGPROF, SIGQUIT,
        SIGSEGV, SIGSYS, SIGTERM, SIGTRAP, SIGUSR1, SIGUSR2, SIGVTALRM, SIGXCPU}) {
    struct sigaction old{};
    if (sigaction(signal, nullptr, &old) == 0 && old.sa_handler == SIG_DFL) {
      std::signal(signal, remove_draft_and_die);
    }
  }
}

}  // namespace

void remove_unfinished_output() {
  if (const char* path = draft_to_remove()) unlink(path);
}

OutputFile::OutputFile(const std::string& path) : name_(path) {
  if (path.empty() || path == "-") {
    name_ = "standard output";
    descriptor_ = STDOUT_FILENO;
    return;
  }
  const fs::path target = follow_links(path);
  struct stat old{};
  if (names_descriptor(target)) {
    descriptor_ = open_to_append(target);
  } else if (const bool exists = stat(path.c_str(), &old) == 0; exists && !S_ISREG(old.st_mode)) {
    descriptor_ = open(path.c_str(), O_WRONLY | O_CLOEXEC);
  } else if (exists ? access(path.c_str(), W_OK) == 0 : errno == ENOENT) {
    open_draft();
    if (exists && descriptor_ >= 0) fchmod(descriptor_, old.st_mode & 0777);
  }
  if (descriptor_ < 0) throw file_error(name_);
  if (!draft_.empty()) remove_on_signal(draft_);
}

void OutputFile::open_draft() {
  const fs::path destination = follow_links(name_);
  destination_ = destination;
  for (int attempt = getpid(); descriptor_ < 0; ++attempt) {
    draft_ = destination.parent_path() / (".nonet-" + std::to_string(attempt) + ".part");
    descriptor_ = open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor_ < 0 && errno != EEXIST) return;
  }
}

OutputFile::~OutputFile() {
  if (descriptor_ >= 0 && descriptor_ != STDOUT_FILENO) close(descriptor_);
  if (draft_.empty()) return;
  unlink(draft_.c_str());
  draft_to_remove() = nullptr;
}

void OutputFile::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else if (errno == EAGAIN) {
      pollfd room{descriptor_, POLLOUT, 0};
      poll(&room, 1, -1);
    } else if (errno == EPIPE) {
      throw ClosedPipe{};
    } else if (errno != EINTR) {
      throw file_error(name_);
    }
  }
}

void OutputFile::commit() {
  if (draft_.empty()) return;
  // Without fsync, a power cut could leave the new name on a file whose bytes never came.
  const bool stored = fsync(descriptor_) == 0 || errno == EINVAL;
  if (!stored || close(std::exchange(descriptor_, -1)) != 0 ||
      rename(draft_.c_str(), destination_.c_str()) != 0) {
    throw file_error(name_);
  }
  draft_to_remove() = nullptr;
  draft_.clear();
}

bool OutputFile::writes_into(const std::string& input) const {
  struct stat ours{};
  struct stat theirs{};
  return fstat(descriptor_, &ours) == 0 && S_ISREG(ours.st_mode) &&
         (input == "-" ? fstat(STDIN_FILENO, &theirs) : stat(input.c_str(), &theirs)) == 0 &&
         ours.st_dev == theirs.st_dev && ours.st_ino == theirs.st_ino;
}

bool OutputFile::is_terminal() const { return isatty(descriptor_) == 1; }

}  // namespace nonet::os
