// What a variant's rules allow, by their plain definitions and by trying every filling.
#pragma once

#include <cstdint>
#include <vector>

#include <nonet/variant.hpp>

namespace nonet::proof {

using Masks = Variant::Candidates;

class PlainRules {
 public:
  // Requires that the geometry's houses and peers follow from the rules.
  PlainRules(const Variant& variant, const Geometry& claimed);

  [[nodiscard]] bool sees(int a, int b) const { return sight_[a][b]; }
  // Whether a fact's cells can be filled from `masks` so that it holds and peers differ. It
  // requires that the fact follows from its rules and houses. With neither, it says nothing.
  [[nodiscard]] bool can_hold(const Fact& fact, const Masks& masks) const;

  const Variant& puzzle;
  const Geometry& geometry;

 private:
  [[nodiscard]] bool must_differ(int a, int b) const;

  std::vector<std::vector<bool>> sight_;
};

}  // namespace nonet::proof
