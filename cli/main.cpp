// Picks the command, runs it, and turns whatever stops it into a message and an exit status.
#include <algorithm>
#include <cstdlib>
#include <exception>
#include <new>
#include <numeric>
#include <string>
#include <vector>

#include <nonet/solve.hpp>

#include "base/characters.hpp"
#include "commands.hpp"
#include "os/arguments.hpp"
#include "os/error.hpp"
#include "os/files.hpp"
#include "os/output_file.hpp"
#include "os/terminal.hpp"
#include "stream/messages.hpp"

namespace nonet::cli {
namespace {

struct Command {
  std::string_view name;
  std::string_view summary;
};

// The first is the default.
std::vector<Command> commands() {
  std::vector<Command> all;
  for (const jobs::JobType* type : jobs::job_types()) all.push_back({type->name, type->summary});
  all.push_back({"judge", kJudgeSummary});
  return all;
}

std::string overview() {
  std::string text =
      "nonet solves, checks, explains, rates and makes Sudoku puzzles.\n\n"
      "Usage: nonet [COMMAND] [OPTIONS] [FILE...]\n\n"
      "Commands:\n";
  for (const Command& command : commands()) {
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
  if (word.empty() || !std::ranges::all_of(word, is_letter)) return;
  if (os::exists(word)) return;
  const auto distance = [&](const Command& command) {
    return command.name.starts_with(word) && word.size() >= 3
               ? 1
               : edit_distance(lower_case(word), command.name);
  };
  const Command nearest = std::ranges::min(commands(), {}, distance);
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

// The first argument that is neither an option nor its value. It may be a command.
Arguments::iterator first_word(Arguments& arguments) {
  auto word = arguments.begin();
  const auto is_command = [](const std::string& name) {
    return jobs::job_named(name) != nullptr || name == "judge";
  };
  // Asking the jobs for their options takes time, which a run with no command is spared.
  if (std::ranges::none_of(arguments, is_command)) return word;
  while (word != arguments.end() && word->starts_with('-') && word->size() > 1 && *word != "--") {
    const bool has_value = takes_value(*word) && word + 1 != arguments.end();
    word += has_value ? 2 : 1;
  }
  return word;
}

Status run(Arguments arguments) {
  if (arguments.size() == 2 && arguments[0] == "help") arguments = {arguments[1], "--help"};
  const std::string first = arguments.empty() ? "" : arguments.front();
  if (first == "--help" || first == "-h" || (first == "help" && arguments.size() == 1)) {
    os::OutputFile("-").write(overview());
    return Status::ok;
  }
  check_forced_target();
  const auto word = first_word(arguments);
  const std::string name = word == arguments.end() ? "" : *word;
  const jobs::JobType* const type = jobs::job_named(name);
  if (type == nullptr && name != "judge") {
    check_for_mistyped_command(name);
    return run_job(*jobs::job_types()[0], arguments);
  }
  arguments.erase(word);
  return type != nullptr ? run_job(*type, arguments) : run_judge(arguments);
}

}  // namespace
}  // namespace nonet::cli

int main(int argc, char** argv) {
  using nonet::Status;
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
