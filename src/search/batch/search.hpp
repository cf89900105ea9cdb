// The batch engine: one search node in each bit of a vector, all advanced together in rounds.
#pragma once

#include "search/batch/choose.hpp"
#include "search/batch/mirror.hpp"
#include "search/batch/rescue.hpp"
#include "search/batch/tactics.hpp"

namespace nonet::search::NONET_NAMESPACE {

// A round costs the same however few lanes are busy. With fewer than this, the single engine wins.
inline constexpr int kFewLanes = kLanes / 8;

class BatchEngine {
 public:
  BatchEngine(const Query& query, const Results& results)
      : query_(query), tactics_(query), pool_(query.limit, results) {}

  template <class Puzzle>
  Effort search(std::span<const Puzzle> puzzles) {
    std::fill_n(pool_.results().solutions, puzzles.size(), 0);
    while (find_work(puzzles)) {
      pool_.planes.transpose();
      sweeper_.propagate(pool_.planes, tactics_.sweeps(), tactics_.thorough(), survey_);
      const Moves moves = plan();
      pool_.planes.transpose();
      advance(moves);
    }
    return {guesses_};
  }

 private:
  static constexpr unsigned kRoundsBetweenTidying = 4;
  static constexpr unsigned kRoundsBetweenRescues = 32;
  static constexpr unsigned kRoundsBetweenReports = 128;

  // What each busy lane does next. Those that are in none of the first three go on deducing.
  struct Moves {
    Vector solved;
    Vector dead;
    Vector branching;
    Vector mirrored{};  // Each solution that it finds from here on stands for two.
    Vector unchosen{};  // It is branching, but has no cell chosen yet.
    Vector triple{};    // Its chosen cell has three candidates.
    Vector twice{};     // It guesses in a second cell as well.
  };

  // Returns whether any lane has something to do.
  template <class Puzzle>
  bool find_work(std::span<const Puzzle> puzzles) {
    ++rounds_;
    if (rounds_ % kRoundsBetweenRescues == 0) {
      guesses_ += rescue_stuck_lanes(pool_, puzzles, query_);
    }
    if (rounds_ % kRoundsBetweenReports == 0 && is_called_off()) return false;
    tactics_.note_refill(pool_.refill(puzzles));
    if (pool_.puzzles_started() == puzzles.size()) wind_down();
    return count_lanes(pool_.busy()) > 0;
  }

  [[nodiscard]] bool is_called_off() const {
    const std::uint64_t found = *pool_.results().solutions;
    return query_.watcher != nullptr && found < query_.limit && !(*query_.watcher)(found);
  }

  // Once the last puzzle has begun, keeps the lanes busy with what is left, while that is enough.
  void wind_down() {
    const bool nearly_full = count_lanes(~pool_.busy()) < kFewLanes / 2;
    if (nearly_full && rounds_ % kRoundsBetweenTidying != 0) return;
    pool_.release(lanes_where(pool_.busy(), [&](Lane lane) { return pool_.wanted(lane) == 0; }));
    if (query_.order == Order::fastest) pool_.share_branches(query_.patience);
    if (query_.limit <= kFewSolutions && count_lanes(pool_.busy()) < kFewLanes) {
      guesses_ += finish_without_lanes(pool_, query_);
    }
  }

  [[gnu::noinline]] Moves plan() {
    Vector open{};
    for (const Vector& cell : survey_.open) open |= cell;
    const Vector alive = pool_.busy() & ~survey_.dead;
    const Vector waiting = tactics_.hasty() ? Vector{} : alive & open & survey_.moving;
    Moves moves = {.solved = alive & ~open,
                   .dead = pool_.busy() & survey_.dead,
                   .branching = alive & open & ~waiting};
    if (query_.limit > kFewSolutions) {
      moves.mirrored = moves.branching & mirrored_lanes(survey_);
      moves.solved |= moves.mirrored & lanes_with_at_most_six_open(survey_);
      moves.branching &= ~moves.solved;
    }
    if (count_lanes(moves.branching) > 0) choose_cells(moves);
    tactics_.note_round(count_lanes(waiting),
                        count_lanes(moves.branching) + count_lanes(moves.twice),
                        count_lanes(moves.dead));
    return moves;
  }

  void choose_cells(Moves& moves) {
    if (query_.order == Order::smallest_first) {
      choose_first(survey_.open, pool_.planes);
      return;
    }
    const bool careful = tactics_.careful();
    const Vector triples = careful ? keep_best_cells(survey_) : Vector{};
    const Vector chosen = choose_first(careful ? survey_.few : survey_.pair, pool_.planes);
    moves.triple = moves.branching & triples & chosen;
    moves.unchosen = moves.branching & ~chosen;
    if (tactics_.hasty())
      moves.twice = moves.branching & choose_first<End::bottom>(survey_.pair, pool_.planes);
  }

  void make_guesses(const Moves& moves) {
    Planes& planes = pool_.planes;
    for_each_lane(moves.triple,
                  [&](Lane lane) { pool_.set_aside(lane, planes.chosen_cell(lane)); });
    const Vector again = lanes_where(moves.twice, [&](Lane lane) {
      return planes.chosen_cell(lane) != planes.chosen_cell(lane, End::bottom);
    });
    const Vector chosen = moves.branching & ~moves.unchosen & ~again;
    for_each_lane(chosen & moves.mirrored,
                  [&](Lane lane) { pool_.guess(lane, planes.chosen_cell(lane)); });
    for_each_lane(chosen & ~moves.mirrored,
                  [&](Lane lane) { pool_.branch(lane, planes.chosen_cell(lane)); });
    for_each_lane(moves.unchosen,
                  [&](Lane lane) { pool_.branch(lane, narrowest_cell(planes.get(lane))); });
    for_each_lane(again, [&](Lane lane) { pool_.branch_twice(lane); });
    guesses_ += count_lanes(moves.branching) + count_lanes(moves.triple) + count_lanes(again);
  }

  [[gnu::noinline]] void advance(const Moves& moves) {
    for_each_lane(moves.mirrored, [&](Lane lane) { ++pool_.planes.byte(lane, kMirrorsByte); });
    const Vector wanting_more = pool_.record_solutions(moves.solved);
    const Vector going_on =
        lanes_where(moves.dead | wanting_more, [&](Lane lane) { return pool_.backtrack(lane); });
    pool_.release((moves.solved | moves.dead) & ~going_on);
    make_guesses(moves);
  }

  const Query query_;
  unsigned rounds_ = 0;
  Tactics tactics_;
  std::uint64_t guesses_ = 0;
  Survey survey_;
  Sweeper sweeper_;
  Pool pool_;
};

}  // namespace nonet::search::NONET_NAMESPACE
