// The order of the techniques: each step is the first that the easiest family finds.
#pragma once

#include <array>
#include <memory>

#include "logic/board.hpp"

namespace nonet::logic {

class Workspace;

class Reasoner {
 public:
  // Between steps, `board` may only lose candidates.
  explicit Reasoner(Board& board);
  ~Reasoner();

  // The next step on a board that has no hidden single. If there is none up to `ceiling`, the
  // result changes nothing: it names the next technique to try, with a lower bound as difficulty.
  // The families before that of `first` are passed over.
  [[nodiscard]] Step next_step(int ceiling = kNoCeiling, Technique first = Technique::none);

 private:
  static constexpr std::size_t kFamilies = 25;

  Workspace& workspace();

  Board& board_;
  std::unique_ptr<Workspace> workspace_;   // Most puzzles never need one.
  std::array<Changes, kFamilies> unseen_;  // By each family, since it last found nothing.
};

}  // namespace nonet::logic
