// The mean of a fixed number of samples. Each is made as wide as those before it suggest, which
// keeps the mean unbiased, as stopping once it looks good would not.
#include "variant/estimate.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "variant/engine/sampler.hpp"
#include "variant/rules/rules.hpp"
#include "variant/solver.hpp"

namespace nonet::variant {
namespace {

constexpr int kSamples = 32;  // Enough for their spread to be a fair guide.
constexpr int kTrialSamples = 12;
constexpr double kFirstWidth = 4;
// Well inside 5%, since the spread that it aims by is itself a guess.
constexpr double kWantedError = 0.033;
// A trial with more variance than this, for a mean of 1, says too little about the next.
constexpr double kMostTrustedVariance = 0.6;

// The work for one sample, in guesses times cells, which is roughly its time.
constexpr double kLeastWork = 200'000;
constexpr double kMostWork = 30'000'000;

constexpr std::uint64_t kFewSolutions = 1000;
constexpr std::uint64_t kFewGuesses = 4000;
constexpr double kCheapCount = 100'000;

// Weights are in units of 10^150 solutions, since a 25x25 has more than a double can hold.
constexpr int kUnitExponent = 150;
constexpr double kOneSolution = 1e-150;

class Samples {
 public:
  void add(double value, double width) {
    values_.push_back(value);
    widths_.push_back(width);
  }

  [[nodiscard]] double mean() const {
    return std::accumulate(values_.begin(), values_.end(), 0.0) / count();
  }

  // The rest are for a mean of 1, so the real one must not be 0.
  [[nodiscard]] double error() const { return std::sqrt(variance(false) / count()); }
  // That of a sample of width 1. A wider one has so much less.
  [[nodiscard]] double narrowest_variance() const { return variance(true); }

 private:
  [[nodiscard]] double count() const { return static_cast<double>(values_.size()); }

  [[nodiscard]] double variance(bool times_width) const {
    const double middle = mean();
    double squares = 0;
    for (std::size_t i = 0; i < values_.size(); ++i) {
      const double gap = values_[i] / middle - 1;
      squares += gap * gap * (times_width ? widths_[i] : 1);
    }
    return squares / (count() - 1);
  }

  std::vector<double> values_;
  std::vector<double> widths_;
};

Estimate in_decimal(double units, double error) {
  Estimate found = {.mantissa = units, .exponent = kUnitExponent, .error = error};
  for (; found.mantissa >= 10; ++found.exponent) found.mantissa /= 10;
  for (; found.mantissa < 1; --found.exponent) found.mantissa *= 10;
  return found;
}

std::optional<Estimate> exact_count(const Variant& puzzle, std::uint64_t limit,
                                    const Budget& budget) {
  const std::optional<Count> found = count(puzzle, limit, budget);
  if (!found || found->limit_reached) return std::nullopt;
  return Estimate{.exact = found};
}

class Estimator {
 public:
  Estimator(const Variant& puzzle, Purse& purse, std::uint64_t seed)
      : puzzle_(puzzle),
        purse_(purse),
        model_(model_of(puzzle)),
        sampler_(model_, Random(seed), [&purse](auto guesses) { return purse.spend(guesses); }) {}

  std::optional<Estimate> run() {
    for (double width = kFirstWidth; !purse_.empty(); width = std::min(4 * width, widest())) {
      const Samples trial = try_width(width);
      const double solutions = trial.mean() / kOneSolution;
      const double guesses = 4 * kTrialSamples * width * guesses_per_width_;
      if (solutions < std::max(kCheapCount, guesses)) {
        const auto most = static_cast<std::uint64_t>(2 * std::max(solutions, guesses));
        if (auto exact = exact_count(puzzle_, most, purse_.share(2 * most))) return exact;
      }
      const bool is_last = 2 * width >= widest();
      if (solutions > 0 &&
          (is_last || trial.narrowest_variance() <= kMostTrustedVariance * width)) {
        const Samples samples = sample_after(trial);
        if (!purse_.empty() && samples.mean() > 0)
          return in_decimal(samples.mean(), samples.error());
      }
      if (is_last) break;
    }
    // The samples have not met a solution, so they must be sought one by one.
    const std::optional<Count> found = count(puzzle_, kDefaultCountLimit, purse_.share());
    return purse_.empty() ? std::nullopt : std::optional(Estimate{.exact = found});
  }

 private:
  [[nodiscard]] double width_for(double work) const {
    return work / static_cast<double>(puzzle_.candidates.size()) / guesses_per_width_;
  }
  [[nodiscard]] double widest() const { return std::max(width_for(kMostWork), kFirstWidth); }

  Samples try_width(double width) {
    const std::uint64_t before = purse_.spent();
    Samples trial;
    for (int i = 0; i < kTrialSamples; ++i) trial.add(sampler_.sample(kOneSolution, width), width);
    guesses_per_width_ = 1 + static_cast<double>(purse_.spent() - before) / (kTrialSamples * width);
    sampler_.revise();
    return trial;
  }

  Samples sample_after(Samples all) {
    Samples fresh;
    for (int i = 0; i < kSamples; ++i) {
      const double wanted = all.narrowest_variance() / (kSamples * kWantedError * kWantedError);
      const double width = std::min(std::max({wanted, width_for(kLeastWork), 1.0}), widest());
      const double value = sampler_.sample(kOneSolution, width);
      fresh.add(value, width);
      all.add(value, width);
    }
    return fresh;
  }

  const Variant& puzzle_;
  Purse& purse_;
  const Model model_;
  Sampler sampler_;
  double guesses_per_width_ = 1;
};

}  // namespace

std::optional<Estimate> estimate(const Variant& puzzle, const Budget& budget, std::uint64_t seed) {
  Purse purse(budget);
  if (auto exact = exact_count(puzzle, kFewSolutions, purse.share(kFewGuesses))) return exact;
  return Estimator(puzzle, purse, seed).run();
}

}  // namespace nonet::variant
