#include "teach/judge/proofreading.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>

#include "base/characters.hpp"
#include "base/lines.hpp"
#include "teach/judge/code.hpp"
#include "teach/judge/drivers.hpp"

namespace nonet::judge {
namespace {

auto count_hallmarks(const Language& language, std::string_view code) {
  const Words tokens = tokens_of(code, language.has_hash_comments());
  return std::ranges::count_if(split(language.hallmarks, ','), [&](const std::string& phrase) {
    return has_phrase(tokens, phrase);
  });
}

bool is_wide_or_unbreakable_space(char32_t code) {
  return code == 0xA0 || (code >= 0x2000 && code <= 0x200A) || code == 0x202F || code == 0x3000 ||
         code == 0xFEFF;
}
bool is_invisible(char32_t code) { return (code >= 0x200B && code <= 0x200F) || code == 0x2060; }
bool is_curly_quote(char32_t code) { return code >= 0x2018 && code <= 0x201F; }

}  // namespace

Message other_language(const Language& language, std::string_view code, Venue venue) {
  const Language* likeliest = &language;
  auto most = count_hallmarks(language, code);
  for (const Language& other : languages()) {
    const auto count = count_hallmarks(other, code);
    if (count <= most) continue;
    most = count;
    likeliest = &other;
  }
  if (likeliest == &language) return {};
  const Message finding = "This looks like {found}, but it was judged as {language}."_msg.with(
      {{"found", likeliest->name}, {"language", language.name}});
  if (venue == Venue::command) {
    return finding + "Give the file the suffix {suffix}."_msg.with(
                         {{"suffix", split(likeliest->suffixes, ' ').front()}});
  }
  // The page offers the languages that have a driver.
  if (driver_for(likeliest->name) == nullptr) {
    return finding + "This page cannot run that language, but the command nonet judge can."_msg;
  }
  return finding + "Choose {found} above."_msg.with({{"found", likeliest->name}});
}

Message odd_character(const Language& language, std::string_view code, const Run& build) {
  // JavaScript and clang take such a space for an ordinary one.
  const bool spaces_matter =
      language.name != "JavaScript" && !contains(build.errors, "as whitespace");
  const std::string_view blamed = line_numbered(build.line, code);
  for (std::string_view token : tokens_of(code, language.has_hash_comments())) {
    if (!lies_in(token, blamed)) continue;
    while (const auto character = first_character(token)) {
      const char32_t odd = character->code;
      const Argument line = {"line", build.line};
      if (is_curly_quote(odd)) {
        return "Line {line} has a curly quotation mark, as code from a web page often has. Type "
               "each one again as a straight one."_msg.with({line});
      }
      if (is_invisible(odd) || (spaces_matter && is_wide_or_unbreakable_space(odd))) {
        return "Line {line} has a no-break space or another unseen character ({character}), as "
               "code from a web page often has. Replace every one with an ordinary space."_msg.with(
                   {line, {"character", fmt::format("U+{:04X}", std::uint32_t{odd})}});
      }
      token.remove_prefix(character->bytes);
    }
  }
  return {};
}

}  // namespace nonet::judge
