#include "logic/reasoner.hpp"

#include "logic/chains/chains.hpp"
#include "logic/scale.hpp"
#include "logic/techniques.hpp"

namespace nonet::logic {
namespace {

struct Family {
  Technique easiest;
  std::optional<Step> (*find)(const Board&, const Changes&) = nullptr;
  std::optional<Step> (*find_chains)(Workspace&, const Changes&) = nullptr;  // One or the other.
};

template <auto kFind, int kSize>
std::optional<Step> sized(const Board& board, const Changes& changes) {
  return kFind(board, changes, kSize);
}

constexpr auto kOrder = std::to_array<Family>({
    {Technique::direct_pointing, find_direct_locking},
    {Technique::direct_hidden_pair, sized<find_direct_hidden_set, 2>},
    {Technique::naked_single, find_naked_single},
    {Technique::direct_hidden_triple, sized<find_direct_hidden_set, 3>},
    {Technique::pointing, find_locking},
    {Technique::naked_pair, sized<find_naked_set, 2>},
    {Technique::x_wing, sized<find_fish, 2>},
    {Technique::hidden_pair, sized<find_hidden_set, 2>},
    {Technique::naked_triple, sized<find_naked_set, 3>},
    {Technique::swordfish, sized<find_fish, 3>},
    {Technique::hidden_triple, sized<find_hidden_set, 3>},
    {Technique::xy_wing, sized<find_wing, 2>},
    {Technique::xyz_wing, sized<find_wing, 3>},
    {Technique::unique_rectangle, find_unique_loop},
    {Technique::naked_quad, sized<find_naked_set, 4>},
    {Technique::jellyfish, sized<find_fish, 4>},
    {Technique::hidden_quad, sized<find_hidden_set, 4>},
    {Technique::bug, find_bug},
    {Technique::aligned_pair, find_aligned_pair},
    {Technique::x_cycle, nullptr, find_simple_chain},
    {Technique::aligned_triplet, find_aligned_triplet},
    {Technique::nishio, nullptr, find_nishio},
    {Technique::cell_chains, nullptr, find_multiple_chains},
    {Technique::dynamic_chains, nullptr, find_dynamic_chains},
    {Technique::dynamic_chains_plus, nullptr, find_dynamic_chains_plus},
});

Step out_of_reach(Technique technique) {
  return {.technique = technique, .difficulty = {least_tenths(technique), true}};
}

}  // namespace

Reasoner::Reasoner(Board& board) : board_(board) { unseen_.fill(Changes::everywhere()); }

Reasoner::~Reasoner() = default;

Workspace& Reasoner::workspace() {
  if (!workspace_) workspace_ = std::make_unique<Workspace>(board_);
  workspace_->catch_up();
  return *workspace_;
}

Step Reasoner::next_step(int ceiling, Technique first) {
  static_assert(kOrder.size() == kFamilies);
  const Changes changes = board_.take_changes();
  for (Changes& unseen : unseen_) unseen |= changes;

  for (std::size_t i = 0; i < kFamilies; ++i) {
    const auto [easiest, find, find_chains] = kOrder[i];
    if (easiest < first) continue;
    if (least_tenths(easiest) > ceiling) return out_of_reach(easiest);
    auto step = find != nullptr ? find(board_, unseen_[i]) : find_chains(workspace(), unseen_[i]);
    if (step) return std::move(*step);
    unseen_[i] = {};
  }
  return out_of_reach(Technique::nested_chains);
}

}  // namespace nonet::logic
