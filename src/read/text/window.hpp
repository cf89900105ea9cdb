// The bytes of a source that have been read and not yet used.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <memory>
#include <string_view>

#include "base/source.hpp"

namespace nonet::read {

class Window {
 public:
  explicit Window(std::unique_ptr<Source> source) : source_(std::move(source)) {}

  [[nodiscard]] std::string_view bytes() const { return {buffer_.get() + begin_, end_ - begin_}; }
  void drop(std::size_t size) { begin_ += size; }

  // Whether the source has no more than `bytes` holds.
  [[nodiscard]] bool ended() const { return ended_; }

  [[nodiscard]] bool on_plain_file() const { return source_->is_plain_file(); }

  // Why no more can be read, if the source or a reader of these bytes has failed.
  [[nodiscard]] const std::string& failure() const { return failure_; }
  void fail(std::string why) { failure_ = std::move(why); }

  // Reads more. Returns false on a failure, or if that would mean waiting; the end counts as news.
  bool extend() {
    if (ended_ || !failure_.empty()) return failure_.empty();
    make_room();
    const Piece piece = source_->read({buffer_.get() + end_, capacity_ - end_});
    end_ += piece.size;
    ended_ = piece.ended;
    failure_ = piece.failure;
    return piece.size > 0 || ended_;
  }

 private:
  // Few system calls, and still in the cache when it is parsed. Pages are touched only when used.
  static constexpr std::size_t kUsualCapacity = 1 << 16;

  void make_room() {
    const std::string_view kept = bytes();
    if (2 * kept.size() >= capacity_) {
      capacity_ = std::max(kUsualCapacity, 2 * capacity_);
      auto larger = std::make_unique_for_overwrite<char[]>(capacity_);
      kept.copy(larger.get(), kept.size());
      buffer_ = std::move(larger);
    } else if (begin_ > 0) {
      std::memmove(buffer_.get(), kept.data(), kept.size());
    }
    begin_ = 0;
    end_ = kept.size();
  }

  std::unique_ptr<Source> source_;
  std::unique_ptr<char[]> buffer_;
  std::size_t capacity_ = 0;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  bool ended_ = false;
  std::string failure_;
};

}  // namespace nonet::read
