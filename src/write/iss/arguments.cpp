// How ISS writes cells, names, tables and automata.
#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <map>
#include <set>

#include "base/base64.hpp"
#include "base/characters.hpp"
#include "grid/bits.hpp"
#include "write/iss/items.hpp"

namespace nonet::write::iss {
namespace {

int width_for(std::size_t number) { return static_cast<int>(std::bit_width(number)); }

// ISS wants the starts first, and the other accepting states next.
std::map<int, int> renumbered_states(const Automaton& machine) {
  std::map<int, int> numbers;
  const auto number = [&](int state) { numbers.try_emplace(state, numbers.size()); };
  for (const int state : variant::each_once(machine.starts)) number(state);
  for (const int state : machine.accepting) number(state);
  for (const Automaton::Move& move : machine.moves) {
    number(move.from);
    number(move.to);
  }
  return numbers;
}

}  // namespace

std::string cells_text(const variant::Cells& cells, int size) {
  constexpr std::string_view kCoordinates = "123456789abcdefghijklmnop";
  std::string text;
  for (const int cell : cells) {
    text += fmt::format("~R{}C{}", kCoordinates[cell / size], kCoordinates[cell % size]);
  }
  return text;
}

std::string given_text(int cell, variant::Mask digits, int size) {
  std::string text = cells_text({cell}, size);
  // Two lists for one cell allow what is in both.
  if (digits == 0) return text + "_1" + text + "_2";
  for (const int bit : bits_of(digits)) text += fmt::format("_{}", bit + 1);
  return text;
}

std::string name_text(std::string_view name) {
  std::string text = "~_";
  for (const char c : name) {
    text += is_letter(c) || is_digit(c) ? std::string(1, c) : fmt::format("%{:02X}", c & 0xFF);
  }
  return text;
}

std::string table_head(std::string_view type, const std::vector<int>& table) {
  BitString bits;
  for (const int next : table) {
    for (std::size_t bit = 0; bit < table.size(); ++bit) bits.push_back((next >> bit & 1) != 0);
  }
  return fmt::format(".{}~{}", type, to_base64(bits, BitOrder::lowest_first));
}

// In the format in which each state has a count, and so many symbols with their targets.
std::string automaton_head(const Automaton& machine) {
  const std::map<int, int> numbers = renumbered_states(machine);
  std::vector<std::set<std::pair<int, int>>> moves(numbers.size());
  std::size_t most_moves = 0;
  int symbols = 1;
  for (const Automaton::Move& move : machine.moves) {
    auto& own = moves[numbers.at(move.from)];
    for (const int symbol : bits_of(move.digits)) own.emplace(symbol, numbers.at(move.to));
    most_moves = std::max(most_moves, own.size());
    symbols = std::max(symbols, variant::highest(move.digits));
  }
  std::set<int> accepting;
  for (const int state : machine.accepting) accepting.insert(numbers.at(state));
  const int starts = static_cast<int>(variant::each_once(machine.starts).size());
  const int state_width = std::max(1, width_for(numbers.size()));
  BitString bits;
  append_number(bits, 0, 2);
  append_number(bits, state_width - 1, 4);
  append_number(bits, symbols - 1, 4);
  append_number(bits, starts, state_width);
  append_number(bits, std::distance(accepting.lower_bound(starts), accepting.end()), state_width);
  for (int state = starts; state-- > 0;) bits.push_back(accepting.contains(state));
  append_number(bits, width_for(most_moves), 4);
  for (const auto& own : moves) {
    append_number(bits, own.size(), width_for(most_moves));
    for (const auto& [symbol, to] : own) {
      append_number(bits, symbol, width_for(symbols - 1));
      append_number(bits, to, state_width);
    }
  }
  while (bits.size() % 8 != 0) bits.push_back(false);
  return ".NFA~" + to_base64(bits, BitOrder::highest_first);
}

std::string regex_head(std::string_view pattern) {
  BitString bits;
  for (const char c : pattern) append_number(bits, c & 0xFF, 8);
  return ".Regex~" + to_base64(bits, BitOrder::highest_first);
}

}  // namespace nonet::write::iss
