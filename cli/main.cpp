// Picks the command, runs it, and turns whatever stops it into a message and an exit status.
#include <algorithm>
#include <cstdlib>
#include <exception>
#include <new>
#include <numeric>
#include <string>
#include <vector>

#include <nonet/solve.hpp>

#include "commands/commands.hpp"
#include "os/arguments.hpp"
#include "os/error.hpp"
#include "os/files.hpp"
#include "os/output_file.hpp"
#include "os/terminal.hpp"
#include "stream/messages.hpp"
#include "read/text/symbols.hpp"

namespace nonet::cli {
namespace {

std::string overview() {
  std::string text =
      "nonet solves, checks, explains, rates and makes Sudoku puzzles.\n\n"
      "Usage: nonet [COMMAND] [OPTIONS] [FILE...]\n\n"
      "Commands:\n";
  for (const Command& command : kCommands) {
    std::string name(command.name);
    name.resize(10, ' ');
    text.append("  ").append(name).append(command.summary).append("\n");
  }
  return text +
         "\nThe default command is solve. With no FILE, puzzles come from standard input.\n"
         "'nonet COMMAND --help' lists a command's options, and 'nonet --version' the version.\n\n"
         "Exit status: 0 if every puzzle got the answer hoped for, 1 if some did not, 2 on an "
         "error.\n";
}

// The library passes over a target that it cannot use; a person who asked for it should be told.
void check_forced_target() {
  const char* forced = std::getenv("NONET_TARGET");
  if (forced == nullptr || *forced == '\0' || vector_target() == forced) return;
  throw Error("NONET_TARGET=" + std::string(forced) +
              " is no target that this CPU can run; its best is " + std::string(vector_target()));
}

// The least number of characters to add, drop or change to make one word into the other.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> distances(b.size() + 1);
  std::iota(distances.begin(), distances.end(), 0);
  for (const char c : a) {
    std::size_t diagonal = distances[0]++;
    for (std::size_t i = 1; i <= b.size(); ++i) {
      const std::size_t changed = diagonal + (c == b[i - 1] ? 0 : 1);
      diagonal = distances[i];
      distances[i] = std::min({changed, distances[i] + 1, distances[i - 1] + 1});
    }
  }
  return distances.back();
}

// Without this, `nonet chek FILE` would miss a file named chek, and then solve FILE.
void check_for_mistyped_command(const std::string& word) {
  if (word.empty() || !std::ranges::all_of(word, text::is_letter)) return;
  if (os::exists(word)) return;
  const auto distance = [&](const Command& command) {
    return command.name.starts_with(word) && word.size() >= 3
               ? 1
               : edit_distance(text::lower_case(word), command.name);
  };
  const Command nearest = std::ranges::min(kCommands, {}, distance);
  if (distance(nearest) > 2) return;
  throw Error("'" + word + "' is neither a command nor a file; did you mean '" +
              std::string(nearest.name) + "'?");
}

// An exception would itself need memory, and cannot pass through all of the library.
[[noreturn]] void end_for_lack_of_memory() {
  os::remove_unfinished_output();
  os::write_errors("nonet: out of memory\n");
  std::_Exit(static_cast<int>(Status::error));
}

Status run(std::vector<std::string> arguments) {
  if (arguments.size() == 2 && arguments[0] == "help") arguments = {arguments[1], "--help"};
  const std::string first = arguments.empty() ? "" : arguments.front();
  if (first == "--help" || first == "-h" || (first == "help" && arguments.size() == 1)) {
    os::OutputFile("-").write(overview());
    return Status::ok;
  }
  check_forced_target();
  const auto* command = std::ranges::find(kCommands, first, &Command::name);
  if (command == kCommands.end()) {
    check_for_mistyped_command(first);
    command = kCommands.begin();
  } else {
    arguments.erase(arguments.begin());
  }
  CommandLine line(std::string(command->name), std::string(command->summary), std::move(arguments));
  return command->run(line);
}

}  // namespace
}  // namespace nonet::cli

int main(int argc, char** argv) {
  using nonet::cli::Status;
  nonet::os::prepare_streams();
  std::set_new_handler(nonet::cli::end_for_lack_of_memory);
  try {
    return static_cast<int>(nonet::cli::run(nonet::os::arguments(argc, argv)));
  } catch (const nonet::cli::NothingToDo&) {
    return static_cast<int>(Status::ok);
  } catch (const nonet::os::ClosedPipe&) {
    return static_cast<int>(Status::ok);
  } catch (const std::exception& error) {
    nonet::stream::print_message(std::string("nonet: ") + error.what());
    return static_cast<int>(Status::error);
  }
}
