#include "logic/nested/lemma.hpp"

#include <algorithm>
#include <tuple>

namespace nonet::logic {

void LemmaList::add(const Web& web, const Lemma& lemma) {
  const Id id = id_of(lemma.argument.proved);
  if (holds(lemma.argument.proved)) {
    for (const Id other : web.members(web.groups(id)[0])) {
      if (other != id) remove(web, other);
    }
  } else {
    remove(web, id);
  }
  keep_if_used(lemma);
}

void LemmaList::add_cycle(const Web& web, const Lemma& lemma, std::vector<Candidate> victims) {
  std::ranges::sort(victims);
  for (const Candidate victim : victims) remove(web, web.id(victim));
  keep_if_used(lemma);
}

void LemmaList::remove(const Web& web, Id id) {
  if (removed_[id]) return;
  removed_[id] = true;
  const auto [cell, digit] = web.candidate(id);
  removals_.push_back({std::uint8_t(cell), std::uint8_t(digit), std::uint16_t(lemmas_.size())});
}

void LemmaList::keep_if_used(const Lemma& lemma) {
  if (!removals_.empty() && removals_.back().lemma == lemmas_.size()) lemmas_.push_back(lemma);
}

void BestArguments::offer(const Argument& argument) {
  const Node node = argument.proved;
  const IdList<9>& cell = web_.members(web_.groups(id_of(node))[0]);
  const Node twin =
      cell.size() == 2 ? opposite(node) + 2 * (cell[0] + cell[1] - 2 * id_of(node)) : node;
  Entry& best = entries_[std::min(node, twin)];
  if (argument.size > best.argument.to_beat(argument.form)) return;
  best = {argument, ++turns_};
  sizes_[node] = sizes_[twin] = argument.size;
}

std::vector<Argument> BestArguments::in_order() const {
  std::vector<Entry> found;
  for (const Entry& entry : entries_) {
    if (entry.argument.found()) found.push_back(entry);
  }
  std::ranges::sort(found, {}, [](const Entry& entry) {
    return std::tuple(entry.argument.size, entry.argument.form, entry.turn);
  });
  std::vector<Argument> arguments(found.size());
  std::ranges::transform(found, arguments.begin(), &Entry::argument);
  return arguments;
}

}  // namespace nonet::logic
