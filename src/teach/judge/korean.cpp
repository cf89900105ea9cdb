#include "teach/judge/korean.hpp"

#include <cstdint>
#include <optional>

#include "base/characters.hpp"

namespace nonet::judge {
namespace {

constexpr char32_t kFirstSyllable = U'가';
constexpr char32_t kLastSyllable = U'힣';
constexpr std::size_t kSyllableBytes = 3;

// Syllables are numbered so that each has its 28 endings in a run: first none, and ninth ㄹ.
constexpr char32_t kEndings = 28;
constexpr char32_t kRieul = 8;

enum class LastSound : std::uint8_t { vowel, rieul, consonant };

// The syllable that a text starts with, counted from 가; or nothing.
std::optional<char32_t> first_syllable(std::string_view text) {
  const auto character = first_character(text);
  if (!character || character->code < kFirstSyllable || character->code > kLastSyllable) return {};
  return character->code - kFirstSyllable;
}

LastSound last_sound(std::string_view text) {
  text = trim(text, CharSet("\"')]"));
  if (text.size() >= kSyllableBytes) {
    if (const auto syllable = first_syllable(text.substr(text.size() - kSyllableBytes))) {
      const char32_t ending = *syllable % kEndings;
      if (ending == 0) return LastSound::vowel;
      return ending == kRieul ? LastSound::rieul : LastSound::consonant;
    }
  }
  if (text.empty()) return LastSound::vowel;
  // 일, 칠, 팔, and Perl as 펄.
  if (CharSet("178lL")(text.back())) return LastSound::rieul;
  // 삼, 육, and Python as 파이썬. A last 0 is 영, 십, 백, 천 or 만.
  const bool closed = CharSet("036mnMN")(text.back()) || text.ends_with("ng");
  return closed ? LastSound::consonant : LastSound::vowel;
}

}  // namespace

std::string_view particle_after(std::string_view text, std::string_view pair) {
  const LastSound sound = last_sound(text);
  const bool as_after_vowel =
      sound == LastSound::vowel || (sound == LastSound::rieul && pair.starts_with("으로"));
  const std::size_t slash = pair.find('/');
  return as_after_vowel ? pair.substr(slash + 1) : pair.substr(0, slash);
}

std::size_t columns_of(std::string_view text) {
  std::size_t columns = characters_in(text);
  for (; !text.empty(); text.remove_prefix(1)) columns += first_syllable(text) ? 1 : 0;
  return columns;
}

}  // namespace nonet::judge
