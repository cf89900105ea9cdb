// Finds a wrong candidate whose contradiction is short.
#pragma once

#include <functional>
#include <vector>

#include "variant/reason/supposition.hpp"

namespace nonet::reason {

class Contradictions {
 public:
  Contradictions(const Board& board, Facts& facts) : board_(board), supposition_(board, facts) {}

  // The solution only spares it the right candidates. It stops once `goes_on` returns false.
  Found find(const Digits& solution, const std::function<bool()>& goes_on);

 private:
  struct Lead {
    Candidate candidate;
    int length = 0;
  };

  [[nodiscard]] bool leaves_a_single(Candidate candidate) const;
  Found follow_leads();
  Step take(int length);

  const Board& board_;
  Supposition supposition_;
  // Contradictions stay true as the board empties, so those of one search serve for several steps.
  std::vector<Lead> leads_;
  int longest_ = 0;  // Of those taken. Any that is no longer leaves the rating as it is.
  int rounds_ = 2;
};

}  // namespace nonet::reason
