#include "variant/reason/derived.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <optional>
#include <set>
#include <span>

namespace nonet::reason {
namespace {

using Houses = std::vector<int>;

// Any more are of no use until late in a puzzle, and then a smaller statement does as well.
constexpr int kMostOpenInSum = 8;
constexpr int kMostOpenLeftovers = 12;

// Two or more rows that lie together, or columns, but not all.
std::vector<Houses> runs_of_lines(int size) {
  std::vector<Houses> runs;
  for (int count = 2; count < size; ++count) {
    for (int first = 0; first < 2 * size; ++first) {
      if (first % size + count > size) continue;
      Houses& run = runs.emplace_back(count);
      std::iota(run.begin(), run.end(), first);
    }
  }
  return runs;
}

// Two or more regions that touch.
std::vector<Houses> clusters_of_regions(const Rulebook& book) {
  const int most = book.size <= 9 ? 4 : 2;
  const int first = 2 * book.size;
  const auto region_bit = [&](int cell) -> Mask {
    const Houses& houses = book.houses_at[cell];
    return houses.size() > 2 && book.is_region(houses[2]) ? Mask{1} << (houses[2] - first) : 0;
  };
  HouseMasks touching{};
  for (const auto& [a, b] : variant::adjacent_pairs(book.size)) {
    for (const int region : bits_of(region_bit(a))) touching[region] |= region_bit(b);
    for (const int region : bits_of(region_bit(b))) touching[region] |= region_bit(a);
  }
  std::set<Mask> smaller;
  for (int region = 0; region < book.regions_end - first; ++region) smaller.insert(1U << region);
  std::vector<Houses> clusters;
  for (int count = 2; count <= most; ++count) {
    std::set<Mask> grown;
    for (const Mask cluster : smaller) {
      Mask around = 0;
      for (const int region : bits_of(cluster)) around |= touching[region];
      for (const int next : bits_of(around & ~cluster)) grown.insert(cluster | Mask{1} << next);
    }
    for (const Mask cluster : grown) {
      Houses& houses = clusters.emplace_back();
      for (const int region : bits_of(cluster)) houses.push_back(first + region);
    }
    smaller = std::move(grown);
  }
  return clusters;
}

// Gathers facts from a weight for each cell, and none twice.
class Gatherer {
 public:
  explicit Gatherer(const Board& board) : weights(board.book.area), board_(board) {}

  void start_with(const Houses& houses) {
    std::ranges::fill(weights, 0);
    for (const int house : houses) add(house, 1);
  }
  void add(int house, int weight) {
    for (const int cell : board_.book.houses[house]) weights[cell] += weight;
  }

  // The cells that have a weight, unless they are too many or were seen before.
  std::optional<Fact> take(int most_open) {
    int open = 0;
    for (int cell = 0; cell < board_.book.area; ++cell) {
      open += weights[cell] != 0 && board_.is_open(cell) ? 1 : 0;
    }
    if (open == 0 || open > most_open) return std::nullopt;
    Fact fact;
    std::vector<int> key;
    for (int cell = 0; cell < board_.book.area; ++cell) {
      if (weights[cell] == 0) continue;
      fact.cells.push_back(cell);
      fact.weights.push_back(weights[cell]);
      key.push_back((cell + 1) * (weights[cell] * fact.weights[0] > 0 ? 1 : -1));
    }
    return seen_.insert(std::move(key)).second ? std::optional(std::move(fact)) : std::nullopt;
  }

  std::vector<int> weights;

