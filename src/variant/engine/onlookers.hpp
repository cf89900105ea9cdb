// Locked candidates, for any cells: if they must hold a digit, then a cell that sees all its places
// among them cannot.
#pragma once

#include <vector>

#include "variant/engine/model.hpp"

namespace nonet::variant {

class Onlookers {
 public:
  // At most 32 cells.
  Onlookers(const Cells& cells, const Model& model);

  void narrow(Board& board, Mask required) const;

 private:
  // For each group of onlookers that see the same cells: how many cells they do not see, and
  // those; then how many they are, and themselves.
  std::vector<std::uint16_t> groups_;
};

}  // namespace nonet::variant
