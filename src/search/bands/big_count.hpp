// A number of solutions. The empty grid's takes 73 bits, and not every target has a type of 128.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace nonet::search {

class BigCount {
 public:
  // Lowest first. Each stands for nine figures, so that printing needs no long division.
  using Limbs = std::array<std::uint64_t, 3>;

  explicit BigCount(std::uint64_t number = 0)
      : limbs_{number % kBase, number / kBase % kBase, number / kBase / kBase} {}
  // The limbs may be sums of other counts' limbs.
  explicit BigCount(const Limbs& limbs) : limbs_(limbs) { carry(); }

  [[nodiscard]] const Limbs& limbs() const { return limbs_; }

  BigCount& operator*=(std::uint32_t factor) {
    for (std::uint64_t& limb : limbs_) limb *= factor;
    carry();
    return *this;
  }

  // Nothing if it does not fit.
  [[nodiscard]] std::optional<std::uint64_t> narrow() const {
    const std::uint64_t upper = limbs_[2] * kBase + limbs_[1];
    if (upper > (UINT64_MAX - limbs_[0]) / kBase) return std::nullopt;
    return upper * kBase + limbs_[0];
  }
  [[nodiscard]] std::uint64_t saturated() const { return narrow().value_or(UINT64_MAX); }

  [[nodiscard]] std::string figures() const {
    if (const auto small = narrow()) return std::to_string(*small);
    return std::to_string(limbs_[2] * kBase + limbs_[1]) +
           std::to_string(kBase + limbs_[0]).substr(1);
  }

 private:
  static constexpr std::uint64_t kBase = 1'000'000'000;

  void carry() {
    for (int i = 0; i < 2; ++i) {
      limbs_[i + 1] += limbs_[i] / kBase;
      limbs_[i] %= kBase;
    }
  }

  Limbs limbs_;
};

}  // namespace nonet::search
