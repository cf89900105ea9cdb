#include "command_line.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <charconv>

#include "os/error.hpp"
#include "os/output_file.hpp"

namespace nonet::cli {

std::optional<std::uint64_t> whole_number(std::string_view text) {
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

CommandLine::CommandLine(const std::string& command, const std::string& summary,
                         std::vector<std::string> arguments)
    : app_(std::make_unique<CLI::App>(summary, "nonet " + command)),
      arguments_(std::move(arguments)) {
  app_->set_help_flag("-h,--help", "Show this help");
  app_->set_version_flag("--version", "nonet " NONET_VERSION)->description("Show the version");
  app_->get_formatter()->column_width(24);
}

CommandLine::~CommandLine() = default;

void CommandLine::flag(const std::string& names, bool& value, const std::string& help) {
  app_->add_flag(names, value, help)->option_text(" ");
}

void CommandLine::option(const std::string& names, const std::string& placeholder,
                         const std::string& help,
                         const std::function<void(const std::string&)>& accept) {
  app_->add_option_function<std::string>(names, accept, help)
      ->option_text(placeholder)
      ->take_last();
}

void CommandLine::repeated(const std::string& names, const std::string& placeholder,
                           std::vector<std::string>& values, const std::string& help) {
  app_->add_option(names, values, help)->option_text(placeholder)->allow_extra_args(false);
}

void CommandLine::choice(const std::string& names, const std::string& placeholder,
                         const std::vector<std::string>& words, const std::string& help,
                         const std::function<void(std::size_t)>& accept) {
  std::string list;
  for (const std::string& word : words) list += (list.empty() ? "" : ", ") + word;
  option(names, placeholder, help + ": " + list, [=](const std::string& word) {
    const auto found = std::ranges::find(words, word);
    if (found == words.end()) throw Error(names + " takes one of " + list + ", not '" + word + "'");
    accept(found - words.begin());
  });
}

void CommandLine::positionals(const std::string& name, std::vector<std::string>& values,
                              const std::string& help) {
  app_->add_option(name, values, help)->option_text("...");
  positionals_ = &values;
}

void CommandLine::excludes(const std::string& name, const std::string& other) {
  app_->get_option(name)->excludes(app_->get_option(other));
}

void CommandLine::needs(const std::string& name, const std::string& other) {
  app_->get_option(name)->needs(app_->get_option(other));
}

void CommandLine::footer(const std::string& text) { app_->footer(text); }

void CommandLine::parse() {
  try {
    // What follows -- is taken as it is: CLI11 would read "[a,b]" as a list of two.
    const auto dashes = positionals_ ? std::ranges::find(arguments_, "--") : arguments_.end();
    std::vector<std::string> reversed(std::make_reverse_iterator(dashes), arguments_.rend());
    app_->parse(reversed);
    if (dashes != arguments_.end()) {
      positionals_->insert(positionals_->end(), dashes + 1, arguments_.end());
    }
    return;
  } catch (const CLI::CallForHelp&) {
    os::OutputFile("-").write(app_->help());
  } catch (const CLI::CallForVersion& version) {
    os::OutputFile("-").write(version.what() + std::string("\n"));
  } catch (const CLI::ParseError& error) {
    throw Error(error.what() + (" (see '" + app_->get_name() + " --help')"));
  }
  throw NothingToDo{};
}

std::uint64_t CommandLine::checked_number(const std::string& names, const std::string& text,
                                          std::uint64_t least, std::uint64_t most) {
  const auto value = whole_number(text);
  if (value && *value >= least && *value <= most) return *value;
  throw Error(names.substr(0, names.find(',')) + " takes a whole number from " +
              std::to_string(least) + " to " + std::to_string(most) + ", not '" + text + "'");
}

}  // namespace nonet::cli
