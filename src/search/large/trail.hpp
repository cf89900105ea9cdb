// The constraints of a learner, what it has assumed, and what follows from that.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace nonet::search {

// Twice a variable says that it is true; one more, that it is false.
using Literal = std::uint32_t;
constexpr Literal truth_of(int variable) { return 2 * variable; }
constexpr Literal opposite(Literal literal) { return literal ^ 1; }
constexpr int variable_of(Literal literal) { return static_cast<int>(literal / 2); }

class Trail {
 public:
  explicit Trail(int variables);

  // Exactly one of these variables is true. There must be from 2 to 30.
  void add_group(std::span<const int> variables);

  // Keeps a clause of which only the first literal is not false, and assumes that one. The second
  // must be the latest of the others. `glue` is how many levels it spans: the fewer, the better.
  void learn(std::span<const Literal> clause, int glue);
  // Forgets most of the clauses that have not been of use since the last call.
  void forget();

  // A guess opens a level. What is assumed needs no reason either, but belongs to the last level.
  void guess(Literal literal);
  void assume(Literal literal);
  // Takes back all above `level`.
  void back_up(int level);

  // Returns a clause that has become false, or an empty one.
  std::span<const Literal> propagate();

  [[nodiscard]] int level() const { return static_cast<int>(starts_.size()); }
  [[nodiscard]] Literal guess_at(int level) const { return order_[starts_[level - 1]]; }
  [[nodiscard]] std::span<const Literal> literals() const { return {order_.data(), size_}; }
  [[nodiscard]] bool holds(Literal literal) const { return values_[literal] > 0; }
  [[nodiscard]] bool is_open(int variable) const { return values_[truth_of(variable)] == 0; }
  [[nodiscard]] int level_of(Literal literal) const { return causes_[variable_of(literal)].level; }
  // How many are open in the smallest group of an open variable.
  [[nodiscard]] int fewest_options(int variable) const;

  // The false literals that forced this variable, perhaps with its own true one among them. None if
  // it was guessed or assumed.
  [[nodiscard]] std::span<const Literal> reason_for(Literal literal) const {
    const Cause& cause = causes_[variable_of(literal)];
    if (cause.clause != kNone) return clause_at(cause.clause);
    return {&cause.rival, cause.rival != kNone};
  }
  // Notes that the reason for this variable was of use.
  void touch(Literal literal) {
    const std::uint32_t clause = causes_[variable_of(literal)].clause;
    if (clause != kNone) store_[clause - kUsed] = 1;
  }

 private:
  // A clause is known by the place of its first literal in the store, which is laid out as
  //     used  glue  size  literal literal ...  used  glue  size  literal ...
  // The groups come first, as the clauses that say "at least one".
  static constexpr std::uint32_t kSize = 1, kGlue = 2, kUsed = 3, kHeader = 3;
  static constexpr std::uint32_t kNone = UINT32_MAX;
  // Stands for the members of a group that has its true one. It never gets down to one bit.
  static constexpr std::uint32_t kSettled = 3U << 30;

  struct Cause {
    std::uint32_t clause = kNone;
    Literal rival = kNone;  // For a variable that is false because another of its group is true.
    int level = 0;
  };
  struct Seat {
    std::uint32_t group;
    std::uint32_t bit;
  };
  struct Watch {
    std::uint32_t clause;
    Literal blocker;  // While this holds, the clause need not be looked at.
  };

  [[nodiscard]] std::span<const Literal> clause_at(std::uint32_t clause) const {
    return {&store_[clause], store_[clause - kSize]};
  }
  std::uint32_t store(std::span<const Literal> clause, int glue);
  void watch(std::uint32_t clause);
  void assign(Literal literal, Cause cause);
  std::span<const Literal> place(Literal literal);
  std::span<const Literal> strike(Literal literal);
  std::span<const Literal> visit_watchers(Literal falsified);

  std::vector<std::uint32_t> store_;
  std::uint32_t first_learnt_ = kHeader;
  std::vector<std::vector<Watch>> watches_;  // By literal.

  std::vector<std::vector<Seat>> seats_;  // By variable.
  std::vector<std::uint32_t> groups_;     // Their clauses.
  std::vector<std::uint32_t> members_;    // For each group, a bit for each that is not false.
  std::vector<std::uint32_t> saved_;      // The same before each guess.

  std::vector<std::int8_t> values_;  // By literal: 1, -1, or 0 if it is open.
  std::vector<Cause> causes_;
  std::vector<Literal> order_;
  std::size_t size_ = 0;
  std::size_t grouped_ = 0;  // So many have had their groups looked at,
  std::size_t watched_ = 0;  // and so many their watchers too.
  std::vector<std::size_t> starts_;
  Literal false_pair_[2] = {};
};

}  // namespace nonet::search
