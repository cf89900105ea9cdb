// The number of solutions of each puzzle.
#include <algorithm>
#include <atomic>
#include <deque>

#include "jobs/common/estimates.hpp"
#include "jobs/common/job.hpp"
#include "puzzle/diagnosis.hpp"
#include "search/large_count.hpp"

namespace nonet::jobs {
namespace {

// Counts are first done many to a thread, up to this. One that gets here starts again on them all.
using search::kLargeCount;

// Puzzles that share out the solutions of one, for any thread to take.
class Parts {
 public:
  Parts(const Marks& puzzle, int threads) : wanted_(kPartsPerThread * threads), parts_{puzzle} {
    divide();
  }

  // Parts differ much in size. While they take long, those that wait are divided further, so that
  // the last ones are small and the threads end together.
  std::optional<Marks> take(std::uint64_t solutions_in_last) {
    if (solutions_in_last > kLargeCount) divide();
    if (parts_.empty()) return std::nullopt;
    const Marks part = parts_.front();
    parts_.pop_front();
    return part;
  }

 private:
  static constexpr std::size_t kPartsPerThread = 8;

  // The oldest part is the least divided, and so likely the largest.
  void divide() {
    while (!parts_.empty() && parts_.size() < wanted_) {
      Marks part = parts_.front();
      const auto open =
          std::ranges::find_if(part.cells, [](DigitSet set) { return set.size() > 1; });
      if (open == part.cells.end()) return;
      parts_.pop_front();
      for (const DigitSet digits = *open; const int digit : digits) {
        *open = {digit};
        if (solve_any(part)) parts_.push_back(part);
      }
    }
  }

  const std::size_t wanted_;
  std::deque<Marks> parts_;
};

class Counter : public Job {
  std::vector<Format> declare(Options& options) override {
    options.number("limit", limit_,
                   "Print N+ on reaching N solutions (default 1000000; 0: no limit)");
    options.flag("estimate", estimate_,
                 "Print an estimate and its standard error, where an exact count is not cheap");
    options.excludes("estimate", {"limit"});
    return word_formats();
  }

  Fault prepare(Plan& plan) override {
    plan.form.columns = {"count", "limit_reached"};
    plan.sizes = {256, kSearchBatches.most};
    if (estimate_) {
      plan.form.columns.insert(plan.form.columns.end(), {"estimate", "standard_error"});
      plan.sizes = kSlowBatches;
    }
    return {};
  }

  void estimate_each(const Batch& batch, Results& results) const {
    for_each_puzzle(batch, results, [&](const Item& item) {
      const auto found = variant::estimate(item.record().puzzle, budget(results));
      found ? add_estimate(item, *found, results) : add_gave_up(item, results);
    });
  }

  void answer(const Batch& batch, Results& results) override {
    if (estimate_) return estimate_each(batch, results);
    const std::uint64_t first_limit = limit_ == 0 ? kLargeCount : std::min(limit_, kLargeCount);
    std::vector<Count> counts(batch.size());
    const Effort effort =
        batch.with_puzzles([&](auto puzzles) { return count(puzzles, counts, first_limit); });
    results.tally("guesses", effort.guesses);
    for_each_puzzle(batch, results, [&](const Item& item) {
      std::optional<Count> found = counts[item.place()];
      if (!item.is_classic()) {
        found = count(item.record().puzzle, limit_, budget(results));
      } else if (found->limit_reached && first_limit != limit_) {
        results.flush();  // No other batch has its turn now, so large counts never overlap.
        if (!watch(kLargeCount, UINT64_MAX)) return;  // Even planning a large count takes a while.
        return add_count(item, count_large(item.marks()), results);
      }
      found ? add_count(item, *found, results) : add_gave_up(item, results);
    });
  }

  [[nodiscard]] bool watch(std::uint64_t found, std::uint64_t limit) const {
    const double share =
        static_cast<double>(found) / static_cast<double>(std::max(limit, found + 1));
    return host_->watch({found, "solutions", limit == limit_ ? share : -1});
  }

  [[nodiscard]] search::LargeCount count_large(const Marks& puzzle) const {
    const auto share = [&](const auto& work) { host_->share(Host::Helpers::all, work); };
    const auto watch_sum = [&](const search::bands::Progress& progress) {
      return host_->watch({progress.deals, "deals of digits to columns", progress.fraction});
    };
    return search::count_large(puzzle, limit_, [&](auto limit) { return visit(puzzle, limit); },
                               {share, watch_sum});
  }

  // The limit is never 0.
  [[nodiscard]] Count visit(const Marks& puzzle, std::uint64_t limit) const {
    if (host_->threads() == 1)
      return search::count_by_visiting(puzzle, limit,
                                       [&](auto found) { return watch(found, limit); });
    Parts parts(puzzle, host_->threads());
    std::atomic<std::uint64_t> total = 0;
    std::atomic<bool> stopped = false;
    host_->share(Host::Helpers::all, [&] {
      std::uint64_t added = 0;
      const auto add = [&](std::uint64_t found) {
        const std::uint64_t sum = total += found - std::exchange(added, found);
        if (sum >= limit || !watch(sum, limit)) stopped = true;
        return !stopped;
      };
      while (!stopped) {
        std::optional<Marks> part;
        host_->alone([&] { part = parts.take(std::exchange(added, 0)); });
        if (!part) return;
        add(search::count_by_visiting(*part, limit, add).solutions);
      }
    });
    return {std::min(total.load(), limit), stopped};
  }

  static void add_count(const Item& item, const Count& found, Results& results) {
    const std::string clash =
        found.solutions == 0 ? describe_clash(item.record().puzzle).reason : "";
    const auto words = [&](write::Look) {
      return std::to_string(found.solutions) + (found.limit_reached ? "+" : "");
    };
    results.add(item, {.values = {found.solutions, found.limit_reached},
                       .words = words,
                       .reason = clash,
                       .message = clash});
  }

  static void add_count(const Item& item, const search::LargeCount& found, Results& results) {
    if (const auto small = found.solutions.narrow())
      return add_count(item, Count{*small, found.limit_reached}, results);
    const std::string figures = found.solutions.figures();
    const auto words = [&](write::Look) { return figures + (found.limit_reached ? "+" : ""); };
    results.add(item, {.values = {write::JsonText{figures}, found.limit_reached}, .words = words});
  }

  std::uint64_t limit_ = kDefaultCountLimit;
  bool estimate_ = false;
};

}  // namespace

extern const JobType kCountJob = {"count", 2, "Count the solutions of each puzzle", make<Counter>};

}  // namespace nonet::jobs
