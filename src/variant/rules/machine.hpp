// A machine that reads the digits of a line. Many rules are stated as one.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "variant/engine/model.hpp"

namespace nonet::variant {

struct Machine {
  struct Arc {
    int to;
    Mask digits;
    friend auto operator<=>(const Arc&, const Arc&) = default;
  };

  std::vector<int> starts;
  // Adds the ways on from a state, at a place on the line.
  std::function<void(int place, int state, std::vector<Arc>& arcs)> add_arcs;
  std::function<bool(int state)> accepts;
};

// The state after a digit, or nothing if the digit breaks the rule.
using NextState = std::function<std::optional<int>(int place, int state, int digit)>;

// It starts in state 0. Without `accepts`, it accepts every line that it can read to the end.
Machine stepping_machine(int size, NextState next, std::function<bool(int)> accepts = {});

// On a line, a place with no cell, where every arc may be taken.
inline constexpr int kBreak = -1;

// The machine accepts each of the lines, which all have one length.
void impose_machine(const Machine& machine, const std::vector<Cells>& lines, Model& model);

}  // namespace nonet::variant
