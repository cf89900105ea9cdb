#include "logic/players/repertoire.hpp"

#include <algorithm>
#include <array>

#include "logic/players/patterns.hpp"
#include "logic/scale.hpp"
#include "logic/techniques.hpp"

namespace nonet::logic {
namespace {

struct Skill {
  Technique technique;
  void (*offer)(const Board&, Choice&);
};

template <auto kOffer, int kSize>
void of_size(const Board& board, Choice& choice) {
  kOffer(board, choice, kSize);
}

constexpr auto kSkills = std::to_array<Skill>({
    {Technique::pointing, offer_locking},
    {Technique::claiming, offer_locking},
    {Technique::naked_pair, of_size<offer_naked_sets, 2>},
    {Technique::x_wing, of_size<offer_fish, 2>},
    {Technique::hidden_pair, of_size<offer_hidden_sets, 2>},
    {Technique::naked_triple, of_size<offer_naked_sets, 3>},
    {Technique::swordfish, of_size<offer_fish, 3>},
    {Technique::hidden_triple, of_size<offer_hidden_sets, 3>},
    {Technique::remote_pair, offer_remote_pairs},
    {Technique::skyscraper, offer_turbot_fish},
    {Technique::two_string_kite, offer_turbot_fish},
    {Technique::xy_wing, of_size<offer_wings, 2>},
    {Technique::empty_rectangle, offer_empty_rectangles},
    {Technique::xyz_wing, of_size<offer_wings, 3>},
    {Technique::w_wing, offer_w_wings},
    {Technique::unique_rectangle, offer_unique_loops},
    {Technique::unique_loop, offer_unique_loops},
    {Technique::hidden_rectangle, offer_hidden_rectangles},
    {Technique::finned_x_wing, of_size<offer_finned_fish, 2>},
    {Technique::sashimi_x_wing, of_size<offer_finned_fish, 2>},
    {Technique::naked_quad, of_size<offer_naked_sets, 4>},
    {Technique::simple_colouring, offer_simple_colouring},
    {Technique::jellyfish, of_size<offer_fish, 4>},
    {Technique::hidden_quad, of_size<offer_hidden_sets, 4>},
    {Technique::finned_swordfish, of_size<offer_finned_fish, 3>},
    {Technique::sashimi_swordfish, of_size<offer_finned_fish, 3>},
    {Technique::bug, offer_bug},
    {Technique::finned_jellyfish, of_size<offer_finned_fish, 4>},
    {Technique::sashimi_jellyfish, of_size<offer_finned_fish, 4>},
    {Technique::sue_de_coq, offer_sue_de_coq},
    {Technique::als_xz, offer_als_xz},
    {Technique::x_chain, offer_alternating_chains},
    {Technique::xy_chain, offer_alternating_chains},
    {Technique::aic, offer_alternating_chains},
    {Technique::grouped_aic, offer_alternating_chains},
});
static_assert(std::ranges::is_sorted(kSkills, {},
                                     [](Skill s) { return least_tenths(s.technique); }));

constexpr std::array kForcingChains = {Technique::nishio, Technique::cell_chains,
                                       Technique::region_chains, Technique::dynamic_chains,
                                       Technique::dynamic_chains_plus};

}  // namespace

std::vector<Technique> players_techniques() {
  std::vector techniques = {Technique::last_value, Technique::hidden_single,
                            Technique::naked_single};
  for (const Skill& skill : kSkills) techniques.push_back(skill.technique);
  for (const Technique technique : kForcingChains) techniques.push_back(technique);
  return techniques;
}

std::optional<Move> find_move_by(Technique technique, const Board& board) {
  Choice choice(board, technique);
  std::ranges::find(kSkills, technique, &Skill::technique)->offer(board, choice);
  return choice.take();
}

std::optional<Move> find_players_move(const Board& board, int ceiling) {
  if (auto single = find_naked_single(board, {})) return Move{std::move(*single)};
  for (const Skill& skill : kSkills) {
    if (least_tenths(skill.technique) > ceiling) break;
    if (auto move = find_move_by(skill.technique, board)) return move;
  }
  return std::nullopt;
}

}  // namespace nonet::logic
