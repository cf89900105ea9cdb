// A machine is unrolled along its line, into a diagram whose paths are the lines that it accepts.
// A digit stays in a cell while some path takes it there.
#include "variant/rules/machine.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <span>

namespace nonet::variant {
namespace {

using Arc = Machine::Arc;
using Arcs = std::vector<Arc>;

// The states that can be reached at one place, and the arcs of each.
struct Stage {
  std::vector<int> states;
  Arcs arcs = {};
  std::vector<std::size_t> ends = {0};
};

// The first stage has one state, which stands for all the starts.
std::vector<Stage> unrolled(const Machine& machine, int length) {
  std::vector<Stage> stages = {{{0}}};
  for (int place = 0; place < length; ++place) {
    Stage& stage = stages.back();
    for (const int state : place == 0 ? each_once(machine.starts) : stage.states) {
      machine.add_arcs(place, state, stage.arcs);
      if (place > 0) stage.ends.push_back(stage.arcs.size());
    }
    if (place == 0) stage.ends.push_back(stage.arcs.size());
    std::vector<int> next;
    next.reserve(stage.arcs.size());
    for (const Arc& arc : stage.arcs) next.push_back(arc.to);
    next = each_once(std::move(next));
    for (Arc& arc : stage.arcs) {
      arc.to = static_cast<int>(std::ranges::lower_bound(next, arc.to) - next.begin());
    }
    stages.push_back({std::move(next)});
  }
  return stages;
}

// States with the same future share a node. Node 0 is the end, and the last node the start.
struct Diagram {
  static constexpr int kDead = -1;

  Diagram(const Machine& machine, int length) {
    const std::vector<Stage> stages = unrolled(machine, length);
    std::vector<int> nodes;
    for (const int state : stages.back().states)
      nodes.push_back(machine.accepts(state) ? 0 : kDead);
    for (int place = length; place-- > 0;) nodes = add_nodes(stages[place], nodes);
    start = nodes[0];
  }

  // Returns the node of each state.
  std::vector<int> add_nodes(const Stage& stage, const std::vector<int>& next_nodes) {
    std::map<Arcs, int> known = {{{}, kDead}};
    std::vector<int> nodes;
    Arcs own;
    for (std::size_t state = 0; state < stage.states.size(); ++state) {
      own.clear();
      for (std::size_t i = stage.ends[state]; i < stage.ends[state + 1]; ++i) {
        const Arc arc = {next_nodes[stage.arcs[i].to], stage.arcs[i].digits};
        if (arc.to == kDead) continue;
        const auto at = std::ranges::lower_bound(own, arc.to, {}, &Arc::to);
        (at != own.end() && at->to == arc.to ? at : own.insert(at, arc))->digits |= arc.digits;
      }
      const auto [entry, is_new] = known.try_emplace(own, static_cast<int>(ends.size()) - 1);
      nodes.push_back(entry->second);
      if (!is_new) continue;
      arcs.insert(arcs.end(), own.begin(), own.end());
      ends.push_back(arcs.size());
    }
    return nodes;
  }

  Arcs arcs;
  std::vector<std::size_t> ends = {0, 0};  // The arcs of node i lie between entries i and i + 1.
  int start = kDead;
};

Cells without_breaks(Cells line) {
  std::erase(line, kBreak);
  return line;
}

class Walk final : public Constraint {
 public:
  Walk(const Cells& line, const std::shared_ptr<const Diagram>& diagram)
      : Constraint(without_breaks(line),
                   diagram->arcs.size() < kManyArcs ? Cost::high : Cost::steep),
        line_(line),
        diagram_(diagram),
        marks_(diagram->ends.size()),
        reached_(diagram->ends.size()),
        taken_(diagram->arcs.size() + 1),
        taken_before_(line.size() + 1) {}

  bool narrow(Board& board) const override {
    const std::size_t reached = go_forward(board);
    marks_[0] = kUseful;
    for (std::size_t place = line_.size(); place-- > 0;) {
      Mask kept = 0;
      for (std::size_t i = taken_before_[place]; i < taken_before_[place + 1]; ++i) {
        const std::uint32_t useful = marks_[taken_[i].to] & kUseful;
        marks_[taken_[i].from] |= useful;
        kept |= useful != 0 ? taken_[i].digits : 0;
      }
      if (line_[place] != kBreak) board.keep(line_[place], kept);
    }
    marks_[0] = 0;
    for (const int node : std::span(reached_).first(reached)) marks_[node] = 0;
    return true;
  }

 private:
  static constexpr std::size_t kManyArcs = 200;
  static constexpr std::uint32_t kReached = 1;
  static constexpr std::uint32_t kUseful = 2;  // The end can be reached from it.

  struct Taken {
    int from;
    int to;
    Mask digits;
  };

  // Lists the arcs that can be taken, without a branch. Returns how many nodes were reached.
  std::size_t go_forward(const Board& board) const {
    const Diagram& diagram = *diagram_;
    std::size_t taken = 0;
    std::size_t next = 0;
    std::size_t reached = 1;
    reached_[0] = diagram.start;
    for (std::size_t place = 0; place < line_.size(); ++place) {
      const Mask digits = line_[place] == kBreak ? ~Mask{0} : board[line_[place]];
      for (const std::size_t end = reached; next < end; ++next) {
        const int node = reached_[next];
        for (std::size_t i = diagram.ends[node]; i < diagram.ends[node + 1]; ++i) {
          const Arc arc = diagram.arcs[i];
          const std::uint32_t open = (arc.digits & digits) != 0 ? kReached : 0;
          taken_[taken] = {node, arc.to, arc.digits};
          taken += open;
          reached_[reached] = arc.to;
          reached += open & ~marks_[arc.to];
          marks_[arc.to] |= open;
        }
      }
      taken_before_[place + 1] = taken;
    }
    return reached;
  }

  Cells line_;
  std::shared_ptr<const Diagram> diagram_;
  // Room to work in.
  mutable std::vector<std::uint32_t> marks_;
  mutable std::vector<int> reached_;
  mutable std::vector<Taken> taken_;
  mutable std::vector<std::size_t> taken_before_;
};

}  // namespace

Machine stepping_machine(int size, NextState next, std::function<bool(int)> accepts) {
  const auto add_arcs = [size, next = std::move(next)](int place, int state, Arcs& arcs) {
    for (int digit = 1; digit <= size; ++digit) {
      if (const auto to = next(place, state, digit)) arcs.push_back({*to, only(digit)});
    }
  };
  if (!accepts) accepts = [](int) { return true; };
  return {{0}, add_arcs, std::move(accepts)};
}

void impose_machine(const Machine& machine, const std::vector<Cells>& lines, Model& model) {
  if (lines.empty()) return;
  const auto diagram = std::make_shared<const Diagram>(machine, static_cast<int>(lines[0].size()));
  if (diagram->start == Diagram::kDead) return model.forbid_all();
  for (const Cells& line : lines) model.add<Walk>(line, diagram);
}

}  // namespace nonet::variant
