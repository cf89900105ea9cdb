// Standard output, or a file that appears whole or not at all.
#pragma once

#include <string>
#include <string_view>

namespace nonet::os {

// Thrown when nobody reads the output any more.
struct ClosedPipe {};

// For a process that is about to end abruptly. It needs no memory, and is safe in a signal handler.
void remove_unfinished_output();

class OutputFile {
 public:
  // An empty path, or "-", is standard output. A regular file is written beside its final place,
  // unless the path names an open descriptor, such as /dev/stderr: that is appended to.
  explicit OutputFile(const std::string& path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::string_view bytes);

  // Moves the file into its place. Without this, whatever was there stays.
  void commit();

  // Whether what is written lands at once in this input file. "-" is standard input.
  [[nodiscard]] bool writes_into(const std::string& input) const;
  [[nodiscard]] bool is_terminal() const;
  // Where the file is until it is committed; empty if it is written in place.
  [[nodiscard]] const std::string& draft_path() const { return draft_; }

 private:
  void open_draft();

  std::string name_;
  std::string destination_;
  std::string draft_;
  int descriptor_ = -1;  // On Windows a handle, which never needs more bits.
};

}  // namespace nonet::os
