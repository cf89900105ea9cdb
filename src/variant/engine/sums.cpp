// Cells whose digits, each times a weight, add up to a total.
#include <algorithm>
#include <cstdlib>

#include "grid/bits.hpp"
#include "variant/engine/constraints.hpp"
#include "variant/engine/onlookers.hpp"
#include "variant/engine/range.hpp"
#include "variant/engine/sets.hpp"

namespace nonet::variant {
namespace {

// The digits that make `total` with one of `digits`.
Mask complements(Mask digits, int total, int size) {
  const int shift = std::clamp(total, 0, 2 * size + 1);
  return static_cast<Mask>(std::uint64_t{mirrored(digits, size)} << shift >> (size + 1));
}

// The digit that makes `total` with itself, if there is one.
Mask half_of(int total, int size) {
  return Mask{total % 2 == 0} << std::clamp(total / 2, 0, size + 1) >> 1;
}

// The usual case: all the cells differ, and count once.
class Cage final : public Constraint {
 public:
  Cage(const Cells& cells, int total, Cost cost, const Model& model)
      : Constraint(cells, cost), total_(total), size_(model.size), onlookers_(cells, model) {}

  bool narrow(Board& board) const override {
    HouseMasks masks;
    std::array<int, Variant::kLargest> open;
    std::size_t count = 0;
    int rest = total_;
    for (const int cell : cells()) {
      const Mask digits = board[cell];
      masks[count] = digits;
      open[count] = cell;
      count += several(digits) ? 1 : 0;
      rest -= lowest(digits) * (several(digits) ? 0 : 1);
    }
    if (count == 0) return rest == 0;
    if (count == 1) {
      board.keep(open[0], rest >= 1 && rest <= size_ ? only(rest) : 0);
      return true;
    }
    if (count == 2) return narrow_two(board, open[0], open[1], rest);
    const auto required = narrow_to_total({masks.data(), count}, rest);
    if (!required) return false;
    for (std::size_t i = 0; i < count; ++i) board.keep(open[i], masks[i]);
    onlookers_.narrow(board, *required);
    return true;
  }

 private:
  bool narrow_two(Board& board, int a, int b, int total) const {
    const Mask second = board[b] & complements(board[a] & ~half_of(total, size_), total, size_);
    const Mask first = complements(second, total, size_);
    board.keep(a, first);
    board.keep(b, second);
    // With only one pair left, in either order, both of its digits are needed.
    if (first == second && count_of(first) == 2) onlookers_.narrow(board, first);
    return true;
  }

  int total_;
  int size_;
  Onlookers onlookers_;
};

// A digit d of negative weight is read as size + 1 - d, so that all weights are positive.
class Sum final : public Constraint {
 public:
  Sum(const Cells& cells, const std::vector<Part>& parts, int total, Cost cost, int size)
      : Constraint(cells, cost), total_(total), size_(size), ends_(parts.size()) {
    for (const Part& part : parts) {
      const int index = static_cast<int>(&part - parts.data());
      for (const int cell : part.cells) terms_.push_back({cell, index, part.weight < 0});
      ends_[index] = {.end = terms_.size(), .weight = std::abs(part.weight)};
      const int full = std::abs(part.weight) * static_cast<int>(part.cells.size()) * (size + 1);
      total_ += part.weight < 0 ? full : 0;
      full_ += full;
      plain_ &= std::abs(part.weight) == 1;
    }
  }

  bool narrow(Board& board) const override {
    std::array<const Term*, kMostExact + 1> open;
    std::size_t count = 0;
    int rest = total_;
    for (Term& term : terms_) {
      const Mask digits = board[term.cell];
      const Mask turned = mirrored(digits, size_);
      term.up = term.negative ? turned : digits;
      term.down = term.negative ? digits : turned;
      open[std::min(count, kMostExact)] = &term;
      count += several(digits) ? 1 : 0;
      rest -= lowest(term.up) * (several(digits) ? 0 : 1);
    }
    if (!plain_ || count > kMostExact) return narrow_by_range(board);
    if (count == 0) return rest == 0;
    if (count == 3) {
      narrow_three(board, *open[0], *open[1], *open[2], rest);
    } else if (count == 2) {
      const Mask second = partners(*open[0], open[0]->up, *open[1], rest);
      keep(board, *open[1], second);
      keep(board, *open[0], complements(second, rest, size_));
    } else {
      keep(board, *open[0], rest >= 1 && rest <= size_ ? only(rest) : 0);
    }
    return true;
  }

 private:
  static constexpr std::size_t kMostExact = 3;

