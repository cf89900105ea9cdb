// The alphabet of Base64 for links, A-Z a-z 0-9 - _, as a stream of bits with no padding.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nonet {

using BitString = std::vector<bool>;

// Which of the six bits of a character comes first.
enum class BitOrder : std::uint8_t { highest_first, lowest_first };

// Nothing if a character is not of the alphabet.
std::optional<BitString> from_base64(std::string_view text, BitOrder order);
std::string to_base64(BitString bits, BitOrder order);

// In both, the highest bit of the number comes first. Bits past the end are zeros.
std::uint32_t number_in(const BitString& bits, std::size_t start, int width);
void append_number(BitString& bits, std::size_t number, int width);

}  // namespace nonet
