#include "os/process.hpp"

#include <fmt/format.h>

#include <array>
#include <atomic>
#include <chrono>
#include <csignal>
#include <filesystem>
#include <future>
#include <random>
#include <span>

#include "os/environment.hpp"
#include "os/files.hpp"
#include "os/windows/job.hpp"
#include "os/windows/leftovers.hpp"

namespace nonet::os {
namespace {

// A word as CommandLineToArgvW reads it back: backslashes count only before a quote.
std::string quoted_word(const std::string& word) {
  if (!word.empty() && word.find_first_of(" \t\"") == word.npos) return word;
  std::string text = "\"";
  std::size_t backslashes = 0;
  for (const char c : word) {
    if (c == '"') text.append(backslashes + 1, '\\');
    backslashes = c == '\\' ? backslashes + 1 : 0;
    text += c;
  }
  return text.append(backslashes, '\\') + '"';
}

HANDLE to_inherit(const Handle& handle) {
  SetHandleInformation(handle.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  return handle.get();
}

struct Pipe {
  Pipe() {
    std::array<HANDLE, 2> ends{};
    if (CreatePipe(&ends[0], &ends[1], nullptr, 1 << 16) == 0)
      throw failure_of("cannot make a pipe");
    reader.reset(ends[0]);
    writer.reset(ends[1]);
  }

  // Gives `take` what is written, until it returns false or no writer is left.
  std::future<void> drain(auto take) {
    writer.reset();
    return std::async(std::launch::async, [this, take] {
      std::array<char, 1 << 14> room;
      DWORD size = 0;
      while (ReadFile(reader.get(), room.data(), room.size(), &size, nullptr) != 0 &&
             take(std::string_view(room.data(), size)))
        continue;
    });
  }

  Handle reader;
  Handle writer;
};

// A file that is gone once it is closed, to be read from its start.
Handle file_holding(std::string_view text) {
  const auto path =
      std::filesystem::temp_directory_path() / fmt::format("nonet-{}.in", std::random_device()());
  Handle file = open_file(narrow(path.native()), GENERIC_READ | GENERIC_WRITE, CREATE_NEW,
                          FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE);
  if (!file || !write_all(file.get(), text)) throw failure_of("cannot write a temporary file");
  SetFilePointer(file.get(), 0, nullptr, FILE_BEGIN);
  return file;
}

// In a group of its own, so that Ctrl-C reaches only the judge.
Handle start_in_job(HANDLE job, const std::vector<std::string>& command, const std::string& folder,
                    STARTUPINFOW& streams) {
  const std::string& name = command.front();
  const auto program = find_program(name);
  if (!program)
    throw cannot_start(name, std::make_error_code(std::errc::no_such_file_or_directory).message(),
                       true);
  std::string line = quoted_word(*program);
  for (const std::string& word : std::span(command).subspan(1)) line += ' ' + quoted_word(word);
  // A compiler that is killed cannot clear up.
  if (!folder.empty()) set_variable("TMP", folder);
  PROCESS_INFORMATION started{};
  if (CreateProcessW(nullptr, wide(line).data(), nullptr, nullptr, TRUE,
                     CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP, nullptr,
                     folder.empty() ? nullptr : wide(folder).c_str(), &streams, &started) == 0) {
    throw cannot_start(name, last_failure(), false);
  }
  Handle process(started.hProcess);
  const Handle thread(started.hThread);
  if (AssignProcessToJobObject(job, process.get()) == 0) {
    const std::string cause = last_failure();
    TerminateProcess(process.get(), 1);
    throw Error("cannot hold '" + name + "' to its limits: " + cause);
  }
  ResumeThread(thread.get());
  return process;
}

// Windows ends a program that crashes with the code of its exception, where others send a signal.
void note_ending(DWORD code, Run& run) {
  constexpr DWORD kFirstException = 0xC0000000;
  constexpr DWORD kLastException = 0xC000FFFF;
  run.bad_address = code == EXCEPTION_ACCESS_VIOLATION || code == EXCEPTION_STACK_OVERFLOW;
  if (code == STILL_ACTIVE) {
    run.usage.signal = SIGTERM;
    run.signal_name = "Terminated";
  } else if (code < kFirstException || code > kLastException) {
    run.usage.exit_status = static_cast<int>(code);
  } else if (run.bad_address) {
    run.usage.signal = SIGSEGV;
    run.signal_name = code == EXCEPTION_STACK_OVERFLOW ? "stack overflow" : "access violation";
  } else {
    run.usage.signal = code == EXCEPTION_INT_DIVIDE_BY_ZERO ? SIGFPE : SIGABRT;
    run.signal_name = fmt::format("exception {:#X}", code);
  }
}

}  // namespace

Run run_once(const std::vector<std::string>& command, std::string_view input, const Limits& limits,
             const std::string& folder) {
  const Handle in = file_holding(input);
  Pipe out;
  Pipe errors;
  STARTUPINFOW streams{};
  streams.cb = sizeof streams;
  streams.dwFlags = STARTF_USESTDHANDLES;
  streams.hStdInput = to_inherit(in);
  streams.hStdOutput = to_inherit(out.writer);
  streams.hStdError = to_inherit(errors.writer);

  const auto start = std::chrono::steady_clock::now();
  std::unique_lock lock(leftovers().mutex);
  HANDLE job = (leftovers().job = make_job(limits)).get();
  const Handle program = start_in_job(job, command, folder, streams);
  lock.unlock();

  Run run;
  std::atomic<bool> flooded = false;
  auto printing = out.drain([&](std::string_view bytes) {
    run.output += bytes;
    return !(flooded = run.flooded());
  });
  auto complaining = errors.drain([&](std::string_view bytes) {
    run.errors += bytes;
    run.trim_errors();
    return true;
  });
  const Usage usage = watch_job(job, program.get(), limits, [&] { return flooded.load(); });
  DWORD code = 0;
  GetExitCodeProcess(program.get(), &code);

  lock.lock();
  leftovers().end_job();
  printing.get();
  complaining.get();
  run.usage = usage;
  note_ending(code, run);
  run.wall_seconds =
      std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  return run;
}

}  // namespace nonet::os