 private:
  const Board& board_;
  std::set<std::vector<int>> seen_;
};

// The clues that give the sum of some cells: as a number, or as the digit in an arrow's bulb.
std::vector<const Fact*> known_sums(const Rulebook& book) {
  std::vector<int> statements(book.puzzle.rules.size());
  for (const Statement& clue : book.clues) ++statements[clue.fact.rules[0]];
  std::vector<const Fact*> sums;
  for (const Statement& clue : book.clues) {
    const Fact& fact = clue.fact;
    if (clue.kind != Statement::Kind::sum || statements[fact.rules[0]] > 1) continue;
    const bool is_arrow = book.puzzle.rules[fact.rules[0]].kind == Rule::Kind::arrow;
    const auto others = std::ssize(fact.weights) - std::ranges::count(fact.weights, 1);
    const bool has_bulb = is_arrow && std::ranges::count(fact.weights, -1) == 1;
    if (others == (has_bulb ? 1 : 0)) sums.push_back(&fact);
  }
  std::ranges::stable_sort(sums, std::greater(), [](const Fact* sum) { return sum->cells.size(); });
  return sums;
}

// The clues are taken away in three rounds: those wholly inside the houses, which leaves innies;
// those mostly inside; and the rest, which leaves outies.
std::vector<Statement> sums_in(const std::vector<Houses>& areas, const Board& board,
                               const std::vector<const Fact*>& sums) {
  const Rulebook& book = board.book;
  std::vector<Statement> statements;
  Gatherer gatherer(board);
  std::vector<int> rules;
  std::vector<int> uncovered;
  for (const Houses& houses : areas) {
    gatherer.start_with(houses);
    uncovered = gatherer.weights;
    rules.clear();
    int total = static_cast<int>(houses.size()) * book.size * (book.size + 1) / 2;
    for (int round = 0; round < 3; ++round) {
      const std::size_t before = rules.size();
      for (const Fact* sum : sums) {
        int inside = 0;
        int outside = 0;
        for (std::size_t i = 0; i < sum->cells.size(); ++i) {
          if (sum->weights[i] > 0) ++(uncovered[sum->cells[i]] != 0 ? inside : outside);
        }
        if (inside == 0 || (round == 0 && outside > 0) || (round == 1 && outside >= inside))
          continue;
        for (std::size_t i = 0; i < sum->cells.size(); ++i) {
          gatherer.weights[sum->cells[i]] -= sum->weights[i];
          if (sum->weights[i] > 0) uncovered[sum->cells[i]] = 0;
        }
        rules.push_back(sum->rules[0]);
        total -= *sum->total;
      }
      auto fact = rules.size() > before ? gatherer.take(kMostOpenInSum) : std::nullopt;
      if (!fact) continue;
      fact->rules = rules;
      fact->houses = houses;
      fact->total = total;
      statements.push_back(book.sum_of(std::move(*fact)));
    }
  }
  return statements;
}

}  // namespace

std::vector<Statement> sums_in_one_house(const Board& board) {
  const std::vector<const Fact*> sums = known_sums(board.book);
  if (sums.empty()) return {};
  std::vector<Houses> areas(board.book.houses.size());
  for (int house = 0; house < std::ssize(areas); ++house) areas[house] = {house};
  return sums_in(areas, board, sums);
}

std::vector<Statement> sums_in_several_houses(const Board& board) {
  const std::vector<const Fact*> sums = known_sums(board.book);
  if (sums.empty()) return {};
  std::vector<Houses> areas = runs_of_lines(board.book.size);
  for (Houses& cluster : clusters_of_regions(board.book)) areas.push_back(std::move(cluster));
  std::ranges::stable_sort(areas, {}, [](const Houses& houses) { return houses.size(); });
  return sums_in(areas, board, sums);
}

std::vector<Statement> leftovers_of(const Board& board) {
  const Rulebook& book = board.book;
  std::vector<Statement> statements;
  if (variant::has_usual_boxes(book.puzzle)) return statements;
  Gatherer gatherer(board);
  std::vector<Houses> runs(2 * book.size);
  for (int line = 0; line < 2 * book.size; ++line) runs[line] = {line};
  for (Houses& run : runs_of_lines(book.size)) runs.push_back(std::move(run));
  Houses regions(book.regions_end - 2 * book.size);
  for (Houses& houses : runs) {
    if (houses.size() > regions.size()) break;
    gatherer.start_with(houses);
    std::vector<int> overlaps(book.regions_end);
    std::iota(regions.begin(), regions.end(), 2 * book.size);
    for (const int region : regions) {
      for (const int cell : book.houses[region]) overlaps[region] += gatherer.weights[cell];
    }
    std::ranges::stable_sort(regions, std::greater(), [&](int region) { return overlaps[region]; });
    for (const int region : std::span(regions).first(houses.size())) {
      gatherer.add(region, -1);
      houses.push_back(region);
    }
    auto fact = gatherer.take(kMostOpenLeftovers);
    if (!fact) continue;
    fact->houses = std::move(houses);
    statements.push_back({Statement::Kind::leftovers, std::move(*fact)});
  }
  return statements;
}

}  // namespace nonet::reason
