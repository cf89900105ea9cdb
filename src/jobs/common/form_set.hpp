// A set of minlex forms. It keeps them whole, so two classes are never taken for one.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <unordered_set>

#include <nonet/grid.hpp>

namespace nonet::jobs {

class FormSet {
 public:
  // Returns whether the form is new.
  bool insert(const Grid& form) { return forms_.insert(pack(form)).second; }
  [[nodiscard]] bool contains(const Grid& form) const { return forms_.contains(pack(form)); }

 private:
  // Two cells to a byte: cell i in the low half of byte i, and cell 41 + i in the high half.
  using Packed = std::array<char, (kCells + 1) / 2>;

  struct Hash {
    std::size_t operator()(const Packed& form) const {
      return std::hash<std::string_view>()({form.data(), form.size()});
    }
  };

  static Packed pack(const Grid& form) {
    constexpr int kHalf = std::tuple_size_v<Packed>;
    Packed packed{};
    for (int i = 0; i < kHalf; ++i) {
      packed[i] = static_cast<char>(form[i] | (kHalf + i < kCells ? form[kHalf + i] << 4 : 0));
    }
    return packed;
  }

  std::unordered_set<Packed, Hash> forms_;
};

}  // namespace nonet::jobs
