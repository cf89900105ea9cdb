// A source file in a temporary folder, with the tools of this machine that build and run it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "os/temporary_folder.hpp"
#include "teach/judge/build.hpp"
#include "teach/judge/submission.hpp"

namespace nonet::stream {

class Workshop {
 public:
  // Throws an Error, in `lang`, if the file's language is unknown or no tool for it works; and if
  // it cannot be read.
  Workshop(const std::string& file, judge::Lang lang);

  [[nodiscard]] const judge::Language& language() const { return language_; }
  [[nodiscard]] judge::Form form() const { return submission_.form(); }

  // Lines that say what the file is taken for, and show the commands.
  [[nodiscard]] std::string description() const;

  [[nodiscard]] judge::Background background() const;
  [[nodiscard]] judge::Build build() const;
  [[nodiscard]] Run run(std::string_view input, const Limits& limits) const;

 private:
  using Words = std::vector<std::string>;

  void save(std::string_view name, std::string_view text) const;
  void choose_tools();
  bool settle(std::string& choice, Words& broken) const;
  [[nodiscard]] Run run_here(Words command, std::string_view input, const Limits& limits) const;

  const std::string file_;
  const judge::Lang lang_;
  const judge::Language& language_;
  const judge::Submission submission_;
  const os::TemporaryFolder folder_;
  Words build_;
  Words run_;
};

}  // namespace nonet::stream
