#include "command_line.hpp"

#include <algorithm>

#include <CLI/CLI.hpp>

#include "os/error.hpp"
#include "os/output_file.hpp"

namespace nonet::cli {
namespace {

// CLI11 would read "[a,b]" as a list of two, and a puzzle that starts with a '-' for a blank as an
// option. So it is shown such arguments behind a character that no real one can hold.
constexpr char kShield = '\0';

void shield(std::string& argument) {
  constexpr std::size_t kSmallestGrid = 16;
  const bool cells =
      argument.size() >= kSmallestGrid && argument.find_first_of("abcdefghijklmnopqrstuvwxyz") > 2;
  if (cells || argument.starts_with('[')) argument.insert(0, 1, kShield);
}

std::string unshielded(const std::string& argument) {
  return argument.substr(argument.starts_with(kShield) ? 1 : 0);
}

void declare(CLI::App& app, jobs::Options& options, jobs::Option& option) {
  using enum jobs::Option::Type;
  const auto set = [&](const std::string& value) {
    if (const jobs::Fault fault = options.set(option, unshielded(value))) throw Error(*fault);
  };
  const std::string names =
      (option.letter != 0 ? std::string{'-', option.letter, ','} : "") + dashed(option.name);
  if (option.type == flag) {
    app.add_flag_callback(names, [=] { set(""); }, option.help)->option_text(" ");
    return;
  }
  app.add_option(names)
      ->description(option.help)
      ->option_text(option.placeholder)
      ->take_all()
      ->each(set);
}

}  // namespace

std::string dashed(std::string_view name) { return "--" + std::string(name); }

Arguments parse(const Usage& usage, jobs::Options& options, const Arguments& arguments) {
  // Setting the parser up would be a tenth of the time for one puzzle.
  const auto is_option = [](const std::string& argument) { return argument.starts_with('-'); };
  if (!usage.files.empty() && std::ranges::none_of(arguments, is_option)) return arguments;

  CLI::App app(std::string(usage.summary), "nonet " + std::string(usage.command));
  app.allow_windows_style_options(false);
  app.set_help_flag("-h,--help", "Show this help");
  app.set_version_flag("--version", "nonet " NONET_VERSION)->description("Show the version");
  app.get_formatter()->column_width(24);
  app.footer(std::string(usage.footer));
  Arguments files;
  if (!usage.files.empty()) {
    app.add_option("FILE", files, std::string(usage.files))
        ->option_text("...")
        ->transform(unshielded);
  }
  for (jobs::Option& option : options.all()) {
    if (option.in_command) declare(app, options, option);
  }
  try {
    // What follows -- is taken as it is.
    const auto dashes = usage.files.empty() ? arguments.end() : std::ranges::find(arguments, "--");
    Arguments reversed(std::make_reverse_iterator(dashes), arguments.rend());
    if (!usage.files.empty()) std::ranges::for_each(reversed, shield);
    app.parse(reversed);
    if (dashes != arguments.end()) files.insert(files.end(), dashes + 1, arguments.end());
    return files;
  } catch (const CLI::CallForHelp&) {
    os::OutputFile("-").write(app.help());
  } catch (const CLI::CallForVersion& version) {
    os::OutputFile("-").write(version.what() + std::string("\n"));
  } catch (const CLI::ParseError& error) {
    throw Error(error.what() + (" (see '" + app.get_name() + " --help')"));
  }
  throw NothingToDo{};
}

}  // namespace nonet::cli
