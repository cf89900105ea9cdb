#include "logic/chains/web.hpp"

namespace nonet::logic {

Web::Web(const Board& board) {
  entries_.reserve(Sketch().size());
  ids_.reserve(Sketch().size());
  for (const int cell : board.empty_cells() - board.cells_of_size(1, 1)) {
    for (const int digit : board.candidates(cell)) add(board, cell, digit);
  }
  find_rivals();
  for (int digit = 1; digit <= 9; ++digit) cells_with_[digit - 1] = board.cells_with(digit);
}

void Web::add(const Board& board, int cell, int digit) {
  const Id id = entries_.size();
  Entry& entry = entries_.emplace_back();
  entry.cell = cell;
  entry.digit = digit;
  entry.is_answer = board.answer(cell) == digit;
  entry.groups[0] = cell;
  for (int i = 0; i < 3; ++i) entry.groups[i + 1] = group_of(kSeats[cell][i].house, digit);
  for (const int group : entry.groups) {
    members_[group].push_back(id);
    tallies_[group] += weight_of(id);
  }
  id_at_[cell][digit - 1] = id;
  ids_.push_back(id);
  sketch_[sketch_bit(id)] = true;
}

// Nested chains make a web for every board on which they stall, so this avoids branches.
void Web::find_rivals() {
  std::array<Sketch, kGroups> in_group;
  for (const Id id : ids_) {
    for (const int group : groups(id)) in_group[group][sketch_bit(id)] = true;
  }
  rival_sketches_.reserve(entries_.size());
  for (const Id id : ids_) {
    const auto [cell, box, row, column] = groups(id);
    const auto is_other = [id](Id other) { return other != id; };
    const auto is_outside = [&](Id other) { return groups(other)[1] != groups(id)[1]; };
    auto& rivals = entries_[id].rivals;
    for (const int group : {cell, box}) rivals.append_if(members_[group], is_other);
    for (const int group : {row, column}) rivals.append_if(members_[group], is_outside);

    const Sketch others = sketches_are_exact() ? ~(in_group[cell] & in_group[box]) : ~Sketch();
    const Sketch in_houses = (in_group[box] | in_group[row] | in_group[column]) & others;
    rival_sketches_.push_back({in_houses, in_houses | (in_group[cell] & others)});
  }
}

bool Web::catch_up(const Board& board) {
  const std::size_t before = ids_.size();
  for (int digit = 1; digit <= 9; ++digit) {
    const CellSet gone = cells_with_[digit - 1] - board.cells_with(digit);
    for (const int cell : gone) remove(id({cell, digit}));
    cells_with_[digit - 1] -= gone;
  }
  return ids_.size() != before;
}

void Web::remove(Id id) {
  for (const Id rival : entries_[id].rivals) entries_[rival].rivals.erase(id);
  for (const int group : groups(id)) {
    members_[group].erase(id);
    tallies_[group] -= weight_of(id);
  }
  ids_.erase(std::ranges::lower_bound(ids_, id));
  if (sketches_are_exact()) sketch_[id] = false;
}

Link Web::link(Node node, std::optional<int> group) const {
  Link link = {.candidate = candidate(id_of(node)), .holds = holds(node)};
  if (group >= kCells) link.house = house_of(*group);
  return link;
}

int Web::rival_group(Id a, Id b) const { return *std::ranges::find_first_of(groups(a), groups(b)); }

int Web::partner_group(Id a, Id b) const {
  return *std::ranges::find_if(
      groups(a), [&](int group) { return tallies_[group] == weight_of(a) + weight_of(b); });
}

}  // namespace nonet::logic
