#include "base/source.hpp"

#include <utility>

namespace nonet {
namespace {

class TextSource : public Source {
 public:
  explicit TextSource(std::string_view text) : text_(text) {}

  Piece read(std::span<char> room) override {
    if (position_ == text_.size()) return {.ended = true};
    const std::size_t size = text_.copy(room.data(), room.size(), position_);
    position_ += size;
    return {size};
  }

 private:
  std::string_view text_;
  std::size_t position_ = 0;
};

class Refusal : public Source {
 public:
  explicit Refusal(std::string why) : why_(std::move(why)) {}
  Piece read(std::span<char>) override { return {.failure = why_}; }

 private:
  std::string why_;
};

}  // namespace

std::unique_ptr<Source> text_source(std::string_view text) {
  return std::make_unique<TextSource>(text);
}

std::unique_ptr<Source> refusal(std::string why) {
  return std::make_unique<Refusal>(std::move(why));
}

}  // namespace nonet
