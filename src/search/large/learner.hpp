// Conflict-driven clause learning, after GRASP and Chaff, over groups in each of which exactly one
// variable is true.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "search/large/large.hpp"
#include "search/large/trail.hpp"

namespace nonet::search {

class Learner {
 public:
  explicit Learner(int variables);

  void add_group(std::span<const int> variables) { trail_.add_group(variables); }

  // Calls `visit` at each solution. Returns false if it, or `spend`, ended the search.
  bool search(const std::function<bool()>& visit, const SpendGuesses& spend);

  [[nodiscard]] bool is_true(int variable) const { return trail_.holds(truth_of(variable)); }

 private:
  // Whether a variable's literal follows from the clause that is being learnt.
  enum class Mark : std::uint8_t { none, follows, does_not_follow };

  bool guess();
  bool leave_branch();
  bool rule_out_solution();

  void learn_from(std::span<const Literal> conflict);
  void trace_to_one_cause(std::span<const Literal> conflict);
  bool follows_from_clause(Literal literal, int depth);
  void merge_rivals();
  void mark(Literal literal, Mark mark);
  void age_activity();
  void learn_clause(int glue);

  Trail trail_;
  // The levels up to here remember which branches are done, so only `leave_branch` takes them back.
  int floor_ = 0;
  int solutions_ruled_out_ = 0;

  // Each variable's part in conflicts. Older ones count for less, because the step keeps growing.
  std::vector<float> activity_;
  float step_ = 1;

  std::vector<Literal> clause_;
  std::vector<Mark> marks_;
  std::vector<int> marked_;
  std::vector<bool> level_in_clause_;
  std::vector<int> struck_by_;  // For each variable, how many literals of the clause it made false.
};

}  // namespace nonet::search
