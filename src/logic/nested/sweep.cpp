#include "logic/nested/sweep.hpp"

#include <algorithm>
#include <array>

namespace nonet::logic {
namespace {

Level level_of(const Lemma& lemma) {
  if (lemma.technique == Technique::nested_chains) return Level::two;
  return lemma.technique == Technique::dynamic_chains ? Level::dynamic : Level::fixed;
}

}  // namespace

Branch& Sweep::branch(Node assumption) {
  std::unique_ptr<Branch>& branch = branches_[assumption];
  if (!branch) branch = std::make_unique<Branch>(ground_, assumption);
  return *branch;
}

template <class Visit>
void Sweep::for_each_chain(const Argument& argument, Visit visit) {
  for_each_branch(ground_.web, argument, std::bind_front(&Sweep::branch, this), visit);
}

void Sweep::for_each_argument(const Most& most, const Take& take) {
  const Web& web = ground_.web;
  for (const Id id : web.ids()) {
    for (const Node node : {on(id), off(id)}) {
      if (branch(node).clash()) weigh({.proved = opposite(node)}, most, take);
    }
  }
  for (const Id id : web.ids()) {
    if (web.members(web.groups(id)[0]).size() < 3) continue;
    try_cases(std::array{on(id), off(id)}, {.form = Form::either_way, .subject = id}, most, take);
  }
  for_each_group(web, 2, [&](std::uint16_t group) {
    std::array<Node, 9> cases;
    std::ranges::transform(web.members(group), cases.begin(), on);
    try_cases(std::span(cases).first(web.members(group).size()),
              {.form = form_of(group), .subject = group}, most, take);
  });
}

void Sweep::try_cases(std::span<const Node> cases, Argument argument, const Most& most,
                      const Take& take) {
  for (const bool holding : {true, false}) {
    for (const Node node : branch(cases[0]).found().nodes(holding)) {
      const auto reaches = [&](Node other) { return branch(other).found().has(node); };
      if (!std::ranges::all_of(cases.subspan(1), reaches)) continue;
      argument.proved = node;
      weigh(argument, most, take);
    }
  }
}

void Sweep::weigh(Argument argument, const Most& most, const Take& take) {
  const int limit = most(argument.form, argument.proved);
  int size = 0;
  counted_.clear();
  for_each_chain(argument, [&](Branch& chain, Node end) {
    if (size <= limit) size += chain.size(end, limit - size, counted_);
  });
  argument.size = size;
  if (size <= limit) take(argument);
}

Digest Sweep::digest(const Argument& argument) {
  Digest digest;
  if (argument.form == Form::cell || argument.form == Form::region) {
    digest.add_group(argument.subject);
  }
  for_each_chain(argument, [&](Branch& chain, Node end) { chain.add_chain(end, digest); });
  return digest;
}

Step Sweep::step(const Argument& argument, Technique technique, int tenths) {
  Step step = outline(ground_.web, argument, technique, tenths);
  for_each_chain(argument, [&](Branch& chain, Node end) { chain.add_chain(end, step); });
  return step;
}

LemmaList list_nested_lemmas(const Board& outer, const Board& stalled, LemmaCache& cache) {
  const Web web(stalled);
  Sweep sweep({stalled, web, Level::two, cache});
  BestArguments best(web);
  sweep.for_each_argument([&](Form, Node proved) { return best.size(proved); },
                          [&](const Argument& argument) { best.offer(argument); });
  const CandidateSet gone = CandidateSet(outer) - CandidateSet(stalled);
  LemmaList list;
  for (const Argument& argument : best.in_order()) {
    if ((sweep.digest(argument).counted & gone).empty()) continue;
    list.add(web, {Technique::nested_chains, argument});
  }
  return list;
}

Digest digest_of(const Board& stalled, const Lemma& lemma, LemmaCache& cache) {
  const Web web(stalled);
  const Path path = path_of(web, lemma);
  if (path.empty()) return Sweep({stalled, web, level_of(lemma), cache}).digest(lemma.argument);
  // A cycle is also read backwards, and then its rivals must be partners.
  Digest digest;
  for (const Node node : path) digest.add_node(web, node);
  for (std::size_t i = 1; i < path.size(); ++i) {
    if (!holds(path[i]) && lemma.cycle.empty()) continue;
    digest.add_group(group_between(web, path[i - 1], path[i]));
  }
  return digest;
}

Step proof_of(const Board& stalled, const Lemma& lemma, LemmaCache& cache) {
  const Web web(stalled);
  const Path path = path_of(web, lemma);
  if (!path.empty()) return step_along(stalled, web, lemma.technique, path);
  Sweep sweep({stalled, web, level_of(lemma), cache});
  Step step = sweep.step(lemma.argument, lemma.technique, least_tenths(lemma.technique));
  // Level five never tries level one, so figures alone may do for a lemma of level two.
  if (step.technique == Technique::nested_chains && step.proofs.empty()) {
    step.technique = Technique::dynamic_chains_plus;
    step.difficulty = difficulty_of(step.technique, length_bonus(lemma.argument.size));
  }
  return step;
}

}  // namespace nonet::logic
