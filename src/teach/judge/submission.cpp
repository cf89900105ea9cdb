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
    : language_(&language),
      name_(std::move(name)),
      code_(as_pasted(code)),
      main_("Main" + split(language.suffixes, ' ').front()),
      outline_(outline_of(language, code_)),
      lines_(count_lines(code)),
      innermost_last_(language.name == "Python") {
  const bool java = language.name == "Java";
  if (form() == Form::program) {
    files_ = {{main_, java ? with_java_class(code_, "main", "Main") : code_}};
    return;
  }
  std::string own = code_;
  if (java) {
    own = replaced(own, "import javafx.util.Pair;", "");
    own = std::string(kJavaImports) + with_java_class(own, kFunction, "Solution");
  }
  const Driver& driver = *driver_for(language.name);
  if (driver.appended) {
    files_ = {{main_, own + driver.code_for(outline_)}};
  } else {
    files_ = {{replaced(main_, "Main", "Solution"), own}, {main_, driver.code_for(outline_)}};
  }
}

Run Submission::translate(Run run) const {
  translate_errors(run);
  if (form() == Form::program || run.flooded()) return run;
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
    const bool in_driver = form() != Form::program && line > lines_;
    run.errors += in_driver ? kDriverName : name_;
    if (line == 0 || in_driver || settled) continue;
    // A compiler's warnings may come before its first error.
    const std::string_view message = rest.substr(0, rest.find('\n'));
    settled = contains(message, "error:");
    if (run.line == 0 || innermost_last_ || settled) run.line = line;
  }
  run.errors += rest;
}

}  // namespace nonet::judge
