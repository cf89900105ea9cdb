// What writing Korean takes, besides a catalogue.
#pragma once

#include <cstddef>
#include <string_view>

namespace nonet::judge {

// One of a pair such as "이/가" or "으로/로", by how the last word, number or name of `text` is
// read aloud. The form that follows a consonant comes first.
std::string_view particle_after(std::string_view text, std::string_view pair);

// How much of a terminal's line a text takes, where a Korean syllable takes two columns.
std::size_t columns_of(std::string_view text);

}  // namespace nonet::judge
