#include "os/terminal.hpp"

#include <cstdlib>

#include "os/windows/api.hpp"

namespace nonet::os {
namespace {

// Whether the stream is a console that now follows escape codes, as those of Windows 10 can.
bool enable_escapes(DWORD stream) {
  DWORD mode = 0;
  return GetConsoleMode(GetStdHandle(stream), &mode) != 0 &&
         SetConsoleMode(GetStdHandle(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

}  // namespace

// A judged program inherits this, and so a crash of it opens no dialogue.
void prepare_streams() { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX); }

bool input_is_terminal() { return is_console(GetStdHandle(STD_INPUT_HANDLE)); }

bool can_show_progress() { return enable_escapes(STD_ERROR_HANDLE); }

bool colour_allowed() {
  const char* refusal = std::getenv("NO_COLOR");
  return (refusal == nullptr || *refusal == '\0') && enable_escapes(STD_OUTPUT_HANDLE);
}

std::size_t terminal_width() {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  if (GetConsoleScreenBufferInfo(GetStdHandle(STD_ERROR_HANDLE), &screen) == 0) return 80;
  return screen.srWindow.Right - screen.srWindow.Left + 1;
}

void write_errors(std::string_view text) { write_all(GetStdHandle(STD_ERROR_HANDLE), text); }

}  // namespace nonet::os
