#include "read/bytes/decode.hpp"

#include <utf8/unchecked.h>

#include <string>
#include <string_view>
#include <utility>

#include "read/bytes/signatures.hpp"
#include "read/text/window.hpp"

namespace nonet::read {
namespace {

using SourcePointer = std::unique_ptr<Source>;

class Utf16 : public Source {
 public:
  Utf16(SourcePointer source, bool big_endian) : input_(std::move(source)), big_(big_endian) {}

  Piece read(std::span<char> room) override {
    while (true) {
      const std::u16string units = take_units(room.size() / 3);  // A unit is at most three bytes.
      const char* end = utf8::unchecked::utf16to8(units.begin(), units.end(), room.data());
      if (!units.empty()) return {static_cast<std::size_t>(end - room.data())};
      if (input_.ended()) break;
      if (!input_.extend()) return {.failure = input_.failure()};
    }
    // Half a line break, as `echo` leaves at the end, is no loss.
    if (input_.bytes().empty() || input_.bytes() == "\n") return {.ended = true};
    return {.failure = "the UTF-16 text is cut short"};
  }

 private:
  // The first half of a pair is left until the second has come.
  std::u16string take_units(std::size_t most) {
    const std::string_view bytes = input_.bytes().substr(0, 2 * most);
    std::u16string units(bytes.size() / 2, 0);
    for (std::size_t i = 0; i < units.size(); ++i) {
      units[i] = (bytes[2 * i + !big_] & 0xFF) << 8 | (bytes[2 * i + big_] & 0xFF);
    }
    const auto leads = [](char16_t unit) { return (unit & 0xFC00) == 0xD800; };
    if ((std::find_if_not(units.rbegin(), units.rend(), leads) - units.rbegin()) % 2 != 0)
      units.pop_back();
    input_.drop(2 * units.size());
    return units;
  }

  Window input_;
  const bool big_;
};

// Gives back the bytes that were looked at, and then the rest.
class Rewound : public Source {
 public:
  Rewound(std::string start, std::shared_ptr<Source> rest)
      : start_(std::move(start)), rest_(std::move(rest)) {}

  Piece read(std::span<char> room) override {
    if (start_.empty()) return rest_ ? rest_->read(room) : Piece{.ended = true};
    const std::size_t size = start_.copy(room.data(), room.size());
    start_.erase(0, size);
    return {size};
  }

  [[nodiscard]] bool is_plain_file() const override {
    return start_.empty() && rest_ && rest_->is_plain_file();
  }

 private:
  std::string start_;
  std::shared_ptr<Source> rest_;  // Null if it has ended: a terminal would not say so twice.
};

// Looks at the first bytes of a source, and reads through the filter that `choose` picks for them.
class Sniffer : public Source {
 public:
  using Choose = SourcePointer (*)(std::string_view start, SourcePointer source);

  Sniffer(std::shared_ptr<Source> source, Choose choose)
      : source_(std::move(source)), choose_(choose) {}

  Piece read(std::span<char> room) override {
    constexpr std::size_t kMagicSize = 4;
    while (choose_ != nullptr) {
      Piece piece = source_->read(room);
      if (piece.size == 0 && !piece.ended) return piece;
      start_.append(room.data(), piece.size);
      if (!piece.ended && (start_.size() < kMagicSize || is_part_of_signature(start_))) continue;
      auto rewound = std::make_unique<Rewound>(start_, piece.ended ? nullptr : std::move(source_));
      source_ = std::exchange(choose_, nullptr)(start_, std::move(rewound));
    }
    return source_->read(room);
  }

  [[nodiscard]] bool is_plain_file() const override {
    return choose_ == nullptr && source_->is_plain_file();
  }

 private:
  std::shared_ptr<Source> source_;
  Choose choose_;
  std::string start_;
};

SourcePointer choose_unpacker(std::string_view start, SourcePointer source) {
  if (start.starts_with("\x1F\x8B")) return from_gzip(std::move(source));
  const bool skippable_frame = start.size() >= 4 && start.substr(1, 3) == "\x2A\x4D\x18";
  if (start.starts_with("\x28\xB5\x2F\xFD") || skippable_frame) return from_zstd(std::move(source));
  return source;
}

SourcePointer choose_encoding(std::string_view start, SourcePointer source) {
  if (const auto what = kind_of_file(start)) return refusal("this is " + std::string(*what));
  // Without a byte-order mark, UTF-16 shows in the zero half of each ASCII character.
  const auto zeros_at = [&](int i) {
    return start.size() >= 4 && start[i] == 0 && start[i + 2] == 0 && start[1 - i] != 0 &&
           start[3 - i] != 0;
  };
  const bool big_endian = start.starts_with("\xFE\xFF") || zeros_at(0);
  if (!big_endian && !start.starts_with("\xFF\xFE") && !zeros_at(1)) return source;
  return std::make_unique<Utf16>(std::move(source), big_endian);
}

}  // namespace

SourcePointer decoded(std::shared_ptr<Source> source) {
  return std::make_unique<Sniffer>(std::make_unique<Sniffer>(std::move(source), choose_unpacker),
                                   choose_encoding);
}

}  // namespace nonet::read
