// A set of minlex forms. It keeps them whole, so two classes are never taken for one.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <unordered_set>

#include <nonet/grid.hpp>

namespace nonet::jobs {

class FormSet {
 public:
  // The cells of a grid of side 9 or less.
  using Form = std::span<const std::uint8_t>;

  // Returns whether the form is new.
  bool insert(Form form) { return forms_.insert(pack(form)).second; }
  [[nodiscard]] bool contains(Form form) const { return forms_.contains(pack(form)); }

 private:
  // Two cells to a byte, and then a half byte that no cell can have, so that sizes differ.
  using Packed = std::array<char, (kCells + 1) / 2>;

  struct Hash {
    std::size_t operator()(const Packed& form) const {
      return std::hash<std::string_view>()({form.data(), form.size()});
    }
  };

  static Packed pack(Form form) {
    constexpr int kEnd = 15;
    Packed packed{};
    for (std::size_t i = 0; i <= form.size(); ++i) {
      const int half = i < form.size() ? form[i] : kEnd;
      packed[i / 2] = static_cast<char>(packed[i / 2] | half << (4 * (i % 2)));
    }
    return packed;
  }

  std::unordered_set<Packed, Hash> forms_;
};

}  // namespace nonet::jobs
