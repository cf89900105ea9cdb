// Keeps account of the lines between records. What is not plainly harmless makes the record that it
// belongs to fail, or is an unreadable record of its own.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "read/text/harmless.hpp"

namespace nonet::read {

class Interludes {
 public:
  explicit Interludes(const Options& options) : options_(options) {}

  // `last` is the record above the line, unless that is out of reach. `adjoins` says that no empty
  // line parts the two. Returns why the line is an unreadable record, if it is one.
  std::optional<std::string> read_title(std::string_view line, Record* last, bool adjoins);
  void read_comment(std::string_view line);

  // Whether `read_title` would find anything to note.
  [[nodiscard]] bool is_news(std::string_view line) const;

  // A row of a grid has come, so the lines of data have ended.
  void end_data() { data_ = 0; }
  // For each record, in order.
  void apply_to(Record& record);
  // The lines end here. Returns why what is left over is an unreadable record, if it is one.
  std::optional<std::string> finish(Record* last);

  // Whether later records have nothing to fear.
  [[nodiscard]] bool at_rest() const {
    return mention_.empty() && statement_.empty() && !after_data_;
  }

 private:
  const Options& options_;
  std::string statement_;  // The word of a rule that the next record has.
  std::string mention_;    // One that any later record may have.
  std::size_t data_ = 0;   // In the lines of data that came in a row just now.
  bool after_data_ = false;
  bool mention_is_last_ = false;  // No puzzle has come since.
};

}  // namespace nonet::read
