// lz-string is LZW over UTF-16 code units. Its codes grow wider with its table, and go lowest bit
// first into characters of six bits, which are filled from their highest.
#include <utf8.h>

#include <bit>
#include <cstdint>
#include <iterator>
#include <optional>
#include <unordered_map>
#include <vector>

#include "base/lines.hpp"
#include "base/lz_string.hpp"

namespace nonet {
namespace {

constexpr std::string_view kBase64 =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr int kBitsInCharacter = 6;

enum Code : std::uint32_t { kNarrowUnit, kWideUnit, kEnd, kFirstString };

int code_width(std::size_t table_size) { return static_cast<int>(std::bit_width(table_size)); }

class BitReader {
 public:
  explicit BitReader(std::string_view data) : data_(data) {}

  std::optional<std::uint32_t> read(int width) {
    std::uint32_t number = 0;
    for (int bit = 0; bit < width; ++bit, --left_) {
      if (left_ == 0) {
        character_ = data_.empty() ? kBase64.npos : kBase64.find(data_[0]);
        if (character_ == kBase64.npos) return std::nullopt;
        data_.remove_prefix(1);
        left_ = kBitsInCharacter;
      }
      number |= (character_ >> (left_ - 1) & 1) << bit;
    }
    return number;
  }

 private:
  std::string_view data_;
  std::size_t character_ = 0;
  int left_ = 0;
};

class BitWriter {
 public:
  void write(std::uint32_t number, int width) {
    for (int bit = 0; bit < width; ++bit) {
      character_ = character_ << 1 | (number >> bit & 1);
      if (++filled_ < kBitsInCharacter) continue;
      data_ += kBase64[character_];
      character_ = filled_ = 0;
    }
  }

  std::string finish() {
    if (filled_ > 0) write(0, kBitsInCharacter - filled_);
    return data_.append((4 - data_.size() % 4) % 4, '=');
  }

 private:
  std::string data_;
  std::uint32_t character_ = 0;
  int filled_ = 0;
};

Unpacked as_utf8(const std::u16string& units) {
  // utfcpp would read on past a last unit that is only the first half of a pair.
  if (!units.empty() && (units.back() & 0xFC00) == 0xD800) return {{}, "the link is damaged"};
  Unpacked unpacked;
  utf8::unchecked::utf16to8(units.begin(), units.end(), std::back_inserter(unpacked.text));
  return unpacked;
}

}  // namespace

Unpacked lz_unpack(std::string_view data) {
  // Every string of the table is a piece of the output.
  struct Slice {
    std::size_t start = 0;
    std::size_t size = 0;
  };
  std::vector<Slice> table(kFirstString);
  std::u16string units;
  BitReader bits(data);
  for (Slice previous; units.size() <= kLongestUnpacked;) {
    const auto code = bits.read(code_width(table.size()));
    const auto unit = code && *code < kEnd ? bits.read(*code == kNarrowUnit ? 8 : 16) : 0;
    if (!code || !unit) return {{}, "the link is cut short"};
    if (*code == kEnd) return as_utf8(units);
    const Slice extended = {previous.start, previous.size + 1};
    const std::size_t start = units.size();
    if (*code < kEnd) {
      units += static_cast<char16_t>(*unit);
      table.push_back({start, 1});
    } else if (*code < table.size() || (*code == table.size() && start > 0)) {
      const Slice slice = *code < table.size() ? table[*code] : extended;
      for (std::size_t i = 0; i < slice.size; ++i) units += units[slice.start + i];
    } else {
      return {{}, "the link is damaged"};
    }
    if (start > 0) table.push_back(extended);
    previous = {start, units.size() - start};
  }
  return {{}, "the link unpacks to more than " + with_commas(kLongestUnpacked) + " characters"};
}

std::string lz_pack(std::string_view text) {
  std::u16string units;
  utf8::unchecked::utf8to16(text.begin(), text.end(), std::back_inserter(units));
  // From the code of a string, or 0 for none, and the next unit, to the code of the two.
  std::unordered_map<std::uint64_t, std::uint32_t> codes;
  const auto key = [](std::uint64_t code, char16_t unit) { return code << 16 | unit; };
  std::uint32_t table_size = kFirstString;
  std::optional<std::uint32_t> previous;
  BitWriter bits;
  for (std::size_t at = 0; at < units.size();) {
    const int width = code_width(table_size);
    const char16_t first = units[at++];
    const auto [single, is_new] = codes.try_emplace(key(0, first), table_size);
    std::uint32_t code = single->second;
    if (is_new) ++table_size;
    if (previous) codes[key(*previous, first)] = table_size++;
    while (!is_new && at < units.size() && codes.contains(key(code, units[at]))) {
      code = codes[key(code, units[at++])];
    }
    bits.write(!is_new ? code : first < 256 ? kNarrowUnit : kWideUnit, width);
    if (is_new) bits.write(first, first < 256 ? 8 : 16);
    previous = code;
  }
  bits.write(kEnd, code_width(table_size));
  return bits.finish();
}

}  // namespace nonet
