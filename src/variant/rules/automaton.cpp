// An automaton accepts the digits of a line; or they match a pattern.
#include <algorithm>
#include <bitset>

#include "variant/rules/faults.hpp"
#include "variant/rules/machine.hpp"
#include "variant/rules/regex.hpp"
#include "variant/rules/rules.hpp"

namespace nonet::variant {
namespace {

void impose_accepted(Automaton automaton, const Cells& line, Model& model) {
  using Move = Automaton::Move;
  std::ranges::sort(automaton.moves, {}, &Move::from);
  std::bitset<kMostStates> accepting;
  for (const int state : automaton.accepting) accepting[state] = true;
  const auto add_arcs = [&](int place, int state, std::vector<Machine::Arc>& arcs) {
    const Mask symbols = line[place] == kBreak ? only(model.size + 1) : up_to(model.size);
    for (const Move& move : std::ranges::equal_range(automaton.moves, state, {}, &Move::from)) {
      if ((move.digits & symbols) != 0) arcs.push_back({move.to, move.digits & symbols});
    }
  };
  const auto accepts = [&](int state) -> bool { return accepting[state]; };
  impose_machine({automaton.starts, add_arcs, accepts}, {line}, model);
}

}  // namespace

void impose_automaton(const Rule& rule, Model& model) {
  Cells line = rule.cells;
  for (std::size_t i = rule.more.size(); i-- > 0;) line.insert(line.begin() + rule.more[i], kBreak);
  impose_accepted(rule.machine, line, model);
}

void impose_regex(const Rule& rule, Model& model) {
  impose_accepted(compile_regex(rule.pattern, model.size).machine, rule.cells, model);
}

}  // namespace nonet::variant
