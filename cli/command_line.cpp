#include "command_line.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <charconv>

#include "os/error.hpp"
#include "os/output_file.hpp"

namespace nonet::cli {
namespace {

// CLI11 would read "[a,b]" as a list of two, and a puzzle that starts with a '-' for a blank as an
// option. So it is shown such arguments behind a character that no real one can hold.
constexpr char kShield = '\0';

void shield(std::string& argument) {
  constexpr std::size_t kLongerThanAnyOption = 40;
  const bool dashed = argument.find_first_not_of("-0123456789 ,|/") >= kLongerThanAnyOption &&
                      argument.size() >= kLongerThanAnyOption;
  if (dashed || argument.starts_with('[')) argument.insert(0, 1, kShield);
}

std::string unshielded(const std::string& argument) {
  return argument.substr(argument.starts_with(kShield) ? 1 : 0);
}

}  // namespace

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
  app_->allow_windows_style_options(false);
  app_->set_help_flag("-h,--help", "Show this help");
  app_->set_version_flag("--version", "nonet " NONET_VERSION)->description("Show the version");
  app_->get_formatter()->column_width(24);
}

CommandLine::~CommandLine() = default;

std::string CommandLine::name() const { return app_->get_name(); }

void CommandLine::flag(const std::string& names, bool& value, const std::string& help) {
  app_->add_flag(names, value, help)->option_text(" ");
}

void CommandLine::option(const std::string& names, const std::string& placeholder,
                         const std::string& help,
                         const std::function<void(const std::string&)>& accept) {
  app_->add_option_function<std::string>(names, accept, help)
      ->option_text(placeholder)
      ->transform(unshielded)
      ->take_last();
}

void CommandLine::repeated(const std::string& names, const std::string& placeholder,
                           std::vector<std::string>& values, const std::string& help) {
  app_->add_option(names, values, help)
      ->option_text(placeholder)
      ->transform(unshielded)
      ->allow_extra_args(false);
}

void CommandLine::each(const std::string& names, const std::string& placeholder,
                       const std::string& help,
                       const std::function<void(const std::string&)>& accept) {
  app_->add_option(names)
      ->description(help)
      ->option_text(placeholder)
      ->delimiter(',')
      ->take_all()
      ->each(accept);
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
  app_->add_option(name, values, help)->option_text("...")->transform(unshielded);
  positionals_ = &values;
}

void CommandLine::excludes(const std::string& name, const std::string& other) {
  app_->get_option(name)->excludes(app_->get_option(other));
}

void CommandLine::needs(const std::string& name, const std::string& other) {
  app_->get_option(name)->needs(app_->get_option(other));
}

void CommandLine::footer(const std::string& text) { app_->footer(text); }

bool CommandLine::has_dashes() const { return std::ranges::count(arguments_, "--") > 0; }

void CommandLine::parse() {
  try {
    // What follows -- is taken as it is.
    const auto dashes = positionals_ ? std::ranges::find(arguments_, "--") : arguments_.end();
    std::vector<std::string> reversed(std::make_reverse_iterator(dashes), arguments_.rend());
    if (positionals_ != nullptr) std::ranges::for_each(reversed, shield);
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
