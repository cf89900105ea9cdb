#include "logic/chains/path.hpp"

#include <array>

#include "logic/chains/argument.hpp"

namespace nonet::logic {

Path forcing_path(Walk& walk, const LinkGraph& graph, Node start, int most) {
  const auto refutes = [start](Node, Node to) { return to == opposite(start); };
  return walk.until(graph, start, most, refutes) ? walk.path_to(opposite(start)) : Path();
}

std::vector<Candidate> victims_of(const Board& board, const Web& web, std::span<const Node> cycle) {
  CellSet inside;
  std::array<std::array<CellSet, 2>, 9> seen{};
  for (const Node node : cycle) {
    const auto [cell, digit] = web.candidate(id_of(node));
    inside.insert(cell);
    seen[digit - 1][holds(node) ? 1 : 0] |= kPeers[cell];
  }
  std::vector<Candidate> victims;
  for (int digit = 1; digit <= 9; ++digit) {
    const auto [by_off, by_on] = seen[digit - 1];
    for (const int cell : (by_off & by_on & board.cells_with(digit)) - inside) {
      victims.push_back({cell, digit});
    }
  }
  return victims;
}

int group_between(const Web& web, Node from, Node to) {
  return holds(to) ? web.partner_group(id_of(from), id_of(to))
                   : web.rival_group(id_of(from), id_of(to));
}

Step step_along(const Board& board, const Web& web, Technique technique, const Path& path) {
  Chain chain = {web.link(path.front())};
  for (int i = 1; i < std::ssize(path); ++i) {
    chain.push_back(web.link(path[i], group_between(web, path[i - 1], path[i])));
    chain.back().parents = {i - 1};
  }
  const bool closed = path.front() == path.back();
  const int size = static_cast<int>(path.size()) - (closed ? 1 : 0);
  Step step = {.technique = technique, .difficulty = difficulty_of(technique, length_bonus(size))};
  step.pattern.chains.push_back(std::move(chain));
  if (closed) {
    step.eliminations = victims_of(board, web, path);
  } else {
    conclude(step, web, path.back());
  }
  return step;
}

}  // namespace nonet::logic
