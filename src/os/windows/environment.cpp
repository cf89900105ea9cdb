#include "os/environment.hpp"

#include <array>
#include <cstdlib>
#include <filesystem>

#include "base/lines.hpp"
#include "os/files.hpp"
#include "os/process.hpp"
#include "os/windows/api.hpp"

namespace nonet::os {
namespace {

// Where installers put compilers, often without adding them to PATH.
constexpr std::array kUsualFolders = {R"(%SystemDrive%\msys64\ucrt64\bin)",
                                      R"(%SystemDrive%\msys64\mingw64\bin)",
                                      R"(%SystemDrive%\mingw64\bin)",
                                      R"(%SystemDrive%\MinGW\bin)",
                                      R"(%ProgramFiles%\CodeBlocks\MinGW\bin)",
                                      R"(%ProgramFiles(x86)%\Dev-Cpp\MinGW64\bin)",
                                      R"(%ProgramFiles%\LLVM\bin)"};

// The text with each %NAME% replaced by the variable.
std::string with_variables(const std::string& text) {
  std::wstring room(ExpandEnvironmentStringsW(wide(text).c_str(), nullptr, 0), 0);
  ExpandEnvironmentStringsW(wide(text).c_str(), room.data(), room.size());
  return narrow(room.c_str());
}

std::optional<std::string> find_in(const std::string& folder, const std::string& name) {
  const bool has_suffix = std::filesystem::path(wide(name)).has_extension();
  for (const std::string suffix : {".exe", ".bat", ".cmd", ""}) {
    std::error_code error;
    const auto file = absolute(std::filesystem::path(wide(folder)) / wide(name + suffix), error);
    const DWORD kind = GetFileAttributesW(file.c_str());
    const bool is_file = kind != INVALID_FILE_ATTRIBUTES && (kind & FILE_ATTRIBUTE_DIRECTORY) == 0;
    if (is_file && (has_suffix || !suffix.empty())) return narrow(file.native());
  }
  return std::nullopt;
}

std::optional<std::string> find_on_path(const std::string& name) {
  for (const std::string& folder : split(with_variables("%PATH%"), ';')) {
    if (auto found = folder.empty() ? std::nullopt : find_in(folder, name)) return found;
  }
  return std::nullopt;
}

// MSVC works only with the variables that a script of its own sets. vswhere knows where that is.
void adopt_visual_studio() {
  constexpr Limits kPatient = {60, std::uint64_t{1} << 30};
  const std::string finder =
      with_variables(R"(%ProgramFiles(x86)%\Microsoft Visual Studio\Installer\vswhere.exe)");
  if (!exists(finder)) return;
  const Run found = run_once(
      {finder, "-latest", "-products", "*", "-utf8", "-find", R"(VC\Auxiliary\Build\vcvars64.bat)"},
      "", kPatient);
  const auto scripts = lines_of(found.output);
  if (scripts.empty()) return;
  const Run shell =
      run_once({"cmd", "/d", "/u", "/c", "call", std::string(scripts.front()), ">NUL", "&&", "set"},
               "", kPatient);
  const std::string variables =
      narrow({reinterpret_cast<const wchar_t*>(shell.output.data()), shell.output.size() / 2});
  for (const std::string_view line : lines_of(variables)) {
    const std::size_t equals = line.find('=', 1);
    if (equals != line.npos)
      set_variable(std::string(line.substr(0, equals)), std::string(line.substr(equals + 1)));
  }
}

}  // namespace

const bool kIsWindows = true;

std::optional<std::string> find_program(const std::string& name) {
  if (name.find_first_of("/\\:") != name.npos) return find_in("", name);
  if (auto found = find_on_path(name)) return found;
  for (const char* usual : kUsualFolders) {
    const std::string folder = with_variables(usual);
    if (!find_in(folder, name)) continue;
    // A compiler, and what it builds, look for their DLLs on PATH.
    set_variable("PATH", folder + ';' + with_variables("%PATH%"));
    break;
  }
  if (name == "cl") adopt_visual_studio();
  return find_on_path(name);
}

std::string message_locale() {
  std::array<wchar_t, 16> code{};
  GetLocaleInfoW(GetUserDefaultUILanguage(), LOCALE_SISO639LANGNAME, code.data(), code.size());
  return narrow(code.data());
}

void set_variable(const std::string& name, const std::string& value) {
  _wputenv_s(wide(name).c_str(), wide(value).c_str());
}

}  // namespace nonet::os
