// Finds the grids of one size in lines of text: each on a line, or drawn in rows.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzle/record.hpp"
#include "variant/plain/posed.hpp"

namespace nonet::variant {

class SizedScanner {
 public:
  using Sink = std::function<void(const text::Record&)>;

  SizedScanner(int size, Sink sink) : size_(size), sink_(std::move(sink)) {}

  void read(std::uint64_t number, std::string_view line);
  // Reads a line that is a whole grid, good or bad. Returns false if it is too short to be one.
  bool read_whole(std::uint64_t number, std::string_view line);
  // Ends the grid that is being drawn, if one is.
  void finish();

  [[nodiscard]] bool row_is_due() const { return rows_ > 0; }
  // Whether a line has a puzzle and then its regions.
  [[nodiscard]] bool is_jigsaw(std::string_view line) const;

 private:
  void read_row(std::uint64_t number, std::string_view line);
  [[nodiscard]] std::string miscount(std::size_t cells) const;
  void hand_out(std::uint64_t number, const Posed& posed, const std::optional<std::string>& fault,
                std::string_view source = {});

  int size_;
  Sink sink_;

  // The grid that is being drawn.
  std::uint64_t first_line_ = 0;  // Or that of its fault.
  int rows_ = 0;
  bool spaced_ = false;
  std::vector<std::string> words_;
  std::optional<std::string> fault_;
};

}  // namespace nonet::variant
