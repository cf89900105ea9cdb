// Backwards, from a contradiction to the inferences that it cannot do without.
#include <algorithm>
#include <map>
#include <utility>

#include "variant/reason/supposition.hpp"

namespace nonet::reason {

void Supposition::need(int inference, Candidate lost) {
  if (!board_.has(lost.cell, lost.digit)) return;
  is_needed_[cause_of(lost)] = true;
  needed_[lost.cell] |= only(lost.digit);
  premises_.push_back({inference, lost});
}

std::vector<Candidate> Supposition::needed_of(int inference) const {
  std::vector<Candidate> lost;
  for (int cell = 0; cell < book_.area; ++cell) {
    for (const int bit : bits_of(needed_[cell])) {
      if (cause_of({cell, bit + 1}) == inference) lost.push_back({cell, bit + 1});
    }
  }
  return lost;
}

// Puts back what earlier inferences took from the statement's cells, the latest first, for as long
// as its own result still follows.
void Supposition::need_for_statement(int inference) {
  const Statement& own = facts_.statements[trail_[inference].source];
  const Cells& cells = own.fact.cells;
  struct Loss {
    int cause;
    int place;
    Mask digits;
  };
  std::vector<Loss> losses;
  std::vector<Mask> before(cells.size());
  std::vector<Mask> wanted(cells.size());
  for (int i = 0; i < std::ssize(cells); ++i) {
    before[i] = board_.position.candidates[cells[i]];
    for (const int bit : bits_of(before[i] & ~cells_[cells[i]])) {
      const int cause = cause_of({cells[i], bit + 1});
      if (cause == inference) wanted[i] |= needed_[cells[i]] & Mask{1} << bit;
      if (cause >= inference) continue;
      before[i] &= ~(Mask{1} << bit);
      if (losses.empty() || losses.back().cause != cause || losses.back().place != i) {
        losses.push_back({cause, i, 0});
      }
      losses.back().digits |= Mask{1} << bit;
    }
  }
  const auto still_follows = [&] {
    facts_.narrower.left = before;
    if (!facts_.narrower.narrow(own)) return true;
    if (trail_[inference].why == Why::broken_statement) return false;
    return std::ranges::equal(facts_.narrower.left, wanted,
                              [](Mask left, Mask gone) { return (left & gone) == 0; });
  };
  // What is needed anyway comes free, so it is the last to be put back.
  std::ranges::stable_sort(losses, {}, [&](const Loss& loss) {
    return std::pair<bool, int>(is_needed_[loss.cause], -loss.cause);
  });
  for (const auto [cause, place, digits] : losses) {
    before[place] |= digits;
    if (still_follows()) continue;
    before[place] &= ~digits;
    if (cause == filled_by_[cells[place]]) {
      is_needed_[cause] = true;
      premises_.push_back({inference, {cells[place], 0}});
    } else {
      for (const int bit : bits_of(digits)) need(inference, {cells[place], bit + 1});
    }
  }
}

void Supposition::need_premises(int inference) {
  const auto [why, candidate, source] = trail_[inference];
  if (why == Why::statement || why == Why::broken_statement) {
    need_for_statement(inference);
  } else if (why == Why::last_candidate || why == Why::empty_cell) {
    for (const int bit : bits_of(board_.marks(candidate.cell))) {
      if (bit + 1 != candidate.digit) need(inference, {candidate.cell, bit + 1});
    }
  } else if (why != Why::assumed) {
    for (const int cell : book_.houses[source]) {
      if (why == Why::last_place && cell == candidate.cell) continue;
      if (why == Why::locked && book_.sees(candidate.cell, cell)) continue;
      need(inference, {cell, candidate.digit});
    }
  }
}

std::optional<int> Supposition::trace(int most) {
  is_needed_.assign(trail_.size(), false);
  is_needed_.back() = true;
  is_needed_.front() = true;
  needed_.assign(book_.area, 0);
  premises_.clear();
  int length = 0;
  for (int inference = static_cast<int>(trail_.size()) - 1; inference > 0; --inference) {
    if (!is_needed_[inference]) continue;
    if (++length > most) return std::nullopt;
    need_premises(inference);
  }
  return length;
}

Step Supposition::step() const {
  Step step = step_by(Technique::contradiction);
  step.eliminations = {trail_[0].candidate};
  Chain& chain = step.pattern.chains.emplace_back();
  std::map<Candidate, int> links;  // In the form of a premise.
  const auto add = [&](Candidate key, Link link) {
    links[key] = static_cast<int>(chain.size());
    chain.push_back(std::move(link));
  };
  const auto fact_for = [&](int statement) {
    const Fact& fact = facts_.statements[statement].fact;
    const int place = static_cast<int>(std::ranges::find(step.facts, fact) - step.facts.begin());
    if (place == std::ssize(step.facts)) step.facts.push_back(fact);
    return place;
  };
  const Inference& end = trail_.back();
  if (end.why == Why::broken_statement) fact_for(end.source);
  if (end.why == Why::empty_cell) step.pattern.extra = {board_.marks_in({end.candidate.cell})};
  if (end.why == Why::no_place) {
    step.pattern.extra = {board_.marks_in(book_.houses[end.source], only(end.candidate.digit)),
                          {end.source}};
  }
  for (int inference = 0; inference + 1 < std::ssize(trail_); ++inference) {
    if (!is_needed_[inference]) continue;
    const auto [why, candidate, source] = trail_[inference];
    Link link = {candidate};
    for (const Premise& premise : premises_) {
      if (premise.inference == inference) link.parents.push_back(links[premise.candidate]);
    }
    link.parents = variant::each_once(std::move(link.parents));
    if (why == Why::last_place || why == Why::locked) link.house = source;
    if (why == Why::locked) link.through = Technique::common_peer;
    if (why == Why::statement) link.fact = fact_for(source);
    if (why < Why::locked) {
      link.holds = true;
      add({candidate.cell, 0}, link);
      link = {.candidate = {}, .parents = {static_cast<int>(chain.size()) - 1}};
    }
    for (const Candidate lost : needed_of(inference)) {
      link.candidate = lost;
      add(lost, link);
    }
  }
  return step;
}

}  // namespace nonet::reason
