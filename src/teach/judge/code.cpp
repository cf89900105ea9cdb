#include "teach/judge/code.hpp"

#include <algorithm>

#include "base/characters.hpp"
#include "base/lines.hpp"

namespace nonet::judge {
namespace {

bool is_in_name(char c) {
  const bool beyond_ascii = static_cast<unsigned char>(c) >= 0x80;
  return is_letter(c) || is_digit(c) || c == '_' || c == '$' || beyond_ascii;
}

// The length of the string that `code` starts with. One that is left open ends with its line.
std::size_t string_length(std::string_view code) {
  const bool triple = code.starts_with(std::string(3, code.front()));
  const std::string_view quote = code.substr(0, triple ? 3 : 1);
  for (std::size_t at = quote.size(); at < code.size(); at += code[at] == '\\' ? 2 : 1) {
    if (code.substr(at).starts_with(quote)) return at + quote.size();
    if (code[at] == '\n' && !triple && quote != "`") return at;
  }
  return code.size();
}

// The length of the space, comment or string that `code` starts with, if any.
std::size_t length_to_skip(std::string_view code, bool hash_comments) {
  if (code.starts_with(hash_comments ? "#" : "//")) return std::min(code.find('\n'), code.size());
  if (!hash_comments && code.starts_with("/*")) {
    return std::min(code.find("*/", 2), code.size() - 2) + 2;
  }
  if (code.front() == '"' || code.front() == '\'' || code.front() == '`')
    return string_length(code);
  return static_cast<unsigned char>(code.front()) <= ' ' ? 1 : 0;
}

int change_of_depth(std::string_view token) { return token == "{" ? 1 : token == "}" ? -1 : 0; }

// The outermost class that declares a method. Of several, it is `preferred` or else the first.
std::string_view owner_of(std::span<const std::string_view> tokens, std::string_view method,
                          std::string_view preferred) {
  std::string_view owner;
  std::string_view current;
  int depth = 0;
  for (std::size_t i = 1; i + 1 < tokens.size(); ++i) {
    depth += change_of_depth(tokens[i]);
    if (depth == 0 && tokens[i + 1] != "." &&
        (tokens[i - 1] == "class" || tokens[i - 1] == "interface")) {
      current = tokens[i];
    }
    const bool declared = depth == 1 && tokens[i] == method && tokens[i + 1] == "(";
    if (declared && (owner.empty() || current == preferred)) owner = current;
  }
  return owner;
}

}  // namespace

std::vector<std::string_view> tokens_of(std::string_view code, bool hash_comments) {
  std::vector<std::string_view> tokens;
  while (!code.empty()) {
    // In 1'000, the apostrophe starts no string.
    const bool parts_digits = code.front() == '\'' && !tokens.empty() &&
                              is_digit(tokens.back().front()) &&
                              tokens.back().data() + tokens.back().size() == code.data();
    std::size_t length = parts_digits ? 0 : length_to_skip(code, hash_comments);
    if (length == 0) {
      length = std::max<std::size_t>(std::ranges::find_if_not(code, is_in_name) - code.begin(), 1);
      tokens.push_back(code.substr(0, length));
    }
    code.remove_prefix(length);
  }
  return tokens;
}

bool has_phrase(std::span<const std::string_view> tokens, std::string_view phrase) {
  return !std::ranges::search(tokens, split(phrase, ' ')).empty();
}

bool has_any_phrase(std::span<const std::string_view> tokens, std::string_view phrases) {
  return std::ranges::any_of(split(phrases, ','),
                             [&](const std::string& phrase) { return has_phrase(tokens, phrase); });
}

int line_of(std::string_view token, std::string_view code) {
  return std::ranges::count(before(token, code), '\n') + 1;
}

std::string_view line_numbered(int number, std::string_view code) {
  for (int line = 1; line < number && !code.empty(); ++line) {
    code.remove_prefix(std::min(code.find('\n'), code.size() - 1) + 1);
  }
  return code.substr(0, number < 1 ? 0 : code.find('\n'));
}

std::string_view unclosed_bracket(std::span<const std::string_view> tokens) {
  for (const std::string_view pair : {"()", "[]", "{}"}) {
    std::vector<std::string_view> open;
    for (const std::string_view token : tokens) {
      if (token == pair.substr(0, 1)) open.push_back(token);
      if (token != pair.substr(1)) continue;
      if (open.empty()) return {};
      open.pop_back();
    }
    if (!open.empty()) return open.front();
  }
  return {};
}

std::string with_java_class(std::string_view code, std::string_view method, std::string_view name) {
  const std::vector<std::string_view> tokens = tokens_of(code, false);
  const std::string_view owner = owner_of(tokens, method, name);
  std::string result;
  std::size_t copied = 0;
  int depth = 0;
  bool in_package = false;
  std::string_view before;
  for (const std::string_view token : tokens) {
    const std::size_t start = token.data() - code.data();
    result += code.substr(copied, start - copied);
    copied = start + token.size();
    depth += change_of_depth(token);
    in_package = token == "package" || (in_package && before != ";");
    if (in_package || (depth == 0 && token == "public")) {
      result.append(token.size(), ' ');
    } else if (token == owner && !(token == method && before == "void")) {
      result += name;
    } else {
      result.append(token).append(!owner.empty() && (token == name || token == "Main") ? "_" : "");
    }
    before = token;
  }
  return result.append(code.substr(copied));
}

}  // namespace nonet::judge
