// Cells in the same position of their regions differ.
#include "variant/rules/rules.hpp"

namespace nonet::variant {

void impose_disjoint_groups(const Rule&, Model& model) {
  const std::vector<Cells> regions = regions_of(model.puzzle);
  for (int position = 0; position < model.size; ++position) {
    Cells group;
    for (const Cells& region : regions) {
      if (!region.empty()) group.push_back(region[position]);
    }
    model.all_differ(group);
  }
}

}  // namespace nonet::variant
