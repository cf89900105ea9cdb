#include "variant/engine/links.hpp"

#include <map>

#include "variant/engine/constraints.hpp"
#include "variant/engine/onlookers.hpp"

namespace nonet::variant {
namespace {

Relation reversed(const Relation& relation) {
  Relation back{};
  for (int digit = 1; digit <= Variant::kLargest; ++digit) {
    for (const int bit : bits_of(relation[digit - 1])) back[bit] |= only(digit);
  }
  return back;
}

class Linked final : public Constraint {
 public:
  Linked(const Tie& tie, const Model& model)
      : Constraint({tie.first, tie.second}, Cost::slight), tie_(tie), onlookers_(cells(), model) {}

  bool narrow(Board& board) const override {
    const auto& [first, second, forward, backward] = tie_;
    board.keep(second, (*forward)(board[first]));
    board.keep(first, (*backward)(board[second]));
    const Mask a = board[first];
    const Mask b = board[second];
    // A digit is required if the two cannot do without it.
    if (!several(a) || !several(b) || count_of(a) + count_of(b) > 6) return true;
    Mask required = 0;
    for (const int bit : bits_of(a & b)) {
      const Mask others = ~(Mask{1} << bit);
      required |= ((*forward)(a & others) & b & others) == 0 ? ~others : 0;
    }
    onlookers_.narrow(board, required);
    return true;
  }

 private:
  Tie tie_;
  Onlookers onlookers_;
};

}  // namespace

Partners::Partners(const Relation& relation, int size) : relation_(relation) {
  for (Mask digits = 1; digits <= (kTableMask & up_to(size)); ++digits) {
    table_[digits] = table_[digits & (digits - 1)] | relation[lowest(digits) - 1];
  }
}

std::vector<Tie> ties_of(const Model& model) {
  std::map<std::pair<int, int>, Link> merged;
  for (Link link : model.links) {
    if (link.first > link.second) link = {link.second, link.first, reversed(link.relation)};
    Link& known = merged.try_emplace({link.first, link.second}, link).first->second;
    const bool differ = model.sees(link.first, link.second);
    for (int digit = 1; digit <= model.size; ++digit) {
      known.relation[digit - 1] &= link.relation[digit - 1] & ~(differ ? only(digit) : 0);
    }
  }
  std::map<Relation, std::shared_ptr<const Partners>> tables;
  const auto table_of = [&](const Relation& relation) {
    auto& table = tables[relation];
    if (!table) table = std::make_shared<Partners>(relation, model.size);
    return table;
  };
  std::vector<Tie> ties;
  ties.reserve(merged.size());
  for (const auto& [cells, link] : merged) {
    ties.push_back(
        {link.first, link.second, table_of(link.relation), table_of(reversed(link.relation))});
  }
  return ties;
}

void add_links(const Model& model, Constraints& constraints) {
  for (const Tie& tie : ties_of(model)) constraints.push_back(std::make_shared<Linked>(tie, model));
}

}  // namespace nonet::variant
