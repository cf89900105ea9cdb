#include "variant/reason/contradictions.hpp"

#include <algorithm>
#include <utility>

namespace nonet::reason {
namespace {

// In inferences. Nobody could follow a longer one, so a trial is more honest.
constexpr int kLongest = 24;
constexpr int kAllRounds = 16;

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

// Tries each wrong candidate that is still `hopeful`. One that leaves a single and does not raise
// the rating is as good as any, and ends the sweep; the next starts where this one ended.
Found Contradictions::sweep(Candidates& hopeful, const std::function<bool()>& goes_on) {
  const int area = board_.book.area;
  int shortest = kLongest;
  for (const bool useful : {true, false}) {
    if (!goes_on()) break;
    for (int turn = 0; turn < area; ++turn, next_cell_ = (next_cell_ + 1) % area) {
      for (const int bit : bits_of(hopeful[next_cell_])) {
        const Candidate candidate = {next_cell_, bit + 1};
        if (leaves_a_single(candidate) != useful) continue;
        if (!supposition_.fails(candidate, rounds_)) {
          for (int cell = 0; cell < area && supposition_.has_ended(); ++cell) {
            const Mask left = supposition_.candidates()[cell];
            hopeful[cell] &= several(left) ? ~Mask{0} : ~left;
          }
        } else if (const auto length = supposition_.trace(std::max(shortest, longest_))) {
          if (useful && *length <= longest_) return take(*length);
          shortest = std::min(shortest, *length);
          leads_.push_back({candidate, *length});
        }
      }
    }
  }
  return std::nullopt;
}

Found Contradictions::find(const Digits& solution, const std::function<bool()>& goes_on) {
  if (Found step = follow_leads()) return step;
  leads_.clear();
  Candidates hopeful(board_.book.area);
  for (int cell = 0; cell < board_.book.area; ++cell) {
    hopeful[cell] = board_.marks(cell) & ~only(solution[cell]);
  }
  for (;; rounds_ *= 2) {
    if (Found step = sweep(hopeful, goes_on)) return step;
    if (!leads_.empty() || rounds_ >= kAllRounds) break;
  }
  if (leads_.empty()) return std::nullopt;
  std::ranges::stable_sort(leads_, {}, &Lead::length);
  longest_ = std::max(longest_, leads_[0].length);
  return follow_leads();
}

}  // namespace nonet::reason
