// The ways to fill one band's rows, for each kind of each of its three boxes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "search/bands/plan.hpp"
#include "search/engine.hpp"

namespace nonet::search::bands {

class BandTable {
 public:
  // It has a page for each of these kinds of the outer box.
  BandTable(const Plan& plan, int band, std::vector<std::uint16_t> outer_kinds);

  [[nodiscard]] std::size_t pages() const { return outer_kinds_.size(); }
  // Different pages may be filled at once.
  void fill(std::size_t page, const Engine& engine, std::vector<Strip>& scratch);

  // Stands for a kind that has no ways.
  [[nodiscard]] std::uint16_t no_kind() const { return across_.size(); }

  // Lays the ways of some kinds of the box across side by side: for each page, there is then a
  // strip for each inner kind.
  void gather(std::span<const std::uint16_t, kStrip> kinds, std::vector<Strip>& panel) const;
  [[nodiscard]] std::size_t start_in_panel(std::size_t page) const {
    return page * width_ * kStrip;
  }

 private:
  [[nodiscard]] std::span<Strip> row(std::size_t across_kind, std::size_t page) const {
    return {&ways_[(across_kind * pages() + page) * width_], width_};
  }

  const Kinds& outer_;
  const Kinds& across_;
  std::vector<std::uint16_t> outer_kinds_;
  std::size_t width_;  // Of a row, in strips. It has a number for each inner kind.
  // For each split into rows: whether the box across can have it, and a row that holds 1 for each
  // inner kind that can.
  std::vector<std::uint8_t> is_across_;
  std::vector<std::uint8_t> is_inner_;
  std::vector<Strip> inner_;
  std::unique_ptr<Strip[]> ways_;
};

}  // namespace nonet::search::bands
