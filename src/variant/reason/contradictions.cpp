#include "variant/reason/contradictions.hpp"

#include <algorithm>
#include <utility>

namespace nonet::reason {
namespace {

// In inferences. Nobody could follow a longer one, so a trial is more honest.
constexpr int kLongest = 24;
constexpr int kAllRounds = 32;

}  // namespace

bool Contradictions::leaves_a_single(Candidate candidate) const {
  if (count_of(board_.marks(candidate.cell)) == 2) return true;
  const auto has_digit = [&](int cell) { return board_.has(cell, candidate.digit); };
  return std::ranges::any_of(board_.book.houses_at[candidate.cell], [&](int house) {
    return std::ranges::count_if(board_.book.houses[house], has_digit) == 2;
  });
}

Step Contradictions::take(int length) {
  longest_ = std::max(longest_, length);
  Step step = supposition_.step();
  step.difficulty.tenths += length;
  return step;
}

// One that leaves a single comes first, since most others lead nowhere.
Found Contradictions::follow_leads() {
  std::erase_if(leads_, [&](const Lead& lead) {
    return !board_.has(lead.candidate.cell, lead.candidate.digit);
  });
  for (const bool useful : {true, false}) {
    for (Lead& lead : leads_) {
      if (lead.length > longest_ || (useful && !leaves_a_single(lead.candidate))) continue;
      const auto length =
          supposition_.fails(lead.candidate, rounds_) ? supposition_.trace(longest_) : std::nullopt;
      if (length) return take(*length);
      lead.length = kLongest + 1;
    }
  }
  return std::nullopt;
}

Found Contradictions::find(const Digits& solution, const std::function<bool()>& goes_on) {
  if (Found step = follow_leads()) return step;
  leads_.clear();
  std::vector<Candidate> wrong;
  for (int cell = 0; cell < board_.book.area; ++cell) {
    for (const int bit : bits_of(board_.marks(cell) & ~only(solution[cell]))) {
      wrong.push_back({cell, bit + 1});
    }
  }
  int shortest = kLongest;
  for (;; rounds_ *= 2) {
    std::vector<Candidate> unsettled;
    for (const Candidate candidate : wrong) {
      if (!goes_on()) return std::nullopt;
      if (!supposition_.fails(candidate, rounds_)) {
        if (!supposition_.has_stalled()) unsettled.push_back(candidate);
      } else if (const auto length = supposition_.trace(std::max(shortest, longest_))) {
        shortest = std::min(shortest, *length);
        leads_.push_back({candidate, *length});
      }
    }
    if (!leads_.empty() || rounds_ >= kAllRounds) break;
    wrong = std::move(unsettled);
  }
  if (leads_.empty()) return std::nullopt;
  std::ranges::stable_sort(leads_, {}, &Lead::length);
  longest_ = std::max(longest_, shortest);
  return follow_leads();
}

}  // namespace nonet::reason
