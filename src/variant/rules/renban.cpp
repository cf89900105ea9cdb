// The cells of a line hold a run of consecutive digits, in any order.
#include "variant/engine/onlookers.hpp"
#include "variant/engine/sets.hpp"
#include "variant/rules/rules.hpp"

namespace nonet::variant {
namespace {

class Renban final : public Constraint {
 public:
  Renban(const Cells& cells, const Model& model)
      : Constraint(cells, Cost::high), size_(model.size), onlookers_(cells, model) {}

  bool narrow(Board& board) const override {
    HouseMasks masks;
    const std::size_t count = cells().size();
    Mask open = 0;
    for (std::size_t i = 0; i < count; ++i) {
      masks[i] = board[cells()[i]];
      open |= several(masks[i]) ? masks[i] : 0;
    }
    const auto required = narrow_to_run({masks.data(), count}, size_);
    if (!required) return false;
    for (std::size_t i = 0; i < count; ++i) board.keep(cells()[i], masks[i]);
    onlookers_.narrow(board, *required & open);
    return true;
  }

 private:
  int size_;
  Onlookers onlookers_;
};

}  // namespace

void impose_renban(const Rule& rule, Model& model) {
  const Cells cells = each_once(rule.cells);
  if (model.all_differ(cells)) model.add<Renban>(cells, model);
}

}  // namespace nonet::variant
