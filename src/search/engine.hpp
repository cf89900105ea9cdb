// What a vector target offers. Each file in simd/ compiles the same kernel into one `Engine`.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include <nonet/solve.hpp>

#include "search/bands/strip.hpp"

namespace nonet::search {

enum class Order : std::uint8_t {
  fastest,
  smallest_first,  // Only with a limit of 1.
};

struct Query {
  std::uint64_t limit = 1;  // Stop at this many solutions of a puzzle. Never 0.
  Order order = Order::fastest;
  const CountWatcher* watcher = nullptr;  // Only for one puzzle.
  // After this many dead ends without a solution, a search is taken to be stuck. The hardest known
  // puzzles with one solution seldom meet as many.
  int patience = 512;
};

struct Outcome {
  std::uint64_t solutions = 0;
  Grid first;  // The first one found. Meaningless if there is none, or the limit is above 2.
};

// Where a search of many puzzles leaves its outcomes. A solution is written once, straight to its
// last place, which may be inside a structure or a text.
struct Results {
  std::uint64_t* solutions;  // One for each puzzle.
  void* firsts = nullptr;    // The 81 bytes of each first solution, if those are wanted.
  std::size_t stride = sizeof(Grid);
  bool as_lines = false;  // The digits are characters, and a line feed follows them.

  [[nodiscard]] std::uint8_t zero() const { return as_lines ? '0' : 0; }
  [[nodiscard]] std::uint8_t* first(std::size_t puzzle) const {
    return static_cast<std::uint8_t*>(firsts) + puzzle * stride;
  }

  void set(std::size_t puzzle, const Outcome& outcome) const {
    solutions[puzzle] = 0;
    add(puzzle, outcome);
  }
  void add(std::size_t puzzle, const Outcome& part) const {
    if (firsts != nullptr && solutions[puzzle] == 0 && part.solutions > 0) {
      std::ranges::transform(part.first.cells, first(puzzle),
                             [offset = zero()](std::uint8_t digit) { return digit + offset; });
      if (as_lines) first(puzzle)[kCells] = '\n';
    }
    solutions[puzzle] += part.solutions;
  }
};

using Visitor = std::function<bool(const Grid&)>;

struct Engine {
  std::string_view target;
  Outcome (*search_one)(const Marks&, const Query&);
  // Fewer than 2^32 puzzles at a time.
  Effort (*search_grids)(std::span<const Grid>, const Query&, const Results&);
  Effort (*search_marks)(std::span<const Marks>, const Query&, const Results&);
  void (*list_in_order)(const Marks&, const Visitor&);
  // Each row of the table is as long as the sum.
  void (*add_rows)(const bands::Strip* table, std::span<const std::uint16_t> rows,
                   std::span<bands::Strip> sum);
  std::uint64_t (*sum_products)(const bands::BandStrips&, const bands::Runs&);
  // Its answer is the same on every target.
  Marks (*without_refuted)(const Marks&, int sweeps);
};

// NOLINTNEXTLINE(bugprone-dynamic-static-initializers): it is constinit where it is defined.
extern const Engine kBaselineEngine;
#ifdef __x86_64__
extern const Engine kAvx2Engine;
extern const Engine kAvx512Engine;
extern const Engine kAvx512WideEngine;
#endif

// The engines that this CPU can run, best first.
std::vector<const Engine*> usable_engines();

// The best of them, or the one that NONET_TARGET names.
const Engine& engine();

}  // namespace nonet::search
