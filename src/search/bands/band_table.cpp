#include "search/bands/band_table.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

namespace nonet::search::bands {
namespace {

using Eight = std::int16_t __attribute__((vector_size(16)));

// As three perfect shuffles.
[[gnu::always_inline]] inline void transpose_eight(Eight (&rows)[8]) {
#pragma GCC unroll 3
  for (int apart = 4; apart > 0; apart /= 2) {
#pragma GCC unroll 8
    for (int i = 0; i < 8; ++i) {
      if ((i & apart) != 0) continue;
      const Eight a = rows[i];
      const Eight b = rows[i + apart];
      rows[i] = __builtin_shufflevector(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
      rows[i + apart] = __builtin_shufflevector(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
    }
  }
}

// Number j of the i-th source's strip at `place` becomes number i of strip j.
void transpose_strips(const std::array<const Strip*, kStrip>& sources, std::size_t place,
                      Strip* strips) {
  for (int lane = 0; lane < kStrip; lane += 8) {
    for (int kind = 0; kind < kStrip; kind += 8) {
      Eight rows[8];
#pragma GCC unroll 8
      for (int i = 0; i < 8; ++i)
        std::memcpy(&rows[i], &sources[lane + i][place].ways[kind], sizeof(Eight));
      transpose_eight(rows);
#pragma GCC unroll 8
      for (int i = 0; i < 8; ++i)
        std::memcpy(&strips[kind + i].ways[lane], &rows[i], sizeof(Eight));
    }
  }
}

}  // namespace

BandTable::BandTable(const Plan& plan, int band, std::vector<std::uint16_t> outer_kinds)
    : outer_(plan.outer.boxes[band]),
      across_(plan.across.boxes[band]),
      outer_kinds_(std::move(outer_kinds)),
      width_(strips_for(plan.inner.boxes[band].size())),
      is_across_(kSplits),
      is_inner_(kSplits),
      inner_(kSplits * width_),
      ways_(std::make_unique_for_overwrite<Strip[]>((across_.size() + 1) * pages() * width_)) {
  for (const std::vector<Split>& splits : across_) {
    for (const Split split : splits) is_across_[split] = 1;
  }
  const Kinds& inner = plan.inner.boxes[band];
  for (std::size_t kind = 0; kind < inner.size(); ++kind) {
    for (const Split split : inner[kind]) {
      is_inner_[split] = 1;
      inner_[split * width_ + kind / kStrip].ways[kind % kStrip] = 1;
    }
  }
}

// First the ways are summed for each split of the box across, and then for each of its kinds.
void BandTable::fill(std::size_t page, const Engine& engine, std::vector<Strip>& scratch) {
  struct Thirds {
    std::uint16_t count = 0;
    std::array<Split, kCompletions> splits;
  };
  std::vector<Thirds> thirds(kSplits);
  const Splits& splits = Splits::all();
  for (const Split outer : outer_[outer_kinds_[page]]) {
    for (const auto [across, inner] : splits.completions(outer)) {
      Thirds& list = thirds[across];
      list.splits[list.count] = inner;
      list.count += is_inner_[inner];
    }
  }
  scratch.resize(std::max(scratch.size(), kSplits * width_));
  for (std::size_t split = 0; split < kSplits; ++split) {
    if (is_across_[split] == 0) continue;
    engine.add_rows(inner_.data(), std::span(thirds[split].splits).first(thirds[split].count),
                    std::span(scratch).subspan(split * width_, width_));
  }
  for (std::size_t kind = 0; kind < across_.size(); ++kind)
    engine.add_rows(scratch.data(), across_[kind], row(kind, page));
  std::ranges::fill(row(no_kind(), page), Strip{});
}

void BandTable::gather(std::span<const std::uint16_t, kStrip> kinds,
                       std::vector<Strip>& panel) const {
  // A CPU does not follow so many streams by itself.
  constexpr std::size_t kAhead = 4;
  std::array<const Strip*, kStrip> sources{};
  for (int lane = 0; lane < kStrip; ++lane) sources[lane] = row(kinds[lane], 0).data();
  const std::size_t length = pages() * width_;
  panel.resize(length * kStrip);
  for (std::size_t place = 0; place < length; ++place) {
    for (const Strip* source : sources)
      __builtin_prefetch(source + std::min(place + kAhead, length));
    transpose_strips(sources, place, &panel[place * kStrip]);
  }
}

}  // namespace nonet::search::bands
