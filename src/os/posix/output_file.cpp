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

// The file that a path leads to, which need not exist yet. A link is kept, and its target replaced.
fs::path follow_links(fs::path path) {
  constexpr int kMostLinks = 40;
  std::error_code error;
  for (int i = 0; i < kMostLinks && fs::is_symlink(path, error); ++i) {
    path = path.parent_path() / fs::read_symlink(path, error);
  }
  return path;
}

// The unfinished output file, for a signal handler to remove.
std::atomic<const char*>& draft_to_remove() {
  static constinit std::atomic<const char*> path = nullptr;
  return path;
}

void remove_draft_and_die(int signal) {
  if (const char* path = draft_to_remove()) unlink(path);
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void remove_on_signal(const std::string& draft) {
  draft_to_remove() = draft.c_str();
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
    if (std::signal(signal, remove_draft_and_die) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
}

}  // namespace

OutputFile::OutputFile(const std::string& path) : name_(path) {
  if (path.empty() || path == "-" || path == "/dev/stdout") {
    name_ = "standard output";
    descriptor_ = STDOUT_FILENO;
    return;
  }
  struct stat old{};
  const bool exists = stat(path.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {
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
  if (close(std::exchange(descriptor_, -1)) != 0 ||
      rename(draft_.c_str(), destination_.c_str()) != 0) {
    throw file_error(name_);
  }
  draft_to_remove() = nullptr;
  draft_.clear();
}

bool OutputFile::is_terminal() const { return isatty(descriptor_) == 1; }

}  // namespace nonet::os
