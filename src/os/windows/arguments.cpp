#include "os/arguments.hpp"

#include <algorithm>

#include "os/windows/api.hpp"

// It needs windows.h before it.
#include <shellapi.h>

namespace nonet::os {
namespace {

// The files that a pattern matches, in order; or, as in a shell, the word itself.
std::vector<std::string> expand(const std::string& word) {
  const std::string folder = word.substr(0, word.find_last_of("/\\:") + 1);
  const std::string name = word.substr(folder.size());
  // A puzzle may have * or ? for its blanks.
  constexpr std::size_t kAsLongAsAPuzzle = 81;
  if (name.find_first_of("*?") == name.npos || name.size() >= kAsLongAsAPuzzle) return {word};
  WIN32_FIND_DATAW found;
  HANDLE search = FindFirstFileW(wide(word).c_str(), &found);
  if (search == INVALID_HANDLE_VALUE) return {word};
  std::vector<std::string> files;
  do {
    if ((found.dwFileAttributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_HIDDEN)) != 0)
      continue;
    files.push_back(folder + narrow(found.cFileName));
  } while (FindNextFileW(search, &found) != 0);
  FindClose(search);
  std::ranges::sort(files);
  return files.empty() ? std::vector{word} : files;
}

}  // namespace

std::vector<std::string> arguments(int, char**) {
  int count = 0;
  wchar_t** const words = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> all;
  bool literal = false;
  for (int i = 1; i < count; ++i) {
    const std::string word = narrow(words[i]);
    literal |= word == "--";
    std::ranges::move(literal ? std::vector{word} : expand(word), std::back_inserter(all));
  }
  LocalFree(static_cast<void*>(words));
  return all;
}

}  // namespace nonet::os
