// An overlay is one way to place a digit in the whole grid, and a solution is an overlay for each
// digit, no two of which meet. Listing them settles all that one digit alone can show, such as
// locked candidates and fish, whatever the shape of the houses.
#include "variant/engine/overlays.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include "grid/bits.hpp"

namespace nonet::variant {
namespace {

constexpr int kLargestOverlaid = 9;
constexpr std::size_t kMostOverlays = 16384;  // Of one digit, whole or in the making.

// Cell c is bit c % 64 of word c / 64.
using CellBits = std::uint64_t __attribute__((vector_size(16)));
constexpr int kCellBits = 128;

CellBits bit_of(int cell) {
  const std::uint64_t bit = std::uint64_t{1} << cell % 64;
  return cell < 64 ? CellBits{bit, 0} : CellBits{0, bit};
}

CellBits bits_for(const Cells& cells) {
  CellBits bits{};
  for (const int cell : cells) bits |= bit_of(cell);
  return bits;
}

bool any(CellBits cells) { return (cells[0] | cells[1]) != 0; }
int size_of(CellBits cells) { return std::popcount(cells[0]) + std::popcount(cells[1]); }

void for_each_cell(CellBits cells, auto visit) {
  for (int word = 0; word < 2; ++word) {
    for (const int bit : bits_of<std::uint64_t>(cells[word])) visit(64 * word + bit);
  }
}

// The overlays that are left to one digit.
struct Layer {
  std::vector<CellBits> overlays;
  CellBits some{};   // The cells that are in any of them,
  CellBits every{};  // and in all.

  void survey() {
    CellBits in_some{};
    CellBits in_every = ~in_some;
    for (const CellBits overlay : overlays) {
      in_some |= overlay;
      in_every &= overlay;
    }
    some = in_some;
    every = in_every;
  }

  // Keeps those that have all the cells `in`, and none of `out`.
  void narrow(CellBits in, CellBits out) {
    CellBits* kept = overlays.data();
    for (const CellBits overlay : overlays) {
      *kept = overlay;
      kept += any((overlay & (in | out)) ^ in) ? 0 : 1;
    }
    overlays.resize(kept - overlays.data());
    survey();
  }
};

using Layers = std::vector<Layer>;
using ForEachDigit = std::array<CellBits, kLargestOverlaid>;

// The cells that at least one digit can have, and at least two.
std::pair<CellBits, CellBits> coverage(const Layers& layers) {
  CellBits once{};
  CellBits twice{};
  for (const Layer& layer : layers) {
    twice |= once & layer.some;
    once |= layer.some;
  }
  return {once, twice};
}

class OverlaySearch {
 public:
  OverlaySearch(const Model& model, const Visit& visit, const Spend& spend)
      : model_(model), visit_(visit), spend_(spend), solution_(model.candidates.size()) {
    for (int cell = 0; cell < std::ssize(solution_); ++cell) {
      unseen_[cell] = ~bits_for(model.peers[cell]);
      grid_ |= bit_of(cell);
    }
    for (const Cells& house : model.houses) houses_.push_back(bits_for(house));
    if (!model.links.empty()) bans_.resize(solution_.size());
    for (const Link& link : model.links) add_bans(link);
  }

  bool run(const Candidates& candidates) {
    Layers& root = path_[0] = Layers(model_.size);
    for (int cell = 0; cell < std::ssize(solution_); ++cell) {
      for (const int bit : bits_of(candidates[cell] & model_.candidates[cell]))
        root[bit].some |= bit_of(cell);
    }
    // The digit with the fewest places comes first, since what it shows may spare the next much.
    std::vector<Layer*> unlisted;
    for (Layer& layer : root) unlisted.push_back(&layer);
    for (CellBits done{}; !unlisted.empty();) {
      follow_singles(root, unlisted, done);
      const auto next = std::ranges::min_element(
          unlisted, {}, [](const Layer* layer) { return size_of(layer->some); });
      if (!list((*next)->some, (*next)->overlays)) return false;
      if ((*next)->overlays.empty()) return true;
      (*next)->survey();
      unlisted.erase(next);
    }
    const bool finished = search(0);
    spend_(guesses_);
    return finished;
  }

 private:
  void add_bans(const Link& link) {
    for (int a = 0; a < model_.size; ++a) {
      for (const int b : bits_of(up_to(model_.size) & ~link.relation[a])) {
        bans_[link.first][a][b] |= bit_of(link.second);
        bans_[link.second][b][a] |= bit_of(link.first);
      }
    }
  }

  // The cells that links deny to each digit, for those that are sure.
  [[nodiscard]] ForEachDigit banned_by(const Layers& layers) const {
    ForEachDigit banned{};
    for (std::size_t digit = 0; digit < layers.size() && !bans_.empty(); ++digit) {
      for_each_cell(layers[digit].every, [&](int cell) {
        for (std::size_t i = 0; i < banned.size(); ++i) banned[i] |= bans_[cell][digit][i];
      });
    }
    return banned;
  }

  // A cell that one digit must have is lost to the others, and its peers are lost to that digit.
  // `done` are the cells for which this has been seen to.
  void follow_singles(Layers& layers, const std::vector<Layer*>& unlisted, CellBits& done) const {
    while (true) {
      const auto [once, twice] = coverage(layers);
      CellBits taken{};
      for (Layer& layer : layers) {
        const CellBits own = layer.some & ~twice;
        if (any(own & ~layer.every) && !layer.overlays.empty()) layer.narrow(own, CellBits{});
        layer.every |= own;
        taken |= layer.every & layer.some;
      }
      const CellBits fresh = taken & ~done;
      if (!any(fresh)) return;
      done |= fresh;
      for (Layer& layer : layers) {
        const CellBits lost = layer.some & taken & ~layer.every;
        if (any(lost) && !layer.overlays.empty()) layer.narrow(CellBits{}, lost);
        layer.some &= ~lost;
      }
      for (Layer* layer : unlisted) {
        for_each_cell(fresh & layer->every, [&](int cell) { layer->some &= unseen_[cell]; });
      }
    }
  }

