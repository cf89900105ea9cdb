#include "teach/judge/outline.hpp"

#include <algorithm>
#include <initializer_list>
#include <vector>

#include "base/characters.hpp"
#include "teach/judge/code.hpp"
#include "teach/judge/drivers.hpp"

namespace nonet::judge {
namespace {

using Tokens = std::vector<std::string_view>;

// `cin.tie(0)` names the input, and reads none of it.
Tokens without_tuning(const Tokens& tokens) {
  Tokens kept;
  for (const std::string_view token : tokens) {
    const bool tunes = is_among(token, {"tie", "sync_with_stdio", "exceptions"}) &&
                       kept.size() >= 2 && kept.back() == ".";
    if (tunes) kept.resize(kept.size() - 2);
    kept.push_back(token);
  }
  return kept;
}

// Whether Python code calls anything, or loops, outside its functions and classes.
bool runs_at_top_level(const Tokens& tokens, std::string_view code) {
  bool defines = false;
  std::string_view previous;
  for (const std::string_view token : tokens) {
    const std::string_view earlier = before(token, code);
    if ((earlier.empty() || earlier.back() == '\n') && token != ")") {
      defines = is_among(token, {"def", "class", "import", "from", "@"});
    }
    const bool calls = token == "(" && previous != "setrecursionlimit";
    if (!defines && (calls || token == "while")) return true;
    previous = token;
  }
  return false;
}

bool starts_by_itself(const Language& language, const Tokens& tokens, std::string_view code) {
  if (language.name == "Python") return runs_at_top_level(tokens, code);
  return language.name == "JavaScript" || has_phrase(tokens, "main");
}

// All that stands first in brackets after the function's name, which includes its board's type.
Tokens first_parameters(const Tokens& tokens) {
  Tokens found;
  bool inside = false;
  for (std::size_t i = 2; i < tokens.size(); ++i) {
    inside |= tokens[i - 2] == kFunction && tokens[i - 1] == "(";
    inside &= tokens[i] != "," && tokens[i] != ")";
    if (inside) found.push_back(tokens[i]);
  }
  return found;
}

// Where no type is declared, the code must show no sign of characters, and take 0 for a blank.
bool uses_integers(const Tokens& tokens, std::string_view code) {
  const auto is_written = [&](std::string_view text) { return contains(code, text); };
  const std::initializer_list<std::string_view> signs = {"'.'", "\".\"", "`.`",        "'1",
                                                         "\"1", "[str]", "character[", "string["};
  const bool characters =
      std::ranges::any_of(signs, is_written) ||
      has_any_phrase(tokens, "isdigit,isnumeric,isNaN,ord (,charCodeAt,] = str (,] = String (");
  return !characters && has_any_phrase(tokens, "= = 0,! = 0,] = 0,] > 0");
}

}  // namespace

Outline outline_of(const Language& language, std::string_view code) {
  const Tokens tokens = tokens_of(code, language.has_hash_comments());
  Outline outline = {
      .has_solution = has_any_phrase(tokens, "class Solution,struct Solution"),
      .has_pair = has_any_phrase(tokens, "class Pair,record Pair,interface Pair"),
      .keeps_tables = has_any_phrase(
          tokens, "] = True,] = true,] = 1,] + +,] + = 1,| =,^ =,. add (,. insert (,. set (")};
  const Driver* driver = driver_for(language.name);
  if (driver == nullptr) return outline;
  outline.reads = has_any_phrase(without_tuning(tokens), driver->reading);
  outline.starts = starts_by_itself(language, tokens, code);
  if (!has_phrase(tokens, kFunction) || (outline.reads && outline.starts)) return outline;

  const Tokens board = first_parameters(tokens);
  const bool typed = !is_among(language.name, {"Python", "JavaScript"});
  const bool integers =
      typed ? has_phrase(board, "int") && !has_phrase(board, "char") : uses_integers(tokens, code);
  outline.form = integers ? Form::integers : Form::leetcode;
  outline.takes_array = has_phrase(board, "] [") && !has_any_phrase(board, "vector,*");
  return outline;
}

}  // namespace nonet::judge
