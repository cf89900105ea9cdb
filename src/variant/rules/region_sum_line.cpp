// The borders of regions cut a line into segments, which all add up to the same.
#include <algorithm>

#include "variant/rules/rules.hpp"

namespace nonet::variant {

void impose_equal_sums(const std::vector<Cells>& segments, Model& model) {
  // One neighbour would do, but more remove more candidates.
  constexpr std::size_t kCompared = 5;
  for (std::size_t i = 0; i < segments.size(); ++i) {
    for (std::size_t j = i - std::min(i, kCompared); j < i; ++j) {
      model.equate(Equation().add(segments[i]).add(segments[j], -1));
    }
  }
}

std::vector<Cells> segments_of(std::span<const int> line, const Variant& puzzle) {
  std::vector<Cells> segments;
  for (const int cell : line) {
    if (segments.empty() || puzzle.regions[segments.back()[0]] != puzzle.regions[cell]) {
      segments.emplace_back();
    }
    segments.back().push_back(cell);
  }
  return segments;
}

void impose_region_sum_line(const Rule& rule, Model& model) {
  const auto region = [&](int cell) { return model.puzzle.regions[cell]; };
  const bool loop = is_loop(rule.cells);
  std::vector<Cells> segments =
      segments_of(std::span(rule.cells).subspan(loop ? 1 : 0), model.puzzle);
  if (loop && segments.size() > 1 && region(segments[0][0]) == region(segments.back()[0])) {
    segments[0].insert(segments[0].end(), segments.back().begin(), segments.back().end());
    segments.pop_back();
  }
  impose_equal_sums(segments, model);
}

}  // namespace nonet::variant
