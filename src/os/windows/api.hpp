// The Windows interface, and the little that every use of it needs.
#pragma once

#define WIN32_LEAN_AND_MEAN
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>

#include <memory>
#include <string>
#include <string_view>

#include "os/error.hpp"

namespace nonet::os {

// Windows speaks UTF-16, and nonet UTF-8.
std::wstring wide(std::string_view text);
std::string narrow(std::wstring_view text);

struct CloseIt {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, CloseIt>;

// Null on failure. Others may go on reading, writing and replacing the file meanwhile.
Handle open_file(const std::string& path, DWORD access, DWORD creation = OPEN_EXISTING,
                 DWORD flags = 0);
// The same to ask questions of an input, where "-" is standard input.
Handle look_up(const std::string& path);

bool is_console(HANDLE handle);
// Whether both are one file on a disk.
bool is_same_file(HANDLE a, HANDLE b);
bool write_all(HANDLE handle, std::string_view bytes);

// What the last call reported, alone and after "WHAT: ".
std::string last_failure();
Error failure_of(const std::string& what);

}  // namespace nonet::os