  // An overlay in the making is its cells so far, and those that none of them sees. A cell in each
  // row makes it whole, and then it has one in each column and region. Further houses come first.
  bool list(CellBits places, std::vector<CellBits>& overlays) {
    const auto rows = std::span(houses_).first(model_.size);
    const std::size_t usual = std::min(houses_.size(), 3 * rows.size());
    std::array<std::pair<int, int>, kLargestOverlaid> order{};  // The places in a row, and the row.
    for (int row = 0; row < model_.size; ++row) order[row] = {size_of(rows[row] & places), row};
    std::ranges::sort(order);
    made_ = {room_.get(), 1};
    made_[0] = places;
    const auto extend = [&](CellBits house) { return choose_in(house & places); };
    if (!std::ranges::all_of(std::span(houses_).subspan(usual), extend)) return false;
    for (const auto& [count, row] : std::span(order).last(rows.size())) {
      if (!extend(rows[row])) return false;
    }
    overlays.assign(made_.begin(), made_.end());
    return true;
  }

  // Gives each overlay in the making one of these cells, in every way. Most have under three ways,
  // so two are written at a time, and then counted or not, which saves mispredicted branches.
  bool choose_in(CellBits cells) {
    CellBits* const first = made_.data() == room_.get() ? &room_[kRoom] : room_.get();
    CellBits* next = first;
    for (int word = 0; word < 2; ++word) {
      if (cells[word] == 0) continue;
      for (const CellBits& partial : made_) {
        std::uint64_t ways = partial[word] & cells[word];
        do {
          for (int i = 0; i < 2; ++i, ways &= ways - 1) {
            *next = partial & unseen_[64 * word + std::countr_zero(ways | std::uint64_t{1} << 63)];
            next += ways != 0 ? 1 : 0;
          }
        } while (ways != 0);
        if (next > first + kMostOverlays) return false;
      }
    }
    made_ = {first, next};
    return true;
  }

  // A digit must leave the cells that another needs, and take those that no other can. Returns
  // false at a dead end.
  bool settle(Layers& layers) const {
    for (bool changed = true; std::exchange(changed, false);) {
      const auto [once, twice] = coverage(layers);
      if (any(grid_ & ~once)) return false;
      CellBits taken{};
      for (const Layer& layer : layers) {
        if (layer.overlays.empty() || any(taken & layer.every)) return false;
        taken |= layer.every;
      }
      const ForEachDigit banned = banned_by(layers);
      for (Layer& layer : layers) {
        const CellBits open = layer.some & ~layer.every;
        const CellBits lost = (open & taken) | (layer.some & banned[&layer - layers.data()]);
        if (!any(lost | (open & ~twice))) continue;
        if (any(lost & ~twice)) return false;
        layer.narrow(open & ~twice, lost);
        if (layer.overlays.empty()) return false;
        taken |= layer.every;
        changed = true;
      }
    }
    return true;
  }

  // Tries each overlay of the digit that has the fewest, but more than one.
  bool search(int depth) {
    Layers& layers = path_[depth];
    while (settle(layers)) {
      const auto others = [](const Layer& layer) { return layer.overlays.size() - 2; };
      const auto fewest = std::ranges::min_element(layers, {}, others);  // With one, it wraps.
      if (fewest->overlays.size() == 1) return report(layers);
      ++guesses_;
      if (guesses_ == kGuessesPerSpend && !spend_(std::exchange(guesses_, 0))) return false;
      Layer& guessed = (path_[depth + 1] = layers)[fewest - layers.begin()];
      guessed.overlays.assign(1, fewest->overlays.back());
      guessed.survey();
      if (!search(depth + 1)) return false;
      fewest->overlays.pop_back();
      fewest->survey();
    }
    return true;
  }

  bool report(const Layers& layers) {
    for (int digit = 1; digit <= model_.size; ++digit)
      for_each_cell(layers[digit - 1].some, [&](int cell) { solution_[cell] = digit; });
    return visit_(solution_);
  }

  const Model& model_;
  const Visit& visit_;
  const Spend& spend_;
  CellBits grid_{};
  std::array<CellBits, kCellBits> unseen_{};  // For each cell, itself and all but its peers.
  std::vector<CellBits> houses_;
  // For a cell and its digit, the cells that each digit then cannot have. Empty without links.
  std::vector<std::array<ForEachDigit, kLargestOverlaid>> bans_;
  // The overlays in the making move from one half of the room to the other.
  static constexpr std::size_t kRoom = kMostOverlays + 2 * kLargestOverlaid;
  std::unique_ptr<CellBits[]> room_ = std::make_unique_for_overwrite<CellBits[]>(2 * kRoom);
  std::span<CellBits> made_;
  std::array<Layers, kLargestOverlaid + 1> path_;  // Each guess settles a digit.
  Digits solution_;
  std::uint64_t guesses_ = 0;
};

}  // namespace

bool suits_overlays(const Model& model) {
  return model.size <= kLargestOverlaid && model.equations.empty() && model.customs.empty();
}

bool search_by_overlays(const Model& model, const Candidates& candidates, const Visit& visit,
                        const Spend& spend) {
  return OverlaySearch(model, visit, spend).run(candidates);
}

}  // namespace nonet::variant
