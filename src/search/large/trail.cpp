#include "search/large/trail.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace nonet::search {

Trail::Trail(int variables)
    : watches_(2 * variables),
      seats_(variables),
      values_(2 * variables),
      causes_(variables),
      order_(variables) {}

void Trail::add_group(std::span<const int> variables) {
  const auto group = static_cast<std::uint32_t>(groups_.size());
  std::vector<Literal> clause;
  for (const int variable : variables) {
    seats_[variable].push_back({group, 1U << clause.size()});
    clause.push_back(truth_of(variable));
  }
  members_.push_back((1U << clause.size()) - 1);
  groups_.push_back(store(clause, 0));
  first_learnt_ = store_.size() + kHeader;
}

std::uint32_t Trail::store(std::span<const Literal> clause, int glue) {
  const auto size = static_cast<std::uint32_t>(clause.size());
  store_.insert(store_.end(), {1, static_cast<std::uint32_t>(glue), size});
  store_.insert(store_.end(), clause.begin(), clause.end());
  return store_.size() - size;
}

void Trail::watch(std::uint32_t clause) {
  watches_[store_[clause]].push_back({clause, store_[clause + 1]});
  watches_[store_[clause + 1]].push_back({clause, store_[clause]});
}

[[gnu::always_inline]] inline void Trail::assign(Literal literal, Cause cause) {
  values_[literal] = 1;
  values_[opposite(literal)] = -1;
  cause.level = level();
  causes_[variable_of(literal)] = cause;
  order_[size_++] = literal;
}

void Trail::learn(std::span<const Literal> clause, int glue) {
  if (clause.size() == 1) return assume(clause[0]);
  const std::uint32_t start = store(clause, glue);
  watch(start);
  assign(clause[0], {.clause = start});
}

void Trail::forget() {
  constexpr std::uint32_t kGlueKeptForGood = 2;
  const auto after = [](const auto& store, std::uint32_t at) {
    return at + store[at - kSize] + kHeader;
  };
  for (const Literal literal : literals()) touch(literal);
  std::vector<std::pair<std::uint32_t, std::uint32_t>> idle;
  for (std::uint32_t at = first_learnt_; at < store_.size(); at = after(store_, at)) {
    const bool used = std::exchange(store_[at - kUsed], 0) != 0;
    if (!used && store_[at - kGlue] > kGlueKeptForGood) idle.emplace_back(store_[at - kGlue], at);
  }
  std::ranges::sort(idle);
  for (const auto& [glue, at] : std::span(idle).subspan(idle.size() / 4))
    store_[at - kGlue] = kNone;

  for (std::vector<Watch>& watchers : watches_) watchers.clear();
  const std::vector<std::uint32_t> old = store_;
  store_.resize(first_learnt_ - kHeader);
  for (std::uint32_t at = first_learnt_; at < old.size(); at = after(old, at)) {
    if (old[at - kGlue] == kNone) continue;
    const auto moved = static_cast<std::uint32_t>(store_.size()) + kHeader;
    store_.insert(store_.end(), &old[at - kHeader], &old[at] + old[at - kSize]);
    watch(moved);
    std::uint32_t& reason = causes_[variable_of(old[at])].clause;
    if (reason == at) reason = moved;
  }
}

void Trail::guess(Literal literal) {
  starts_.push_back(size_);
  saved_.insert(saved_.end(), members_.begin(), members_.end());
  assume(literal);
}

void Trail::assume(Literal literal) { assign(literal, {}); }

void Trail::back_up(int level) {
  if (level >= this->level()) return;
  for (const Literal literal : literals().subspan(starts_[level])) {
    values_[literal] = values_[opposite(literal)] = 0;
  }
  size_ = watched_ = grouped_ = starts_[level];
  starts_.resize(level);
  std::copy_n(&saved_[level * members_.size()], members_.size(), members_.data());
  saved_.resize(level * members_.size());
}

int Trail::fewest_options(int variable) const {
  int fewest = 32;
  for (const Seat seat : seats_[variable])
    fewest = std::min(fewest, std::popcount(members_[seat.group]));
  return fewest;
}

// A true variable makes the others of its groups false.
inline std::span<const Literal> Trail::place(Literal literal) {
  for (const auto [group, bit] : seats_[variable_of(literal)]) {
    const Literal* const literals = &store_[groups_[group]];
    for (std::uint32_t rest = std::exchange(members_[group], kSettled) & ~bit; rest != 0;
         rest &= rest - 1) {
      const Literal other = literals[std::countr_zero(rest)];
      if (values_[other] == 0) assign(opposite(other), {.rival = opposite(literal)});
      if (values_[other] < 0) continue;
      false_pair_[0] = opposite(other);
      false_pair_[1] = opposite(literal);
      return false_pair_;
    }
  }
  return {};
}

// A false one may leave a group with a single member.
inline std::span<const Literal> Trail::strike(Literal literal) {
  for (const auto [group, bit] : seats_[variable_of(literal)]) {
    const std::uint32_t rest = members_[group] &= ~bit;
    if ((rest & (rest - 1)) != 0) continue;
    const std::uint32_t clause = groups_[group];
    const Literal last = store_[clause + std::countr_zero(rest)];
    if (values_[last] < 0) return clause_at(clause);
    if (values_[last] == 0) assign(last, {.clause = clause});
  }
  return {};
}

// The groups are cheap, so they all go before the next learnt clause.
std::span<const Literal> Trail::propagate() {
  while (watched_ < size_) {
    while (grouped_ < size_) {
      const Literal literal = order_[grouped_++];
      const auto conflict =
          literal == truth_of(variable_of(literal)) ? place(literal) : strike(literal);
      if (!conflict.empty()) return conflict;
    }
    const auto conflict = visit_watchers(opposite(order_[watched_++]));
    if (!conflict.empty()) return conflict;
  }
  return {};
}

// A clause is watched at its first two literals. When one turns false, another takes its place.
inline std::span<const Literal> Trail::visit_watchers(Literal falsified) {
  std::vector<Watch>& watchers = watches_[falsified];
  const std::int8_t* const values = values_.data();
  Watch* kept = watchers.data();
  Watch* const end = kept + watchers.size();
  std::span<const Literal> conflict;
  for (Watch* next = kept; next != end;) {
    const Watch watcher = *kept++ = *next++;
    if (values[watcher.blocker] > 0) continue;
    Literal* const clause = &store_[watcher.clause];
    const Literal other = kept[-1].blocker = clause[0] ^ clause[1] ^ falsified;
    if (values[other] > 0) continue;
    Literal* const last = clause + *(clause - kSize);
    Literal* spare = clause + 2;
    while (spare != last && values[*spare] < 0) ++spare;
    if (spare != last && values[*spare] > 0) {
      kept[-1].blocker = *spare;
      continue;
    }
    clause[0] = other;
    clause[1] = falsified;
    if (spare != last) {
      std::swap(clause[1], *spare);
      watches_[clause[1]].push_back(*--kept);
    } else if (values[other] == 0) {
      assign(other, {.clause = watcher.clause});
    } else {
      conflict = {clause, last};
      while (next != end) *kept++ = *next++;
    }
  }
  watchers.resize(kept - watchers.data());
  return conflict;
}

}  // namespace nonet::search
