// What one statement leaves of the candidates of its cells.
#pragma once

#include <span>
#include <vector>

#include "variant/reason/rulebook.hpp"

namespace nonet::reason {

class Narrower {
 public:
  explicit Narrower(const Rulebook& book);

  // Sets `left` to the candidates of the statement's cells.
  void load(const Statement& statement, const Candidates& candidates);
  // Leaves in `left` what a true candidate does. It may be in any cell.
  void suppose(Candidate assumed, const Statement& statement);
  // Narrows `left`. Returns false if the statement cannot hold.
  bool narrow(const Statement& statement);
  bool narrow(const Statement& statement, const Candidates& candidates) {
    load(statement, candidates);
    return narrow(statement);
  }
  // The same, if a candidate is true.
  bool narrow_if(Candidate assumed, const Statement& statement, const Candidates& candidates);

  std::vector<Mask> left;  // In the order of the statement's cells.

 private:
  // The undecided cells of one group of a sum. They add between 0 and `span` times the size of
  // their weight to the least that the sum can be.
  struct Group {
    int begin;
    int count;
    int weight;
    int least = 0;
    int span = 0;
    std::uint64_t rises = 0;   // A bit for each amount that they can add, up to 63.
    std::uint64_t before = 0;  // The same for all earlier groups together.
  };

  bool narrow_links(const Statement& statement);
  bool narrow_leftovers(const Fact& fact);
  bool narrow_custom(const Statement& statement);
  bool narrow_sum(const Statement& statement);
  bool narrow_groups(int total);
  bool narrow_across_groups(const Fact& sum, int total);
  bool keep_rises(Group& group, int least, int most, std::uint64_t wanted);

  const Rulebook& book_;
  std::vector<Group> groups_;
  std::vector<int> places_;  // In `left`, of the cells of the groups.
  Candidates grid_;
  std::vector<variant::Board::Change> changes_;
};

}  // namespace nonet::reason
