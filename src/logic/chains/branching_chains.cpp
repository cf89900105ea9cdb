// The best proof with several branches.

#include <functional>

#include "logic/chains/argument.hpp"
#include "logic/chains/chains.hpp"
#include "logic/scale.hpp"

namespace nonet::logic {
namespace {

class BranchingSearch {
 public:
  BranchingSearch(Workspace& workspace, Rules rules)
      : workspace_(workspace), web_(workspace.web()), rules_(rules) {}

  void try_contradiction(Node assumption) {
    if (is_dead_end(assumption)) return;
    const Consequences& found = follow(assumption);
    if (!found.clash()) return;
    const Node clash = *found.clash();
    const int most = best_.to_beat(Form::contradiction);
    if (found.depth(clash) + found.depth(opposite(clash)) > most) return;
    int size = found.size(web_, clash, most);
    size += found.size(web_, opposite(clash), most - size);
    if (size <= most) best_ = {size, Form::contradiction, opposite(assumption)};
  }

  void try_either_way(Id id) {
    if (web_.members(web_.candidate(id).cell).size() < 3 || is_dead_end(off(id))) return;
    try_cases(std::array{on(id), off(id)}, Form::either_way, id);
  }

  void try_group(std::uint16_t group) {
    std::array<Node, 9> cases;
    const IdList<9>& members = web_.members(group);
    std::ranges::transform(members, cases.begin(), on);
    try_cases(std::span(cases).first(members.size()), form_of(group), group);
  }

  std::optional<Step> best_step() {
    if (!best_.found()) return std::nullopt;
    Step step = outline(web_, best_, technique(), least_tenths(technique()));
    for_each_branch(web_, best_, std::bind_front(&BranchingSearch::follow, this),
                    [&](const Consequences& branch, Node conclusion) {
                      step.pattern.chains.push_back(branch.chain_to(web_, conclusion));
                    });
    return step;
  }

 private:
  [[nodiscard]] Technique technique() const {
    switch (rules_) {
      case Rules::one_digit: return Technique::nishio;
      case Rules::dynamic: return Technique::dynamic_chains;
      case Rules::plus: return Technique::dynamic_chains_plus;
      default: return best_.form == Form::cell ? Technique::cell_chains : Technique::region_chains;
    }
  }

  // Nothing follows from eliminating a candidate that has no partner, unless it makes a figure.
  [[nodiscard]] bool is_dead_end(Node node) const {
    return !holds(node) && rules_ != Rules::plus &&
           std::ranges::none_of(web_.groups(id_of(node)),
                                [this](int group) { return web_.members(group).size() == 2; });
  }

  // The result lasts for the whole search if the node holds, and otherwise until the next such.
  const Consequences& follow(Node node) {
    const bool known = holds(node) ? followed_[id_of(node)] : last_off_ == node;
    Consequences& found = workspace_.consequences(holds(node) ? id_of(node) : web_.capacity());
    if (known) return found;
    found.follow(workspace_.board(), web_, rules_, node, best_.size - 1);
    if (holds(node)) {
      followed_[id_of(node)] = true;
    } else {
      last_off_ = node;
    }
    return found;
  }

  void try_cases(std::span<const Node> cases, Form form, std::uint16_t subject) {
    std::array<const Consequences*, 9> storage;
    const std::span found = std::span(storage).first(cases.size());
    std::ranges::transform(cases, found.begin(), [this](Node node) { return &follow(node); });
    for (const bool holding : {true, false}) {
      for (const Node node : found[0]->nodes(holding)) {
        const auto has_node = [node](const Consequences* other) { return other->has(node); };
        if (!std::ranges::all_of(found.subspan(1), has_node)) continue;
        const int size = total_size(found, node, best_.to_beat(form));
        if (size <= best_.to_beat(form)) best_ = {size, form, node, subject};
      }
    }
  }

  // Starts from a lower bound, and makes it exact branch by branch until it passes `most`.
  [[nodiscard]] int total_size(std::span<const Consequences*> found, Node node, int most) const {
    int size = 0;
    for (const Consequences* branch : found) size += branch->depth(node);
    for (const Consequences* branch : found) {
      if (size > most) break;
      size -= branch->depth(node);
      size += branch->size(web_, node, most - size);
    }
    return size;
  }

  Workspace& workspace_;
  const Web& web_;
  Rules rules_;
  std::bitset<kMostCandidates> followed_;
  std::optional<Node> last_off_;
  Argument best_;
};

std::optional<Step> find_dynamic(Workspace& workspace, Rules rules) {
  BranchingSearch search(workspace, rules);
  for (const Id id : workspace.web().ids()) {
    search.try_contradiction(workspace.web().false_node(id));
    search.try_either_way(id);
  }
  for_each_group(workspace.web(), 2, [&](int group) { search.try_group(group); });
  return search.best_step();
}

}  // namespace

std::optional<Step> find_nishio(Workspace& workspace, const Changes& changes) {
  const Web& web = workspace.web();
  BranchingSearch search(workspace, Rules::one_digit);
  for (const Id id : web.ids()) {
    if (changes.digits.contains(web.candidate(id).digit)) {
      search.try_contradiction(web.false_node(id));
    }
  }
  return search.best_step();
}

// The scale starts only from cells of three or more candidates, and so misses a region whose first
// cell has two. Two cases alone would make a forcing chain, which has been looked for already.
std::optional<Step> find_multiple_chains(Workspace& workspace, const Changes& /*changes*/) {
  const Web& web = workspace.web();
  Reach& reach = workspace.reach();
  reach.grow_to(kMostCandidates);
  std::vector<Sketch> eliminated(web.capacity());
  for (const Id id : web.ids()) eliminated[id] = reach.if_on(id);

  BranchingSearch search(workspace, Rules::fixed);
  for_each_group(web, 3, [&](int group) {
    Sketch by_all = web.sketch();
    for (const Id id : web.members(group)) by_all &= eliminated[id];
    if (by_all.any()) search.try_group(group);
  });
  return search.best_step();
}

std::optional<Step> find_dynamic_chains(Workspace& workspace, const Changes& /*changes*/) {
  return find_dynamic(workspace, Rules::dynamic);
}

std::optional<Step> find_dynamic_chains_plus(Workspace& workspace, const Changes& /*changes*/) {
  return find_dynamic(workspace, Rules::plus);
}

}  // namespace nonet::logic
