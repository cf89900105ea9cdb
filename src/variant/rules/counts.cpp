// Rules that count how often digits occur in some cells.
#include <algorithm>
#include <bitset>
#include <climits>

#include "grid/bits.hpp"
#include "variant/rules/digit_sets.hpp"
#include "variant/rules/rules.hpp"

namespace nonet::variant {
namespace {

// How many of some cells hold one of some digits.
struct Bounds {
  int least = 0;
  int most = 0;
};

Bounds occurrences(const Board& board, const Cells& cells, Mask digits) {
  Bounds found;
  for (const int cell : cells) {
    found.least += (board[cell] & ~digits) == 0 ? 1 : 0;
    found.most += (board[cell] & digits) != 0 ? 1 : 0;
  }
  return found;
}

// Returns false if the count cannot be as wanted.
bool hold_count(Board& board, const Cells& cells, Mask digits, Bounds wanted) {
  const Bounds found = occurrences(board, cells, digits);
  if (found.least > wanted.most || found.most < wanted.least) return false;
  if (found.least != wanted.most && found.most != wanted.least) return true;
  for (const int cell : cells) {
    const bool open = (board[cell] & digits) != 0 && (board[cell] & ~digits) != 0;
    if (open) board.keep(cell, found.least == wanted.most ? ~digits : digits);
  }
  return true;
}

class Tally final : public Constraint {
 public:
  Tally(const Cells& cells, Mask digits, Bounds wanted)
      : Constraint(cells, Cost::low), digits_(digits), wanted_(wanted) {}

  bool narrow(Board& board) const override { return hold_count(board, cells(), digits_, wanted_); }

 private:
  Mask digits_;
  Bounds wanted_;
};

class SameCounts final : public Constraint {
 public:
  SameCounts(const Rule& rule, int size)
      : Constraint(rule.cells, Cost::high), lists_(lists_of(rule)), size_(size) {}

  bool narrow(Board& board) const override {
    for (int digit = 1; digit <= size_; ++digit) {
      Bounds shared = {0, INT_MAX};
      for (const Cells& list : lists_) {
        const Bounds own = occurrences(board, list, only(digit));
        shared = {std::max(shared.least, own.least), std::min(shared.most, own.most)};
      }
      for (const Cells& list : lists_) {
        if (!hold_count(board, list, only(digit), shared)) return false;
      }
    }
    return true;
  }

 private:
  std::vector<Cells> lists_;
  int size_;
};

// The digits that occur add up to the number of cells.
class CountingCircles final : public Constraint {
 public:
  CountingCircles(const Cells& cells, int size)
      : Constraint(cells, Cost::high), size_(size), rows_(size), columns_(size) {
    for (const int cell : cells) {
      rows_[cell / size].push_back(cell);
      columns_[cell % size].push_back(cell);
    }
  }

  bool narrow(Board& board) const override {
    Mask sure = 0;
    Mask possible = 0;
    for (int digit = 1; digit <= size_; ++digit) {
      const int least = occurrences(board, cells(), only(digit)).least;
      sure |= least > 0 ? only(digit) : 0;
      possible |= least <= digit && room_for(board, digit) >= digit ? only(digit) : 0;
    }
    if ((sure & ~possible) != 0) return false;
    Mask needed = 0;
    for (int digit = 1; digit <= size_; ++digit) {
      const Mask own = only(digit);
      const bool may_occur = (possible & own) != 0 && fills(sure | own, possible);
      const bool may_lack = (sure & own) == 0 && fills(sure, possible & ~own);
      const Bounds wanted = {may_lack ? 0 : digit, may_occur ? digit : 0};
      if (!may_occur && !may_lack) return false;
      if (!hold_count(board, cells(), own, wanted)) return false;
      needed |= may_lack ? 0 : own;
    }
    fill_lines(board, rows_, needed);
    fill_lines(board, columns_, needed);
    return true;
  }

 private:
  static constexpr std::size_t kLargestTotal = Variant::kLargest * (Variant::kLargest + 1) / 2;

  // A digit is once in each row and column.
  [[nodiscard]] int room_for(const Board& board, int digit) const {
    Mask rows = 0;
    Mask columns = 0;
    for (const int cell : cells()) {
      const Mask here = (board[cell] & only(digit)) != 0 ? 1 : 0;
      rows |= here << cell / size_;
      columns |= here << cell % size_;
    }
    return std::min(count_of(rows), count_of(columns));
  }

  // A needed digit with just enough lines is in each of them, and such digits may fill one.
  static void fill_lines(Board& board, const std::vector<Cells>& lines, Mask needed) {
    HouseMasks held{};
    for (std::size_t i = 0; i < lines.size(); ++i) {
      for (const int cell : lines[i]) held[i] |= board[cell];
    }
    Mask in_each = 0;
    for (const int bit : bits_of(needed)) {
      const auto has_it = [&](Mask digits) { return (digits >> bit & 1) != 0; };
      in_each |= std::ranges::count_if(held, has_it) == bit + 1 ? Mask{1} << bit : 0;
    }
    for (std::size_t i = 0; i < lines.size(); ++i) {
      const Mask due = held[i] & in_each;
      for (const int bit : bits_of(due)) hold_count(board, lines[i], Mask{1} << bit, {1, INT_MAX});
      if (count_of(due) < std::ssize(lines[i])) continue;
      for (const int cell : lines[i]) board.keep(cell, due);
    }
  }

