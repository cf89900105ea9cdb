// A learner's source file, made ready to build: the files for an empty folder, and the way back
// from what the tools say of those files to what the learner wrote.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "teach/judge/languages.hpp"

namespace nonet::judge {

struct SourceFile {
  std::string name;
  std::string text;
};

class Submission {
 public:
  // `name` is what the learner calls the file.
  Submission(const Language& language, std::string name, std::string_view code);

  // LeetCode's, if the code names `solveSudoku` and reads no input.
  [[nodiscard]] Form form() const { return form_; }

  // The program is the one called Main, such as Main.py. The first holds the learner's code, with
  // every line in its own place.
  [[nodiscard]] const std::vector<SourceFile>& files() const { return files_; }

  // A run of the compiler or the program as the learner should see it: its errors name their file,
  // `line` is set, and under a driver, `output` is the board and all else is `aside`.
  [[nodiscard]] Run translate(Run run) const;

 private:
  void translate_errors(Run& run) const;

  std::string name_;
  std::string main_;  // Such as "Main.py".
  Form form_ = Form::program;
  std::vector<SourceFile> files_;
  int lines_;
  bool innermost_last_;  // In a trace of calls.
};

}  // namespace nonet::judge
