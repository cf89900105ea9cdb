// What follows from an assumption, in the same order as `Consequences` finds it, but with the size
// of each node's chain in place of its cause. The hardest puzzles spend most of their time here.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "logic/chains/web.hpp"

namespace nonet::logic {

// The size of a node that was not reached. It is above the sum of any nine that were.
inline constexpr std::uint16_t kUnreached = 9 * (kMostCandidates + 1) + 1;

// For a web of at most 64 * kWords candidates.
template <int kWords>
class Sizer {
 public:
  struct Outcome {
    std::span<const Node> nodes;  // Those that hold and then the others, each in the order found.
    int clash;                    // The size of the contradiction, or 0.
  };

  explicit Sizer(const Web& web) : web_(web) { ancestors_[kNobody] = {}; }

  // `sizes` and `nodes` need room for one number for each node, and for each candidate.
  template <bool kDynamic>
  Outcome follow(Node assumption, std::uint16_t* sizes, Node* nodes) {
    std::fill_n(sizes, 2 * web_.capacity(), kUnreached);
    tallies_ = web_.tallies();
    sizes_ = sizes;
    ons_ = nodes;
    sizes[assumption] = 1;
    ons_[0] = offs_[0] = assumption;
    on_count_ = holds(assumption) ? 1 : 0;
    off_count_ = 1 - on_count_;
    ancestors_[id_of(assumption)] = only(id_of(assumption));
    rival_of_[id_of(assumption)] = kNobody;

    int clash = 0;
    for (int next_on = 0, next_off = 0; clash == 0;) {
      if (next_on < on_count_) {
        clash = eliminate_rivals(id_of(ons_[next_on++]));
      } else if (next_off < off_count_) {
        clash = place_partners<kDynamic>(id_of(offs_[next_off++]));
      } else {
        break;
      }
    }
    return {{nodes, std::copy_n(offs_.data(), off_count_, nodes + on_count_)}, clash};
  }

 private:
  // Until a contradiction a branch has one node of a candidate at most, so a bit for each will do.
  using Set = std::array<std::uint64_t, kWords>;
  static constexpr Id kNobody = 64 * kWords;

  static Set only(Id id) {
    Set set{};
    set[id / 64] = std::uint64_t{1} << (id % 64);
    return set;
  }

  // std::popcount is a call where the instruction is not sure to exist.
  static int count(const Set& set) {
    std::uint64_t bytes = 0;
    for (std::uint64_t word : set) {
      word -= (word >> 1) & 0x5555'5555'5555'5555;
      word = (word & 0x3333'3333'3333'3333) + ((word >> 2) & 0x3333'3333'3333'3333);
      bytes += (word + (word >> 4)) & 0x0f0f'0f0f'0f0f'0f0f;
    }
    const std::uint64_t pairs = (bytes + (bytes >> 8)) & 0x00ff'00ff'00ff'00ff;
    return static_cast<int>((pairs * 0x0001'0001'0001'0001) >> 48);
  }

  // Both return the size of the contradiction, if they meet one.
  int eliminate_rivals(Id id) {
    std::uint16_t* const sizes = sizes_;
    const std::uint16_t size = sizes[on(id)] + 1;
    int count = off_count_;
    for (const Id rival : web_.rivals(id, true)) {
      if (sizes[on(rival)] != kUnreached) {
        off_count_ = count;
        return size + sizes[on(rival)];
      }
      // Whether a rival is new cannot be predicted, so this does not branch on it.
      const unsigned is_new = sizes[off(rival)] == kUnreached ? 1 : 0;
      sizes[off(rival)] ^= (size ^ kUnreached) & -is_new;
      rival_of_[rival] ^= (rival_of_[rival] ^ id) & -is_new;
      offs_[count] = off(rival);
      count += is_new;
    }
    off_count_ = count;
    return 0;
  }

  template <bool kDynamic>
  int place_partners(Id id) {
    for (const int group : web_.groups(id)) {
      const unsigned others = tallies_[group] - weight_of(id);
      if (kDynamic) tallies_[group] = others;
      if (!has_one_member(others)) continue;
      const Id partner = only_member(others);
      if (sizes_[on(partner)] != kUnreached) continue;
      Set all = members_[group];
      for (const Id member : web_.members(group)) {
        const Set& more = ancestors_[member == partner ? kNobody : rival_of_[member]];
        for (int i = 0; i < kWords; ++i) all[i] |= more[i];
      }
      if (sizes_[off(partner)] != kUnreached) return count(all) + sizes_[off(partner)];
      ancestors_[partner] = all;
      sizes_[on(partner)] = count(all);
      ons_[on_count_++] = on(partner);
    }
    return 0;
  }

  std::array<Set, kGroups> member_sets() const {
    std::array<Set, kGroups> sets{};
    for (const Id id : web_.ids()) {
      for (const int group : web_.groups(id)) sets[group][id / 64] |= std::uint64_t{1} << (id % 64);
    }
    return sets;
  }

  const Web& web_;
  const std::array<Set, kGroups> members_ = member_sets();
  std::array<Set, kNobody + 1> ancestors_;  // Of each candidate that holds, itself included.
  std::array<Id, kNobody> rival_of_{};      // The cause of each that does not.
  std::array<Tally, kGroups> tallies_;
  std::array<Node, kNobody + 1> offs_;
  std::uint16_t* sizes_ = nullptr;
  Node* ons_ = nullptr;
  int on_count_ = 0;
  int off_count_ = 0;
};

}  // namespace nonet::logic
