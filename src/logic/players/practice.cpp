#include "logic/players/practice.hpp"

#include <algorithm>

#include "logic/players/repertoire.hpp"
#include "logic/reasoner.hpp"
#include "logic/scale.hpp"
#include "logic/techniques.hpp"

namespace nonet::logic {
namespace {

std::string as_option(std::string_view text) {
  std::string option(text);
  for (char& c : option) {
    if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
    if (c == ' ' || c == '_') c = '-';
  }
  return option;
}

}  // namespace

std::optional<Technique> technique_named(std::string_view text) {
  for (const Technique technique : players_techniques()) {
    if (as_option(name(technique)) == as_option(text)) return technique;
  }
  return std::nullopt;
}

std::string technique_names() {
  std::string list;
  for (const Technique technique : players_techniques()) {
    list += (list.empty() ? "" : ", ") + as_option(name(technique));
  }
  return list;
}

bool is_hardest_for_players(Technique technique, const Grid& puzzle, const Grid& solution) {
  Board board(puzzle, solution);
  Reasoner reasoner(board);
  int own = 0;
  int others = 0;
  const auto note = [&](Technique used, int tenths) {
    int& most = used == technique ? own : others;
    most = std::max(most, tenths);
  };
  // The puzzle is dropped as soon as it needs a technique that comes later.
  const int ceiling = least_tenths(technique);
  while (!board.solved()) {
    if (const auto single = find_hidden_single(board)) {
      note(single->technique, single->tenths);
      board.place(single->candidate.cell, single->candidate.digit);
      continue;
    }
    const auto move = find_players_move(board, ceiling);
    const Step step = move ? move->step : reasoner.next_step(ceiling, Technique::nishio);
    if (step.difficulty.at_least) return false;
    note(step.technique, step.difficulty.tenths);
    board.apply(step);
  }
  return own > others;
}

}  // namespace nonet::logic
