#include "search/bands/sum.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <span>
#include <utility>
#include <vector>

#include "search/bands/band_table.hpp"

namespace nonet::search::bands {
namespace {

// Each needs panels of its own, and together they must stay well under a gigabyte.
constexpr int kMostThreads = 32;
constexpr std::size_t kPanelsInTables = 16;

Runs runs_of(const std::vector<Deal>& deals) {
  const auto offset = [](std::uint16_t kind) -> std::uint32_t { return kind * sizeof(Strip); };
  Runs all;
  for (const Deal& deal : deals) {
    const std::uint32_t top = offset(deal.kinds[0]);
    if (all.runs.empty() || all.runs.back().top != top || all.runs.back().length == Runs::kLongest)
      all.runs.push_back({top, 0});
    ++all.runs.back().length;
    all.rests.push_back({offset(deal.kinds[1]), offset(deal.kinds[2])});
  }
  return all;
}

// For each band, the kind in each lane of the stack across, as `BandStrips` wants them.
std::array<std::vector<std::uint16_t>, 3> lanes_of(const Stack& across) {
  std::array<std::vector<std::uint16_t>, 3> lanes;
  const auto no_kind = [&](int band) -> std::uint16_t { return across.boxes[band].size(); };
  const auto pad_to = [&](std::size_t multiple) {
    for (int band = 0; band < 3; ++band) {
      while (lanes[band].size() % multiple != 0) lanes[band].push_back(no_kind(band));
    }
  };
  for (const Deal& deal : across.deals) {
    if (!lanes[0].empty() && lanes[0].back() != deal.kinds[0]) pad_to(2);
    lanes[0].push_back(lanes[0].size() % 2 == 0 ? deal.kinds[0] : no_kind(0));
    lanes[1].push_back(deal.kinds[1]);
    lanes[2].push_back(deal.kinds[2]);
  }
  pad_to(kStrip);
  return lanes;
}

// Some of the outer deals, with the numbers of their pages in place of their kinds.
struct Pass {
  std::vector<Deal> deals;
  std::vector<BandTable> tables;
};

// As many of the deals as there is memory for, and at least one.
Pass next_pass(const Plan& plan, std::span<const Deal> deals, std::size_t table_bytes) {
  Pass pass;
  std::array<std::vector<std::uint16_t>, 3> kinds;
  std::size_t in_tables = 0;
  std::size_t in_panels = 0;
  for (Deal deal : deals) {
    for (int band = 0; band < 3; ++band) {
      const std::size_t page =
          std::ranges::find(kinds[band], deal.kinds[band]) - kinds[band].begin();
      if (page == kinds[band].size()) {
        kinds[band].push_back(deal.kinds[band]);
        const std::size_t row = strips_for(plan.inner.boxes[band].size()) * sizeof(Strip);
        in_tables += row * plan.across.boxes[band].size();
        in_panels += row * kStrip;
      }
      deal.kinds[band] = page;
    }
    pass.deals.push_back(deal);
    if (std::max(in_tables, kPanelsInTables * in_panels) > table_bytes) break;
  }
  for (int band = 0; band < 3; ++band) pass.tables.emplace_back(plan, band, std::move(kinds[band]));
  return pass;
}

class Summer {
 public:
  Summer(const Plan& plan, const Workers& workers, const Engine& target)
      : plan_(plan), workers_(workers), target_(target) {}

  BigCount run(std::size_t table_bytes) {
    for (std::span<const Deal> rest = plan_.outer.deals; !rest.empty() && !stopped_;) {
      Pass pass = next_pass(plan_, rest, table_bytes);
      rest = rest.subspan(pass.deals.size());
      fill_tables(pass.tables);
      share_out<Panels>(blocks(),
                        [&](std::size_t block, Panels& panels) { sum_block(pass, block, panels); });
    }
    return total();
  }

 private:
  using Panels = std::array<std::vector<Strip>, 3>;

  [[nodiscard]] std::size_t blocks() const { return lanes_[0].size() / kStrip; }
  [[nodiscard]] BigCount total() const { return BigCount({limbs_[0], limbs_[1], limbs_[2]}); }

  // Calls `work` for each number below `count`, with the scratch of the thread that takes it.
  template <class Scratch>
  void share_out(std::size_t count, auto work) {
    std::atomic<std::size_t> next = 0;
    std::atomic<int> threads = 0;
    workers_.share([&] {
      if (++threads > kMostThreads) return;
      Scratch scratch;
      for (std::size_t i = next++; i < count && !stopped_; i = next++) work(i, scratch);
    });
  }

  void fill_tables(std::vector<BandTable>& tables) {
    std::vector<std::pair<BandTable*, std::size_t>> pages;
    for (BandTable& table : tables) {
      for (std::size_t page = 0; page < table.pages(); ++page) pages.emplace_back(&table, page);
    }
    share_out<std::vector<Strip>>(pages.size(), [&](std::size_t i, std::vector<Strip>& scratch) {
      pages[i].first->fill(pages[i].second, target_, scratch);
      report(0);
    });
  }

  void sum_block(const Pass& pass, std::size_t block, Panels& panels) {
    constexpr std::size_t kDealsBetweenReports = 64;
    for (int band = 0; band < 3; ++band) {
      pass.tables[band].gather(std::span(lanes_[band]).subspan(block * kStrip).first<kStrip>(),
                               panels[band]);
    }
    for (std::span<const Deal> rest = pass.deals; !rest.empty() && !stopped_;) {
      const auto some = rest.first(std::min(rest.size(), kDealsBetweenReports));
      rest = rest.subspan(some.size());
      BigCount::Limbs limbs{};
      for (const Deal& deal : some) {
        BandStrips strips{};
        for (int band = 0; band < 3; ++band)
          strips[band] = &panels[band][pass.tables[band].start_in_panel(deal.kinds[band])];
        const BigCount ways(target_.sum_products(strips, runs_));
        for (std::size_t i = 0; i < limbs.size(); ++i) limbs[i] += ways.limbs()[i] * deal.weight;
      }
      add(BigCount(limbs));
      report(some.size());
    }
  }

  void add(BigCount part) {
    for (const std::uint32_t factor : plan_.factors) part *= factor;
    for (std::size_t i = 0; i < limbs_.size(); ++i) limbs_[i] += part.limbs()[i];
  }

  // A step is one outer deal in one block.
  void report(std::size_t new_steps) {
    const std::uint64_t steps = steps_ += new_steps;
    const auto all_steps = static_cast<double>(blocks() * plan_.outer.deals.size());
    const Progress progress = {total(), steps * kStrip * runs_.rests.size(),
                               static_cast<double>(steps) / all_steps};
    if (!workers_.watch(progress)) stopped_ = true;
  }

  const Plan& plan_;
  const Workers& workers_;
  const Engine& target_;
  const Runs runs_ = runs_of(plan_.inner.deals);
  const std::array<std::vector<std::uint16_t>, 3> lanes_ = lanes_of(plan_.across);
  std::array<std::atomic<std::uint64_t>, 3> limbs_{};
  std::atomic<std::uint64_t> steps_ = 0;
  std::atomic<bool> stopped_ = false;
};

}  // namespace

BigCount sum_deals(const Plan& plan, const Workers& workers, const Engine& target,
                   std::size_t table_bytes) {
  return Summer(plan, workers, target).run(table_bytes);
}

}  // namespace nonet::search::bands