  // Whether the sure digits, with some of the possible ones, fill all the cells.
  [[nodiscard]] bool fills(Mask sure, Mask possible) const {
    std::bitset<kLargestTotal + 1> totals = 1;
    for (const int bit : bits_of(sure)) totals <<= bit + 1;
    for (const int bit : bits_of(possible & ~sure)) totals |= totals << (bit + 1);
    return cells().size() <= kLargestTotal && totals[cells().size()];
  }

  int size_;
  std::vector<Cells> rows_;  // Its cells in each.
  std::vector<Cells> columns_;
};

class CountDistinct final : public Constraint {
 public:
  explicit CountDistinct(const Cells& cells) : Constraint(cells, Cost::low) {}

  bool narrow(Board& board) const override {
    const std::span counted = std::span(cells()).subspan(1);
    Mask placed = 0;
    Mask all = 0;
    for (const int cell : counted) {
      placed |= several(board[cell]) ? 0 : board[cell];
      all |= board[cell];
    }
    // Cells with no candidate in common hold different digits.
    int least = count_of(placed);
    int fresh = 0;
    Mask taken = placed;
    for (const int cell : counted) {
      fresh += (board[cell] & ~placed) != 0 ? 1 : 0;
      if ((board[cell] & taken) != 0) continue;
      taken |= board[cell];
      ++least;
    }
    const int most = std::min(count_of(all), count_of(placed) + fresh);
    const Mask counts = board[cells()[0]] & up_to(most) & ~up_to(least - 1);
    board.keep(cells()[0], counts);
    if (counts != only(least)) return true;
    for (const int cell : counted) board.keep(cell, taken);
    return true;
  }
};

// Helps a count to find that its digits are needed, if no cell counts twice.
void suggest_needs(const Cells& cells, const std::vector<int>& digits, Model& model) {
  if (each_once(cells).size() != cells.size()) return;
  impose_quadruple({Rule::Kind::quadruple, cells, {}, digits}, model);
}

bool all_see_each_other(const Cells& cells, const Model& model) {
  for (std::size_t i = 0; i < cells.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (!model.sees(cells[i], cells[j])) return false;
    }
  }
  return true;
}

}  // namespace

Mask set_of(const std::vector<int>& digits) {
  Mask set = 0;
  for (const int digit : digits) set |= only(digit);
  return set;
}

void impose_one_of(const Rule& rule, Model& model) {
  model.restrict(rule.cells[0], set_of(rule.more));
}

void impose_contents(const Rule& rule, Model& model) {
  const bool exact = rule.kind == Rule::Kind::contain_exactly;
  for (const int digit : each_once(rule.more)) {
    const int times = static_cast<int>(std::ranges::count(rule.more, digit));
    model.add<Tally>(rule.cells, only(digit), Bounds{times, exact ? times : INT_MAX});
  }
  suggest_needs(rule.cells, rule.more, model);
}

void impose_look_and_say(const Rule& rule, Model& model) {
  std::array<int, Variant::kLargest + 1> said{};
  Mask named = 0;
  std::vector<int> needed;
  for (std::size_t i = 0; i < rule.more.size(); i += 2) {
    const int times = rule.more[i];
    const int digit = rule.more[i + 1];
    const bool again = (named & only(digit)) != 0;
    if (times > std::ssize(rule.cells) || (again && said[digit] != times))
      return model.forbid_all();
    if (again) continue;
    named |= only(digit);
    said[digit] = times;
    needed.insert(needed.end(), times, digit);
    model.add<Tally>(rule.cells, only(digit), Bounds{times, times});
  }
  suggest_needs(rule.cells, needed, model);
}

// The cells differ. Half are odd, half are low, and half are high.
void impose_equality_cage(const Rule& rule, Model& model) {
  constexpr Mask kOddDigits = 0x5555'5555;
  const Cells cells = each_once(rule.cells);
  if (cells.size() % 2 != 0 || !model.all_differ(cells)) return model.forbid_all();
  const int half = static_cast<int>(cells.size() / 2);
  const Mask low = up_to(model.size / 2);
  const Mask high = mirrored(low, model.size);
  const std::array halves = {kOddDigits, ~kOddDigits, low, high};
  for (const Mask digits : halves) model.add<Tally>(cells, digits, Bounds{half, half});
  const auto fits = [&](Mask set, int digit) {
    const auto has_room = [&](Mask part) { return count_of((set | only(digit)) & part) <= half; };
    return ((low | high) & only(digit)) != 0 && std::ranges::all_of(halves, has_room);
  };
  suggest_digit_sets(cells, fits, model);
}

void impose_same_values(const Rule& rule, Model& model) {
  const std::vector<Cells> lists = lists_of(rule);
  if (lists[0].size() == 1) {
    for (const Cells& list : lists) impose_clone({Rule::Kind::clone, lists[0], {}, list}, model);
    return;
  }
  if (std::ranges::any_of(lists, [&](const Cells& l) { return all_see_each_other(l, model); })) {
    for (const Cells& list : lists) model.all_differ(list);
  }
  impose_equal_sums(lists, model);
  model.add<SameCounts>(rule, model.size);
}

void impose_counting_circles(const Rule& rule, Model& model) {
  model.add<CountingCircles>(each_once(rule.cells), model.size);
}

void impose_count_distinct(const Rule& rule, Model& model) { model.add<CountDistinct>(rule.cells); }

}  // namespace nonet::variant
