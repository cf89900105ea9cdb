// A learner's source file, made ready to build: the files for an empty folder, and the way back
// from what the tools say of those files to what the learner wrote.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "teach/judge/languages.hpp"
#include "teach/judge/outline.hpp"

namespace nonet::judge {

// What errors call the file that the learner did not write.
inline constexpr std::string_view kDriverName = "nonet's driver";

struct SourceFile {
  std::string name;
  std::string text;
};

class Submission {
 public:
  // `name` is what the learner calls the file.
  Submission(const Language& language, std::string name, std::string_view code);

  [[nodiscard]] const Language& language() const { return *language_; }
  [[nodiscard]] const std::string& code() const { return code_; }
  [[nodiscard]] const Outline& outline() const { return outline_; }
  [[nodiscard]] Form form() const { return outline_.form; }

  // The program is the one called Main, such as Main.py. The first holds the learner's code, with
  // every line in its own place.
  [[nodiscard]] const std::vector<SourceFile>& files() const { return files_; }

  // A run of the compiler or the program as the learner should see it: its errors name their file,
  // `line` is set, and under a driver, `output` is the board and all else is `aside`.
  [[nodiscard]] Run translate(Run run) const;

 private:
  void translate_errors(Run& run) const;

  const Language* language_;
  std::string name_;
  std::string code_;
  std::string main_;  // Such as "Main.py".
  Outline outline_;
  std::vector<SourceFile> files_;
  int lines_;
  bool innermost_last_;  // In a trace of calls.
};

}  // namespace nonet::judge
