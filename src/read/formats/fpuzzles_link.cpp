#include "read/formats/fpuzzles_link.hpp"

#include <algorithm>
#include <charconv>

namespace nonet::formats {
namespace {

// A link that has been through a form or a mail has escapes, and spaces in place of '+'.
std::string link_data(std::string_view text) {
  text = text.substr(0, text.find_first_of("&?#"));
  std::string data;
  for (std::size_t i = 0; i < text.size(); ++i) {
    unsigned char c = text[i];
    const char* const hex = text.data() + i + 1;
    if (c == '%' && i + 2 < text.size() && std::from_chars(hex, hex + 2, c, 16).ptr == hex + 2)
      i += 2;
    data += c == ' ' ? '+' : static_cast<char>(c);
  }
  return data;
}

bool eat_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

}  // namespace

std::string_view find_link(std::string_view text) {
  std::size_t start = text.npos;
  for (const std::string_view site :
       {"f-puzzles.com/", "sudokupad.app/", "crackingthecryptic.com/"}) {
    start = std::min(start, text.find(site));
  }
  if (start == text.npos) return {};
  text.remove_prefix(start);
  text = text.substr(0, text.find_first_of("\t\r\n\"',;<>)"));
  return text.substr(0, text.find_last_not_of(' ') + 1);
}

Unpacked unpack_link(std::string_view link) {
  // The keys of a server are much shorter than any packed puzzle.
  constexpr std::size_t kLongestKey = 40;
  std::string_view rest = link.substr(link.find('/') + 1);
  eat_prefix(rest, "sudoku/");
  for (const std::string_view key : {"?load=", "&load=", "?puzzleid=", "&puzzleid="}) {
    if (const std::size_t at = rest.find(key); at != rest.npos) rest.remove_prefix(at + key.size());
  }
  const bool named = eat_prefix(rest, "fpuzzles") || eat_prefix(rest, "fpuz");
  const std::string data = link_data(rest);
  const bool loads = link.starts_with("f-puzzles") && link.find("load=") != link.npos;
  if (named || loads || data.starts_with("N4Ig")) return lz_unpack(data);
  if (data.size() > kLongestKey && (data.starts_with("scl") || data.starts_with("ctc"))) {
    return {{},
            "this link is in SudokuPad's own format, which only draws its rules; "
            "ask for the f-puzzles link"};
  }
  return {{},
          "this short link is only a key, which its server alone can open; "
          "give the long link, or the f-puzzles JSON"};
}

std::string pack_link(std::string_view json) {
  return "https://www.f-puzzles.com/?load=" + lz_pack(json);
}

}  // namespace nonet::formats
