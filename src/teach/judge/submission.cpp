#include "teach/judge/submission.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "base/characters.hpp"
#include "base/lines.hpp"
#include "teach/judge/code.hpp"
#include "teach/judge/drivers.hpp"

namespace nonet::judge {
namespace {

constexpr std::string_view kFunction = "solveSudoku";
constexpr std::string_view kDriverName = "nonet's driver";

// What an online judge would get if the file were pasted: no byte order mark, and only UTF-8. The
// comments of a file in an older encoding, such as CP949, turn into question marks.
std::string as_pasted(std::string_view code) {
  if (code.starts_with("\xEF\xBB\xBF")) code.remove_prefix(3);
  std::string pasted;
  while (!code.empty()) {
    const auto character = first_character(code);
    pasted += character ? code.substr(0, character->bytes) : "?";
    code.remove_prefix(character ? character->bytes : 1);
  }
  return pasted;
}

bool needs_driver(std::string_view code, const Driver& driver) {
  const auto tokens = tokens_of(code, driver.language == "Python");
  return has_phrase(tokens, kFunction) &&
         std::ranges::none_of(split(driver.reading, '|'), [&](const std::string& phrase) {
           return has_phrase(tokens, phrase);
         });
}

int count_lines(std::string_view text) { return std::ranges::count(text, '\n') + 1; }

// The number in the `:12`, `", line 12` or `, line 12` that follows a file's name, or 0.
int line_number_at(std::string_view text) {
  int line = 0;
  for (const std::string_view lead : {":", "\", line ", ", line "}) {
    if (!text.starts_with(lead)) continue;
    std::from_chars(text.data() + lead.size(), text.data() + text.size(), line);
  }
  return line;
}

}  // namespace

Submission::Submission(const Language& language, std::string name, std::string_view code)
    : name_(std::move(name)),
      lines_(count_lines(code)),
      innermost_last_(language.name == "Python") {
  const std::string suffix = split(language.suffixes, ' ').front();
  const bool java = language.name == "Java";
  main_ = "Main" + suffix;
  std::string own = as_pasted(code);
  const Driver* driver = driver_for(language.name);
  if (driver == nullptr || !needs_driver(own, *driver)) {
    files_ = {{main_, java ? with_java_class(own, "main", "Main") : own}};
    return;
  }
  form_ = Form::leetcode;
  if (java) own = std::string(kJavaImports) + with_java_class(own, kFunction, "Solution");
  if (driver->appended) {
    files_ = {{main_, own.append(driver->code)}};
  } else {
    files_ = {{"Solution" + suffix, own}, {main_, std::string(driver->code)}};
  }
}

Run Submission::translate(Run run) const {
  translate_errors(run);
  if (form_ != Form::leetcode || run.flooded()) return run;
  // On Windows, some runtimes write CRLF.
  const std::string output = replaced(run.output, "\r\n", "\n");
  const std::size_t mark = output.rfind(kBoardMark);
  run.aside = output.substr(0, mark);
  run.output = mark == output.npos ? "" : output.substr(mark + kBoardMark.size());
  return run;
}

void Submission::translate_errors(Run& run) const {
  const std::string& own = files_.front().name;
  // A bracket that the learner left open is noticed only at the end of an appended driver.
  const auto place = [&](int line) { return own + ':' + std::to_string(line) + '\n'; };
  const std::string errors =
      own == main_ ? replaced(run.errors, place(count_lines(files_.front().text)), place(lines_))
                   : replaced(run.errors, main_, kDriverName);
  std::string_view rest = errors;
  run.errors.clear();
  bool settled = false;
  for (std::size_t at = rest.find(own); at != rest.npos; at = rest.find(own)) {
    run.errors += rest.substr(0, at);
    rest.remove_prefix(at + own.size());
    const int line = line_number_at(rest);
    const bool in_driver = form_ == Form::leetcode && line > lines_;
    run.errors += in_driver ? kDriverName : name_;
    if (line == 0 || in_driver || settled) continue;
    // A compiler's warnings may come before its first error.
    const std::string_view message = rest.substr(0, rest.find('\n'));
    settled = message.find("error:") != message.npos;
    if (run.line == 0 || innermost_last_ || settled) run.line = line;
  }
  run.errors += rest;
}

}  // namespace nonet::judge
