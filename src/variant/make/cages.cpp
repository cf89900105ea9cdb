#include <algorithm>

#include "variant/geometry.hpp"
#include "variant/make/generate.hpp"

namespace nonet::variant {
namespace {

// Each cell starts as a cage of its own, which is as good as a given.
class Cages {
 public:
  Cages(const Variant& start, const Digits& solution) : start_(start), solution_(solution) {
    for (int cell = 0; cell < std::ssize(solution); ++cell) owners_.push_back(cell);
  }

  [[nodiscard]] Variant puzzle() const {
    Variant puzzle = start_;
    std::vector<Rule> cages(owners_.size(), {.value = 0});
    for (int cell = 0; cell < std::ssize(owners_); ++cell) {
      cages[owners_[cell]].cells.push_back(cell);
      *cages[owners_[cell]].value += solution_[cell];
    }
    for (Rule& cage : cages) {
      if (!cage.cells.empty()) puzzle.rules.push_back(std::move(cage));
    }
    return puzzle;
  }

  [[nodiscard]] int size_at(int cell) const {
    return static_cast<int>(std::ranges::count(owners_, owners_[cell]));
  }

  // Joins the cages of two cells, if no digit then repeats and no second solution appears.
  void join(int a, int b, const IsUnique& is_unique) {
    const int kept = std::min(owners_[a], owners_[b]);
    const int gone = std::max(owners_[a], owners_[b]);
    Mask digits = 0;
    for (std::size_t cell = 0; cell < owners_.size(); ++cell) {
      if (owners_[cell] == kept || owners_[cell] == gone) digits |= only(solution_[cell]);
    }
    if (count_of(digits) != size_at(a) + size_at(b)) return;
    const std::vector<int> before = owners_;
    std::ranges::replace(owners_, gone, kept);
    if (!is_unique(puzzle())) owners_ = before;
  }

 private:
  const Variant& start_;
  const Digits& solution_;
  std::vector<int> owners_;  // For each cell, the first of its cage.
};

}  // namespace

void add_cages(Variant& puzzle, const Digits& solution, Random& random, const IsUnique& is_unique) {
  constexpr int kLargestCage = 5;
  Cages cages(puzzle, solution);
  auto pairs = adjacent_pairs(puzzle.size);
  random.shuffle(pairs);
  // Lone cells go first, while it is easiest to be rid of them.
  for (const auto& [a, b] : pairs) {
    const auto [small, large] = std::minmax({cages.size_at(a), cages.size_at(b)});
    if (small == 1 && large < kLargestCage) cages.join(a, b, is_unique);
  }
  for (const auto& [a, b] : std::span(pairs).first(pairs.size() / 8)) {
    if (cages.size_at(a) + cages.size_at(b) <= kLargestCage) cages.join(a, b, is_unique);
  }
  puzzle = cages.puzzle();
}

}  // namespace nonet::variant
