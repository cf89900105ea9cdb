// Proofs with several branches: an assumption leads both to a node and to its opposite, or every
// one of some cases leads to the same node. The size of a proof is the sum over its branches.
#pragma once

#include <cstdint>

#include "logic/chains/length.hpp"
#include "logic/chains/web.hpp"

namespace nonet::logic {

// Among proofs of one size the earlier form wins, and among those the first found.
enum class Form : std::uint8_t { either_way, cell, region, contradiction };

// The outline of a proof, from which its branches can be followed again.
struct Argument {
  int size = kAnySize;
  Form form = Form::contradiction;
  Node proved = 0;
  // The candidate that is taken either way, or the group whose members are the cases.
  std::uint16_t subject = 0;

  [[nodiscard]] bool found() const { return size != kAnySize; }
  // The largest size with which one that is found later would win.
  [[nodiscard]] int to_beat(Form later) const { return size - (later < form ? 0 : 1); }
};

constexpr Form form_of(int group) { return group < kCells ? Form::cell : Form::region; }

// Offers each group with at least `least` members, unless its first lies in a smaller cell.
template <class Visit>
void for_each_group(const Web& web, int least, Visit visit) {
  for (const Id id : web.ids()) {
    if (web.members(web.groups(id)[0]).size() < least) continue;
    for (const std::uint16_t group : web.groups(id)) {
      if (web.members(group)[0] == id && web.members(group).size() >= least) visit(group);
    }
  }
}

// Calls `visit(follow(assumption), conclusion)` for each branch.
template <class Follow, class Visit>
void for_each_branch(const Web& web, const Argument& argument, Follow follow, Visit visit) {
  if (argument.form == Form::contradiction) {
    auto& branch = follow(opposite(argument.proved));
    visit(branch, on(id_of(*branch.clash())));
    visit(branch, off(id_of(*branch.clash())));
  } else if (argument.form == Form::either_way) {
    visit(follow(on(argument.subject)), argument.proved);
    visit(follow(off(argument.subject)), argument.proved);
  } else {
    for (const Id id : web.members(argument.subject)) visit(follow(on(id)), argument.proved);
  }
}

// Makes a step place or eliminate the candidate of a node that has been proved.
inline void conclude(Step& step, const Web& web, Node node) {
  (holds(node) ? step.placements : step.eliminations).push_back(web.candidate(id_of(node)));
}

// The step that an argument makes, but for its chains.
inline Step outline(const Web& web, const Argument& argument, Technique technique, int tenths) {
  Step step = {.technique = technique, .difficulty = {tenths + length_bonus(argument.size)}};
  if (argument.form == Form::region) step.pattern.base.houses = {house_of(argument.subject)};
  conclude(step, web, argument.proved);
  return step;
}

}  // namespace nonet::logic
