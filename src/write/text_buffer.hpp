// Text that only grows at its end. Unlike a std::string it lends out room without clearing it, and
// without a call, which matters when a whole puzzle takes a few hundred instructions.
#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <string_view>

namespace nonet::write {

class TextBuffer {
 public:
  // Where the next `size` characters will be. What is written there is kept by `extend` alone.
  char* room(std::size_t size) {
    if (capacity_ - size_ < size) grow(size);
    return characters_.get() + size_;
  }
  // Adds `size` characters, which the caller must write.
  char* extend(std::size_t size) {
    char* const start = room(size);
    size_ += size;
    return start;
  }

  void append(std::string_view text) { text.copy(extend(text.size()), text.size()); }
  void append_line(std::string_view text) {
    char* const line = extend(text.size() + 1);
    line[text.copy(line, text.size())] = '\n';
  }

  void clear() { size_ = 0; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::string_view view() const { return {characters_.get(), size_}; }

 private:
  [[gnu::noinline]] void grow(std::size_t more) {
    capacity_ = std::max(size_ + more, 2 * capacity_);
    auto larger = std::make_unique_for_overwrite<char[]>(capacity_);
    view().copy(larger.get(), size_);
    characters_ = std::move(larger);
  }

  std::unique_ptr<char[]> characters_;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

}  // namespace nonet::write
