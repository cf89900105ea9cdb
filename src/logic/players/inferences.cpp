#include "logic/players/inferences.hpp"

#include <algorithm>
#include <bit>

namespace nonet::logic {
namespace {

class Linker {
 public:
  explicit Linker(const Board& board) : board_(board) {}

  void link_in_cells() {
    for (const int cell : board_.cells_of_size(2, 2)) {
      auto digits = board_.candidates(cell).begin();
      const int first = claim(CellSet::of(cell), *digits);
      link(first, claim(CellSet::of(cell), *++digits), std::nullopt);
    }
  }

  void link_in_house(int house, int digit, bool grouped) {
    const CellSet places = board_.cells_with(digit, house);
    if (places.size() == 2) return split(house, digit, CellSet::of(places.lowest()));
    if (!grouped) return;
    for (const CellSet other : kCellsIn) split(house, digit, places & other);
  }

  std::vector<Claim> with_weak_links(bool in_cells) {
    for (Claim& from : claims_) {
      for (int to = 0; to < std::ssize(claims_); ++to) {
        const Claim& other = claims_[to];
        if (!in_cells && other.digit != from.digit) continue;
        if ((other.cells - from.rivals.cells_with(other.digit)).empty()) from.weak.push_back(to);
      }
    }
    return std::move(claims_);
  }

 private:
  // Links `part` of a digit's places in a house with the rest, if each lies within a triad.
  void split(int house, int digit, CellSet part) {
    const CellSet rest = board_.cells_with(digit, house) - part;
    const auto is_claim = [](CellSet cells) {
      return !cells.empty() && std::popcount(common_houses(cells)) >= 2;
    };
    if (!is_claim(part) || !is_claim(rest)) return;
    const int first = claim(part, digit);
    link(first, claim(rest, digit), house);
  }

  int claim(CellSet cells, int digit) {
    for (int i = 0; i < std::ssize(claims_); ++i) {
      if (claims_[i].cells == cells && claims_[i].digit == digit) return i;
    }
    CandidateSet rivals = Block{common_peers(cells), {digit}};
    if (!cells.several()) rivals |= Block{cells, DigitSet::all() - DigitSet{digit}};
    claims_.push_back({cells, digit, rivals});
    return static_cast<int>(claims_.size()) - 1;
  }

  void link(int a, int b, std::optional<int> house) {
    if (std::ranges::count(claims_[a].strong, b, &Claim::Strong::to) > 0) return;
    claims_[a].strong.push_back({b, house});
    claims_[b].strong.push_back({a, house});
  }

  const Board& board_;
  std::vector<Claim> claims_;
};

}  // namespace

std::vector<Claim> linked_claims(const Board& board, Technique technique) {
  Linker linker(board);
  if (technique != Technique::x_chain) linker.link_in_cells();
  if (technique != Technique::xy_chain) {
    for (int digit = 1; digit <= 9; ++digit) {
      for (int house = 0; house < kHouses; ++house) {
        linker.link_in_house(house, digit, technique == Technique::grouped_aic);
      }
    }
  }
  return linker.with_weak_links(technique == Technique::aic || technique == Technique::grouped_aic);
}

}  // namespace nonet::logic
