#include "os/windows/api.hpp"

#include <array>

namespace nonet::os {

std::wstring wide(std::string_view text) {
  std::wstring units(text.size(), 0);
  const int size = static_cast<int>(text.size());
  units.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, units.data(), size));
  return units;
}

std::string narrow(std::wstring_view text) {
  std::string bytes(3 * text.size(), 0);
  const int size = static_cast<int>(text.size());
  bytes.resize(
      WideCharToMultiByte(CP_UTF8, 0, text.data(), size, bytes.data(), 3 * size, nullptr, nullptr));
  return bytes;
}

Handle open_file(const std::string& path, DWORD access, DWORD creation, DWORD flags) {
  constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
  HANDLE file =
      CreateFileW(wide(path).c_str(), access, kShareAll, nullptr, creation, flags, nullptr);
  return Handle(file == INVALID_HANDLE_VALUE ? nullptr : file);
}

Handle look_up(const std::string& path) {
  if (path != "-") return open_file(path, FILE_READ_ATTRIBUTES);
  HANDLE copy = nullptr;
  DuplicateHandle(GetCurrentProcess(), GetStdHandle(STD_INPUT_HANDLE), GetCurrentProcess(), &copy,
                  0, FALSE, DUPLICATE_SAME_ACCESS);
  return Handle(copy);
}

bool is_console(HANDLE handle) {
  DWORD mode = 0;
  return GetConsoleMode(handle, &mode) != 0;
}

bool is_same_file(HANDLE a, HANDLE b) {
  const auto describe = [](HANDLE file, BY_HANDLE_FILE_INFORMATION& facts) {
    return GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &facts) != 0;
  };
  BY_HANDLE_FILE_INFORMATION first{};
  BY_HANDLE_FILE_INFORMATION second{};
  return describe(a, first) && describe(b, second) &&
         first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
         first.nFileIndexHigh == second.nFileIndexHigh &&
         first.nFileIndexLow == second.nFileIndexLow;
}

// A console would read bytes in its own code page, so it gets UTF-16.
bool write_all(HANDLE handle, std::string_view bytes) {
  DWORD written = 0;
  if (GetFileType(handle) == FILE_TYPE_CHAR && is_console(handle)) {
    const std::wstring units = wide(bytes);
    return WriteConsoleW(handle, units.data(), units.size(), &written, nullptr) != 0;
  }
  for (; !bytes.empty(); bytes.remove_prefix(written)) {
    if (WriteFile(handle, bytes.data(), bytes.size(), &written, nullptr) == 0) return false;
  }
  return true;
}

// The commonest causes get the words that they have on other systems.
std::string last_failure() {
  const DWORD code = GetLastError();
  const auto standard = [](std::errc cause) { return std::make_error_code(cause).message(); };
  if (code == ERROR_FILE_NOT_FOUND || code == ERROR_PATH_NOT_FOUND || code == ERROR_INVALID_NAME) {
    return standard(std::errc::no_such_file_or_directory);
  }
  if (code == ERROR_DISK_FULL) return standard(std::errc::no_space_on_device);
  std::array<wchar_t, 512> room{};
  const DWORD size = FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS,
                                    nullptr, code, 0, room.data(), room.size(), nullptr);
  const std::string words = narrow({room.data(), size});
  return size == 0 ? "error " + std::to_string(code)
                   : words.substr(0, words.find_last_not_of(".\r\n ") + 1);
}

Error failure_of(const std::string& what) { return Error(what + ": " + last_failure()); }

}  // namespace nonet::os
