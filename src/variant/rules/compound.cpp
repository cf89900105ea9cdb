// All of some rules hold; or at least one does.
#include <algorithm>
#include <memory>
#include <span>
#include <utility>

#include "variant/engine/constraints.hpp"
#include "variant/rules/rules.hpp"

namespace nonet::variant {
namespace {

// What one alternative adds to a model.
struct Alternative {
  std::vector<std::pair<int, Mask>> restrictions;
  std::vector<std::pair<int, int>> differences;  // Each pair comes in both orders.
  Constraints constraints;
};

Alternative alternative_of(const Rule& rule, const Model& around) {
  const Mask all = up_to(around.size);
  if (rule.kind == Rule::Kind::one_of) return {{{rule.cells[0], set_of(rule.more)}}, {}, {}};
  Model model = around;
  std::ranges::fill(model.candidates, all);
  model.links.clear();
  model.equations.clear();
  model.customs.clear();
  type_of(rule.kind).impose(rule, model);
  Alternative found = {{}, {}, model.customs};
  add_links(model, found.constraints);
  for (const Equation& sum : model.equations) add_sum(sum, Cost::low, model, found.constraints);
  for (int cell = 0; cell < std::ssize(model.candidates); ++cell) {
    if (model.candidates[cell] != all)
      found.restrictions.emplace_back(cell, model.candidates[cell]);
    for (const int peer : model.peers[cell]) {
      if (!around.sees(cell, peer)) found.differences.emplace_back(cell, peer);
    }
  }
  return found;
}

// Tries each alternative on a copy of the grid, and keeps what any of them leaves.
class AnyOf final : public Constraint {
 public:
  AnyOf(const Cells& cells, std::vector<Alternative> alternatives, const Model& model)
      : Constraint(cells, cost_of(alternatives)),
        alternatives_(std::move(alternatives)),
        copy_(model.candidates.size()),
        kept_(cells.size()),
        changes_(std::make_unique_for_overwrite<Board::Change[]>(most_changes(model))) {}

  bool narrow(Board& board) const override {
    kept_.assign(kept_.size(), 0);
    for (const Alternative& alternative : alternatives_) {
      std::copy_n(board.cells, copy_.size(), copy_.begin());
      if (!settle(alternative)) continue;
      Mask lost = 0;
      for (std::size_t i = 0; i < kept_.size(); ++i) {
        kept_[i] |= copy_[cells()[i]];
        lost |= board[cells()[i]] & ~kept_[i];
      }
      if (lost == 0) return true;
    }
    for (std::size_t i = 0; i < kept_.size(); ++i) board.keep(cells()[i], kept_[i]);
    return true;
  }

 private:
  static Cost cost_of(const std::vector<Alternative>& alternatives) {
    const auto is_simple = [](const Alternative& one) { return one.constraints.empty(); };
    return std::ranges::all_of(alternatives, is_simple) ? Cost::low : Cost::steep;
  }

  // Each change removes a candidate.
  static std::size_t most_changes(const Model& model) {
    return model.candidates.size() * model.size + 1;
  }

  // One pass is enough: if it removes a candidate that matters, this constraint is run again.
  bool settle(const Alternative& alternative) const {
    Board trial = {copy_.data(), changes_.get()};
    const auto is_alive = [&] {
      const std::span changed(changes_.get(), std::exchange(trial.next_change, changes_.get()));
      return std::ranges::count(changed, Mask{0}, &Board::Change::left) == 0;
    };
    for (const auto& [cell, digits] : alternative.restrictions) trial.keep(cell, digits);
    for (const auto& [cell, peer] : alternative.differences) {
      trial.remove(peer, several(trial[cell]) ? 0 : trial[cell]);
    }
    return is_alive() && std::ranges::all_of(alternative.constraints, [&](const auto& constraint) {
             return constraint->narrow(trial) && is_alive();
           });
  }

  std::vector<Alternative> alternatives_;
  // Room to work in.
  mutable Candidates copy_;
  mutable std::vector<Mask> kept_;
  std::unique_ptr<Board::Change[]> changes_;
};

}  // namespace

void impose_all_of(const Rule& rule, Model& model) {
  for (const Rule& part : rule.parts) type_of(part.kind).impose(part, model);
}

void impose_any_of(const Rule& rule, Model& model) {
  if (rule.parts.empty()) return model.forbid_all();
  if (rule.parts.size() == 1) return impose_all_of(rule, model);
  std::vector<Alternative> alternatives;
  Cells cells;
  for (const Rule& part : rule.parts) {
    const Alternative& added = alternatives.emplace_back(alternative_of(part, model));
    const std::size_t before = cells.size();
    for (const auto& [cell, digits] : added.restrictions) cells.push_back(cell);
    for (const auto& [cell, peer] : added.differences) cells.push_back(cell);
    for (const auto& constraint : added.constraints) {
      cells.insert(cells.end(), constraint->cells().begin(), constraint->cells().end());
    }
    const bool always_holds = cells.size() == before;
    if (always_holds) return;
  }
  model.add<AnyOf>(each_once(cells), std::move(alternatives), model);
}

}  // namespace nonet::variant
