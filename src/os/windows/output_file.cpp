// A draft is marked for deletion until it is committed, so Windows removes it however nonet ends.
#include "os/output_file.hpp"

#include <filesystem>
#include <utility>

#include "os/windows/api.hpp"

namespace nonet::os {
namespace {

HANDLE handle_of(int descriptor) { return LongToHandle(descriptor); }

bool mark_for_deletion(HANDLE file, bool marked) {
  FILE_DISPOSITION_INFO disposition = {marked};
  return SetFileInformationByHandle(file, FileDispositionInfo, &disposition, sizeof disposition) !=
         0;
}

}  // namespace

void remove_unfinished_output() {}

OutputFile::OutputFile(const std::string& path) : name_(path) {
  if (path.empty() || path == "-") {
    name_ = "standard output";
    descriptor_ = HandleToLong(GetStdHandle(STD_OUTPUT_HANDLE));
    return;
  }
  Handle old = open_file(path, GENERIC_WRITE);
  if (!old && GetLastError() != ERROR_FILE_NOT_FOUND) throw failure_of(name_);
  if (old && GetFileType(old.get()) != FILE_TYPE_DISK) {
    descriptor_ = HandleToLong(old.release());
  } else {
    open_draft();
  }
}

void OutputFile::open_draft() {
  // A link is kept, and its target replaced.
  std::error_code error;
  std::filesystem::path destination = wide(name_);
  if (is_symlink(destination, error)) destination = weakly_canonical(destination);
  destination_ = narrow(destination.native());
  for (DWORD attempt = GetCurrentProcessId();; ++attempt) {
    draft_ = narrow(
        (destination.parent_path() / (".nonet-" + std::to_string(attempt) + ".part")).native());
    if (Handle draft = open_file(draft_, GENERIC_WRITE | DELETE, CREATE_NEW)) {
      mark_for_deletion(draft.get(), true);
      descriptor_ = HandleToLong(draft.release());
      return;
    }
    if (GetLastError() != ERROR_FILE_EXISTS) throw failure_of(name_);
  }
}

OutputFile::~OutputFile() {
  HANDLE file = handle_of(descriptor_);
  if (file != INVALID_HANDLE_VALUE && file != GetStdHandle(STD_OUTPUT_HANDLE)) CloseHandle(file);
  if (!draft_.empty()) DeleteFileW(wide(draft_).c_str());
}

void OutputFile::write(std::string_view bytes) {
  if (write_all(handle_of(descriptor_), bytes)) return;
  const DWORD code = GetLastError();
  if (code == ERROR_NO_DATA || code == ERROR_BROKEN_PIPE || code == ERROR_PIPE_NOT_CONNECTED)
    throw ClosedPipe{};
  throw failure_of(name_);
}

void OutputFile::commit() {
  if (draft_.empty()) return;
  HANDLE file = handle_of(descriptor_);
  if (FlushFileBuffers(file) == 0 || !mark_for_deletion(file, false)) throw failure_of(name_);
  CloseHandle(handle_of(std::exchange(descriptor_, -1)));
  if (MoveFileExW(wide(draft_).c_str(), wide(destination_).c_str(), MOVEFILE_REPLACE_EXISTING) ==
      0) {
    throw Error(name_ + " cannot be replaced, perhaps because it is open in another program: " +
                last_failure());
  }
  draft_.clear();
}

bool OutputFile::writes_into(const std::string& input) const {
  return GetFileType(handle_of(descriptor_)) == FILE_TYPE_DISK &&
         is_same_file(handle_of(descriptor_), look_up(input).get());
}

bool OutputFile::is_terminal() const { return is_console(handle_of(descriptor_)); }

}  // namespace nonet::os
