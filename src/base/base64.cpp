#include "base/base64.hpp"

namespace nonet {
namespace {

constexpr std::string_view kLinkAlphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr int kSextet = 6;

int shift_of(int bit, BitOrder order) {
  return order == BitOrder::lowest_first ? bit : kSextet - 1 - bit;
}

}  // namespace

std::optional<BitString> from_base64(std::string_view text, BitOrder order) {
  BitString bits;
  for (const char c : text) {
    const std::size_t value = kLinkAlphabet.find(c);
    if (value == text.npos) return std::nullopt;
    for (int bit = 0; bit < kSextet; ++bit)
      bits.push_back((value >> shift_of(bit, order) & 1) != 0);
  }
  return bits;
}

std::string to_base64(BitString bits, BitOrder order) {
  while (bits.size() % kSextet != 0) bits.push_back(false);
  std::string text;
  for (std::size_t start = 0; start < bits.size(); start += kSextet) {
    std::size_t value = 0;
    for (int bit = 0; bit < kSextet; ++bit)
      value |= (bits[start + bit] ? 1U : 0U) << shift_of(bit, order);
    text += kLinkAlphabet[value];
  }
  return text;
}

std::uint32_t number_in(const BitString& bits, std::size_t start, int width) {
  std::uint32_t number = 0;
  for (std::size_t i = start; i < start + width; ++i) {
    number = 2 * number + (i < bits.size() && bits[i] ? 1 : 0);
  }
  return number;
}

void append_number(BitString& bits, std::size_t number, int width) {
  while (width-- > 0) bits.push_back((number >> width & 1) != 0);
}

}  // namespace nonet
