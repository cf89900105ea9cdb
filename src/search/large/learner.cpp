#include "search/large/learner.hpp"

#include <algorithm>

namespace nonet::search {

Learner::Learner(int variables)
    : trail_(variables),
      activity_(variables, 1),
      marks_(variables),
      level_in_clause_(variables + 1),
      struck_by_(variables) {}

bool Learner::search(const std::function<bool()>& visit, const SpendGuesses& spend) {
  constexpr std::uint64_t kGuessesAtOnce = 64;
  constexpr std::uint64_t kConflictsToRestart = 500;
  constexpr std::uint64_t kConflictsToForget = 2000;
  std::uint64_t guesses = 0;
  std::uint64_t conflicts = 0;
  while (true) {
    const auto conflict = trail_.propagate();
    if (conflict.empty()) {
      if (!guess()) {
        if (!visit()) return false;
        if (!rule_out_solution()) return true;
      } else if (++guesses % kGuessesAtOnce == 0 && !spend(kGuessesAtOnce)) {
        return false;
      }
    } else if (trail_.level() == floor_) {
      if (!leave_branch()) return true;
    } else {
      learn_from(conflict);
      if (++conflicts % kConflictsToRestart == 0) trail_.back_up(floor_);
      if (conflicts % kConflictsToForget == 0) trail_.forget();
    }
  }
}

// Takes the most active variable for the cube of its options. Placing a digit says far more than
// ruling one out, so the guess is that it is true. Returns false if none is open.
bool Learner::guess() {
  constexpr float kLeastCube = 8;
  int best = -1;
  float best_score = -1;
  for (int variable = 0; variable < std::ssize(activity_); ++variable) {
    if (activity_[variable] <= kLeastCube * best_score || !trail_.is_open(variable)) continue;
    const int options = trail_.fewest_options(variable);
    const float score = activity_[variable] / static_cast<float>(options * options * options);
    if (score <= best_score) continue;
    best = variable;
    best_score = score;
  }
  if (best >= 0) trail_.guess(truth_of(best));
  return best >= 0;
}

// Turns to the other side of the last guess. Returns false if there is none.
bool Learner::leave_branch() {
  if (trail_.level() == 0) return false;
  const Literal guessed = trail_.guess_at(trail_.level());
  floor_ = trail_.level() - 1;
  trail_.back_up(floor_);
  trail_.assume(opposite(guessed));
  return true;
}

// A clause against the solution leaves the search free to restart, which a proof of uniqueness
// needs. But a count would pile such clauses up, so it goes on branch by branch.
bool Learner::rule_out_solution() {
  constexpr int kMostRuledOut = 16;
  if (trail_.level() == 0 || solutions_ruled_out_ == kMostRuledOut) return leave_branch();
  ++solutions_ruled_out_;
  clause_.clear();
  for (int level = trail_.level(); level > 0; --level) {
    clause_.push_back(opposite(trail_.guess_at(level)));
  }
  learn_clause(0);
  return true;
}

void Learner::learn_from(std::span<const Literal> conflict) {
  trace_to_one_cause(conflict);
  int glue = 1;
  for (const Literal literal : std::span(clause_).subspan(1)) {
    if (!level_in_clause_[trail_.level_of(literal)]) ++glue;
    level_in_clause_[trail_.level_of(literal)] = true;
  }
  const auto is_needless = [&](Literal literal) { return follows_from_clause(literal, 0); };
  clause_.erase(std::remove_if(clause_.begin() + 1, clause_.end(), is_needless), clause_.end());
  merge_rivals();

  std::fill_n(level_in_clause_.begin(), trail_.level(), false);
  for (const int variable : marked_) marks_[variable] = Mark::none;
  marked_.clear();
  age_activity();
  learn_clause(glue);
}

// Replaces literals by their reasons until only one is of the latest level. That one comes first.
void Learner::trace_to_one_cause(std::span<const Literal> conflict) {
  clause_.resize(1);
  const Literal* latest = trail_.literals().data() + trail_.literals().size();
  for (int unexplained = 0;; conflict = trail_.reason_for(*latest)) {
    for (const Literal literal : conflict) {
      const int level = trail_.level_of(literal);
      if (level == 0 || marks_[variable_of(literal)] != Mark::none) continue;
      mark(literal, Mark::follows);
      activity_[variable_of(literal)] += step_;
      level == trail_.level() ? void(++unexplained) : clause_.push_back(literal);
    }
    while (marks_[variable_of(*--latest)] == Mark::none) continue;
    if (--unexplained == 0) break;
    trail_.touch(*latest);
  }
  clause_[0] = opposite(*latest);
}

bool Learner::follows_from_clause(Literal literal, int depth) {
  constexpr int kDeepest = 100;
  const Mark known = marks_[variable_of(literal)];
  const int level = trail_.level_of(literal);
  if (level == 0 || (depth > 0 && known != Mark::none)) return known != Mark::does_not_follow;
  const auto reason = trail_.reason_for(literal);
  if (reason.empty() || !level_in_clause_[level] || depth == kDeepest) return false;
  const bool follows = std::ranges::all_of(reason, [&](Literal cause) {
    return cause == opposite(literal) || follows_from_clause(cause, depth + 1);
  });
  if (depth > 0) mark(literal, follows ? Mark::follows : Mark::does_not_follow);
  return follows;
}

// Where one placement struck several of the clause's candidates, it stands in for them. That halves
// the length of a clause.
void Learner::merge_rivals() {
  const auto rest = std::span(clause_).subspan(1);
  std::vector<Literal> rivals;
  for (const Literal literal : rest) {
    const auto reason = trail_.reason_for(literal);
    if (reason.size() == 1 && struck_by_[variable_of(reason[0])]++ == 0)
      rivals.push_back(reason[0]);
  }
  const auto is_shared = [&](Literal rival) { return struck_by_[variable_of(rival)] > 1; };
  const auto is_merged = [&](Literal literal) {
    const auto reason = trail_.reason_for(literal);
    return reason.size() == 1 && is_shared(reason[0]);
  };
  clause_.erase(std::remove_if(clause_.begin() + 1, clause_.end(), is_merged), clause_.end());
  for (const Literal rival : rivals) {
    if (is_shared(rival)) clause_.push_back(rival);
    struck_by_[variable_of(rival)] = 0;
  }
}

void Learner::mark(Literal literal, Mark mark) {
  marks_[variable_of(literal)] = mark;
  marked_.push_back(variable_of(literal));
}

void Learner::age_activity() {
  constexpr float kGrowth = 1.005F;
  constexpr float kLargest = 1e15F;
  step_ *= kGrowth;
  if (step_ < kLargest) return;
  for (float& activity : activity_) activity = std::max(activity / kLargest, 1 / kLargest);
  step_ /= kLargest;
}

// Goes back to where the clause forces its first literal.
void Learner::learn_clause(int glue) {
  const auto level_of = [&](Literal literal) { return trail_.level_of(literal); };
  const auto rest = std::span(clause_).subspan(1);
  if (!rest.empty()) std::swap(rest[0], *std::ranges::max_element(rest, {}, level_of));
  trail_.back_up(std::max(floor_, rest.empty() ? 0 : level_of(rest[0])));
  trail_.learn(clause_, glue);
}

}  // namespace nonet::search
