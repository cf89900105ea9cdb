#include "logic/chains/reach.hpp"

namespace nonet::logic {

Reach::Reach(const Web& web, Links links)
    : graph_(web, links), if_on_(web.capacity()), if_off_(web.capacity()) {}

bool Reach::grow() {
  for (const Id id : graph_.ids()) {
    Sketch reached = rivals(id);
    for (const Id rival : graph_.onward(id)) reached |= if_off_[rival];
    if_on_[id] = reached;
  }
  Sketch gained;
  for (const Id id : graph_.ids()) {
    Sketch reached;
    for (const Id partner : graph_.partners(id)) reached |= if_on_[partner];
    gained |= reached ^ if_off_[id];
    if_off_[id] = reached;
  }
  ++pairs_;
  return gained.any();
}

void Reach::grow_to(int pairs) {
  while (pairs_ < pairs && grow()) {
  }
}

// A cycle leaves by a rival and comes back by another that is a partner. What it eliminates goes
// whether or not its start holds.
bool Reach::may_start_cycle(Id id, const Sketch& victims) const {
  const auto comes_back = [&](Id rival) {
    return std::ranges::any_of(graph_.partners(id), [&](Id partner) {
      return partner != rival && if_off_[rival][sketch_bit(partner)];
    });
  };
  const Sketch doomed = if_off(id) & victims;
  return doomed.any() && std::ranges::any_of(graph_.onward(id), comes_back) &&
         (if_on(id) & doomed).any();
}

Sketch Reach::if_on(Id id) const {
  Sketch reached = rivals(id);
  for (const Id rival : graph_.web().rivals(id, graph_.changes_digit())) reached |= if_off_[rival];
  return reached & graph_.web().sketch();
}

}  // namespace nonet::logic
