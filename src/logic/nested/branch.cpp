#include "logic/nested/branch.hpp"

#include <algorithm>
#include <array>
#include <bitset>

#include "logic/nested/sweep.hpp"

namespace nonet::logic {

void Digest::add_node(const Web& web, Node node) {
  const auto [cell, digit] = web.candidate(id_of(node));
  fingerprint = stirred(fingerprint, 32 * cell + 2 * digit + (holds(node) ? 1 : 0));
}

void Digest::add_group(int group) {
  counted |= group < kCells ? Block{CellSet::of(group), DigitSet::all()}
                            : Block{kCellsIn[house_of(group)], {digit_of(group)}};
}

Branch::Branch(const Ground& ground, Node assumption) : ground_(ground) {
  const Rules rules = ground.level == Level::fixed     ? Rules::fixed
                      : ground.level == Level::dynamic ? Rules::dynamic
                                                       : Rules::plus;
  found_.follow(ground.board, ground.web, rules, assumption, kAnySize,
                [this](const Board& stalled) { return take_lemmas(stalled); });
}

// The scale drops a lemma that rests on nothing which the branch has eliminated. The first three
// families have none such, or the search of the board itself would have ended with it.
std::shared_ptr<const LemmaList> Branch::lemmas_for(const Board& stalled) const {
  const auto& [board, web, level, cache] = ground_;
  auto first = cache.list(level < Level::four ? list_simple_lemmas : list_dynamic_lemmas, stalled);
  if (!first->removals().empty() || level == Level::two || level == Level::four) return first;
  if (level == Level::three) return cache.list(list_multiple_lemmas, stalled);
  return std::make_shared<LemmaList>(list_nested_lemmas(board, stalled, cache));
}

std::span<const Id> Branch::take_lemmas(const Board& stalled) {
  const auto lemmas = lemmas_for(stalled);
  if (lemmas->removals().empty()) return {};
  sources_.resize(ground_.web.capacity());
  latest_.clear();
  for (const auto [cell, digit, lemma] : lemmas->removals()) {
    latest_.push_back(ground_.web.id({cell, digit}));
    sources_[latest_.back()] = {stalls_.size(), lemma};
  }
  stalls_.push_back({stalled, lemmas});
  return latest_;
}

const Lemma& Branch::lemma_for(Id id) const {
  const auto [stall, lemma] = sources_[id];
  return (*stalls_[stall].lemmas)[lemma];
}

const Branch::Use& Branch::use_for(Id id) {
  const auto [entry, is_new] = uses_.try_emplace(sources_[id]);
  Use& use = entry->second;
  if (is_new) {
    use.digest = digest_of(board_for(id), lemma_for(id), ground_.cache);
    use.parents = eliminated(use.digest.counted, id);
  }
  return use;
}

// Those of some candidates that were gone when the lemma for `before` was found.
std::vector<Node> Branch::eliminated(const CandidateSet& candidates, Id before) const {
  const CandidateSet gone = CandidateSet(ground_.board) - CandidateSet(board_for(before));
  std::vector<Node> nodes;
  for (const Candidate candidate : (candidates & gone).list()) {
    nodes.push_back(off(ground_.web.id(candidate)));
  }
  return nodes;
}

// Offers a node and all that it rests on, in the scale's order, while `visit` returns true.
template <class Visit>
void Branch::walk_back(Node node, Visit visit) {
  std::bitset<2 * kMostCandidates> seen;
  std::array<Node, 2 * kMostCandidates> queue;
  int count = 0;
  const auto add = [&](Node parent) {
    queue[count] = parent;
    count += seen[parent] ? 0 : 1;
    seen[parent] = true;
  };
  add(node);
  for (int next = 0; next < count && visit(queue[next]); ++next) {
    node = queue[next];
    if (holds(node) && found_.depth(node) > 1) add(found_.last_parent(node));
    if (found_.by_lemma(node)) std::ranges::for_each(use_for(id_of(node)).parents, add);
    found_.for_each_parent(ground_.web, node, add);
  }
}

int Branch::size(Node node, int most, std::vector<std::uint64_t>& counted) {
  int size = 0;
  walk_back(node, [&](Node ancestor) {
    ++size;
    if (found_.by_lemma(ancestor)) {
      const std::uint64_t fingerprint = use_for(id_of(ancestor)).digest.fingerprint;
      if (std::ranges::find(counted, fingerprint) == counted.end()) {
        counted.push_back(fingerprint);
        size += lemma_for(id_of(ancestor)).argument.size;
      }
    }
    return size <= most;
  });
  return size;
}

void Branch::add_chain(Node node, Digest& digest) {
  walk_back(node, [&](Node ancestor) {
    digest.add_node(ground_.web, ancestor);
    if (holds(ancestor) && found_.depth(ancestor) > 1) {
      digest.add_group(found_.forcing_group(ancestor));
    } else if (const Block* const absent = found_.figure_absent(ancestor)) {
      digest.overlooked |= *absent;
    } else if (found_.by_lemma(ancestor)) {
      digest.overlooked |= use_for(id_of(ancestor)).digest.counted;
    }
    return true;
  });
  digest.fingerprint = stirred(digest.fingerprint, 0);
}

void Branch::add_chain(Node node, Step& step) {
  Chain chain = found_.chain_to(ground_.web, node, [this](Id id) {
    const Digest& digest = use_for(id).digest;
    return eliminated(digest.counted | digest.overlooked, id);
  });
  for (Link& link : chain) {
    if (link.through != Technique::nested_chains) continue;
    const Id id = ground_.web.id(link.candidate);
    Step proof = proof_of(board_for(id), lemma_for(id), ground_.cache);
    link.through = proof.technique;
    link.proof = std::ranges::find(step.proofs, proof) - step.proofs.begin();
    if (link.proof == std::ssize(step.proofs)) step.proofs.push_back(std::move(proof));
  }
  step.pattern.chains.push_back(std::move(chain));
}

}  // namespace nonet::logic
