// Turns the bytes of one input into records: it unpacks and decodes them, and knows JSON and every
// format.
#pragma once

#include <memory>
#include <string_view>

#include "read/text/reader.hpp"

namespace nonet::read {

// With every format. A size of 0 is one that nobody has stated.
Syntax full_syntax(int size = 0);

class InputReader : public TextReader {
 public:
  explicit InputReader(std::shared_ptr<Source> source, Options options = {full_syntax()});
  ~InputReader() override;

 private:
  struct Documents;

  bool open_document(std::string_view line, bool whole) override;
  bool step_in_document() override;

  std::unique_ptr<Documents> documents_;  // Made when the first is met.
  std::uint64_t text_line_ = 0;           // A line that only looks like the start of JSON.
};

// The one record of a text. It is unreadable if there is none, or more.
Record read_one(std::string_view text, const Options& options = {full_syntax()});

// Whether a text, such as an argument that names no file, is a puzzle or was meant as one.
bool is_meant_as_puzzle(std::string_view text, const Syntax& syntax);

}  // namespace nonet::read
