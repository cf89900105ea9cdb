#include "os/terminal.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>

namespace nonet::os {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace

void prepare_streams() {
  std::signal(SIGXFSZ, SIG_IGN);  // A limit on file size is then an error like a full disk.
  // The next file to be opened would take the number of a closed stream, and get its text. The
  // stand-in is opened the wrong way round, so that using the stream still fails.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

bool input_is_terminal() { return isatty(STDIN_FILENO) == 1; }

bool can_show_progress() { return isatty(STDERR_FILENO) == 1 && environment("TERM") != "dumb"; }

bool colour_allowed() { return environment("NO_COLOR").empty() && environment("TERM") != "dumb"; }

std::size_t terminal_width() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

void write_errors(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

}  // namespace nonet::os