  // Both have room to work in.
  struct Term {
    int cell;
    int part;
    bool negative;
    Mask up = 0;    // Its candidates as they count.
    Mask down = 0;  // The same, mirrored.
  };
  struct Reach {
    std::size_t end;  // Of its terms.
    int weight;
    Least up = {};
    Least down = {};
  };

  void keep(Board& board, const Term& term, Mask up) const {
    board.keep(term.cell, term.negative ? mirrored(up, size_) : up);
  }

  // What `b` can be, to make `total` with `a`, which has `digits`.
  [[nodiscard]] Mask partners(const Term& a, Mask digits, const Term& b, int total) const {
    const Mask half = a.part == b.part ? half_of(total, size_) : 0;
    return b.up & complements(digits & ~half, total, size_);
  }

  void narrow_three(Board& board, const Term& a, const Term& b, const Term& c, int total) const {
    std::array<Mask, 3> kept{};
    for (const int bit : bits_of(a.up)) {
      const Mask first = Mask{1} << bit;
      const int rest = total - bit - 1;
      const Mask third = partners(b, b.up & ~(a.part == b.part ? first : 0), c, rest);
      kept = {kept[0] | (third != 0 ? first : 0), kept[1] | complements(third, rest, size_),
              kept[2] | third};
    }
    keep(board, a, kept[0]);
    keep(board, b, kept[1]);
    keep(board, c, kept[2]);
  }

  bool narrow_by_range(Board& board) const {
    int rise = total_;
    int fall = full_ - total_;
    std::size_t begin = 0;
    for (Reach& part : ends_) {
      Mask all = 0;
      for (std::size_t i = begin; i < part.end; ++i) all |= terms_[i].up;
      Least up(all);
      Least down(mirrored(all, size_));
      for (; begin < part.end; ++begin) {
        up.add(terms_[begin].up);
        down.add(terms_[begin].down);
      }
      rise -= part.weight * up.sum;
      fall -= part.weight * down.sum;
      part.up = up;
      part.down = down;
    }
    if (rise < 0 || fall < 0) return false;
    if (plain_ && std::min(rise, fall) >= size_ - 1) return true;
    for (const Term& term : terms_) {
      const Reach& part = ends_[term.part];
      const Mask up = part.up.allowed(term.up, plain_ ? rise : rise / part.weight);
      const Mask down = part.down.allowed(term.down, plain_ ? fall : fall / part.weight);
      board.keep(term.cell, term.negative ? down & mirrored(up & term.up, size_)
                                          : up & mirrored(down & term.down, size_));
    }
    return true;
  }

  int total_;
  int size_;
  int full_ = 0;       // What the total and its mirror image add up to.
  bool plain_ = true;  // Every weight is 1 or -1.
  mutable std::vector<Term> terms_;
  mutable std::vector<Reach> ends_;
};

}  // namespace

// Takes the largest part that it can find, again and again.
std::vector<Part> parts_of(const Equation& equation, const Model& model) {
  constexpr std::size_t kMostStarts = 16;
  std::vector<Equation::Term> terms = equation.terms;
  std::vector<Part> parts;
  Part part;
  while (!terms.empty()) {
    Part best;
    for (std::size_t start = 0; start < std::min(terms.size(), kMostStarts); ++start) {
      part.cells.clear();
      part.weight = terms[start].weight;
      for (std::size_t i = start; i < terms.size() && std::ssize(part.cells) < model.size; ++i) {
        const auto sees = [&](int cell) { return model.sees(cell, terms[i].cell); };
        if (terms[i].weight == part.weight && std::ranges::all_of(part.cells, sees)) {
          part.cells.push_back(terms[i].cell);
        }
      }
      if (part.cells.size() > best.cells.size()) best = part;
      if (best.cells.size() + start + 1 >= terms.size()) break;
    }
    std::erase_if(terms, [&](auto term) { return std::ranges::count(best.cells, term.cell) > 0; });
    parts.push_back(std::move(best));
  }
  return parts;
}

void add_sum(const Equation& equation, Cost cost, const Model& model, Constraints& constraints) {
  const std::vector<Part> parts = parts_of(equation, model);
  if (parts.size() == 1 && std::abs(parts[0].weight) == 1) {
    constraints.push_back(
        std::make_shared<Cage>(parts[0].cells, equation.total * parts[0].weight, cost, model));
    return;
  }
  Cells cells;
  for (const Equation::Term& term : equation.terms) cells.push_back(term.cell);
  constraints.push_back(std::make_shared<Sum>(cells, parts, equation.total, cost, model.size));
}

}  // namespace nonet::variant
