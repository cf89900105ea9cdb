// Two cells whose digits stand in some relation.
#include <map>

#include "grid/bits.hpp"
#include "variant/engine/constraints.hpp"
#include "variant/engine/onlookers.hpp"

namespace nonet::variant {
namespace {

// For a set of digits in one cell, the digits that the other may have.
class Partners {
 public:
  explicit Partners(const Relation& relation) : relation_(relation) {
    for (Mask digits = 1; digits <= kTableMask; ++digits) {
      table_[digits] = table_[digits & (digits - 1)] | relation[lowest(digits) - 1];
    }
  }

  Mask operator()(Mask digits) const {
    Mask partners = table_[digits & kTableMask];
    for (const int bit : bits_of(digits & ~kTableMask)) partners |= relation_[bit];
    return partners;
  }

 private:
  Relation relation_;
  std::array<Mask, kTableMask + 1> table_{};
};

struct BothWays {
  Partners forward;
  Partners backward;
};

Relation reversed(const Relation& relation) {
  Relation back{};
  for (int digit = 1; digit <= Variant::kLargest; ++digit) {
    for (const int bit : bits_of(relation[digit - 1])) back[bit] |= only(digit);
  }
  return back;
}

class Linked final : public Constraint {
 public:
  Linked(const Link& link, std::shared_ptr<const BothWays> ways, const Model& model)
      : Constraint({link.first, link.second}, Cost::slight),
        ways_(std::move(ways)),
        onlookers_(cells(), model) {}

  bool narrow(Board& board) const override {
    const int first = cells()[0];
    const int second = cells()[1];
    board.keep(second, ways_->forward(board[first]));
    board.keep(first, ways_->backward(board[second]));
    const Mask a = board[first];
    const Mask b = board[second];
    // A digit is required if the two cannot do without it.
    if (!several(a) || !several(b) || count_of(a) + count_of(b) > 6) return true;
    Mask required = 0;
    for (const int bit : bits_of(a & b)) {
      const Mask others = ~(Mask{1} << bit);
      required |= (ways_->forward(a & others) & b & others) == 0 ? ~others : 0;
    }
    onlookers_.narrow(board, required);
    return true;
  }

 private:
  std::shared_ptr<const BothWays> ways_;
  Onlookers onlookers_;
};

}  // namespace

void add_links(const Model& model, Constraints& constraints) {
  std::map<std::pair<int, int>, Link> merged;
  for (Link link : model.links) {
    if (link.first > link.second) link = {link.second, link.first, reversed(link.relation)};
    Link& known = merged.try_emplace({link.first, link.second}, link).first->second;
    const bool differ = model.sees(link.first, link.second);
    for (int digit = 1; digit <= model.size; ++digit) {
      known.relation[digit - 1] &= link.relation[digit - 1] & ~(differ ? only(digit) : 0);
    }
  }
  std::map<Relation, std::shared_ptr<const BothWays>> tables;
  for (const auto& [cells, link] : merged) {
    auto& ways = tables[link.relation];
    if (!ways) {
      ways = std::make_shared<BothWays>(
          BothWays{Partners(link.relation), Partners(reversed(link.relation))});
    }
    constraints.push_back(std::make_shared<Linked>(link, ways, model));
  }
}

}  // namespace nonet::variant
