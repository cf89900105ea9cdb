// Two lists of cells hold the same digits. A palindrome is a clone of itself, backwards.
#include "variant/rules/rules.hpp"

namespace nonet::variant {
namespace {

void impose_same(const Cells& cells, const Cells& copies, Model& model) {
  const Relation same = model.relation(std::equal_to());
  for (std::size_t i = 0; i < cells.size(); ++i) {
    const int a = cells[i];
    const int b = copies[i];
    if (a == b) continue;
    model.relate(a, b, same);
    // Each then sees all that the other sees.
    for (const int peer : Cells(model.peers[a])) model.differ(b, peer);
    for (const int peer : Cells(model.peers[b])) model.differ(a, peer);
  }
}

}  // namespace

void impose_clone(const Rule& rule, Model& model) { impose_same(rule.cells, rule.more, model); }

void impose_palindrome(const Rule& rule, Model& model) {
  impose_same(rule.cells, {rule.cells.rbegin(), rule.cells.rend()}, model);
}

}  // namespace nonet::variant
