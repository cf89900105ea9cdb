#include "logic/nested/nested_search.hpp"

namespace nonet::logic {

Step NestedSearch::next_step(const Board& board) {
  const Web web(board);
  cache_.narrow_to(board);
  int tenths = 0;
  for (const Level level : {Level::two, Level::three, Level::four, Level::five}) {
    tenths = least_tenths(level);
    Sweep sweep({board, web, level, cache_});
    follow_all(sweep, web);
    if (stopped_) break;
    Argument best;
    sweep.for_each_argument([&](Form form, Node) { return best.to_beat(form); },
                            [&](const Argument& argument) { best = argument; });
    if (!best.found()) continue;
    ++steps_;
    return sweep.step(best, Technique::nested_chains, tenths);
  }
  return {.technique = Technique::nested_chains, .difficulty = {tenths, true}};
}

// A branch depends on nothing but its assumption, so it does not matter who follows it, or when.
void NestedSearch::follow_all(Sweep& sweep, const Web& web) {
  std::atomic<int> next = 0;
  const auto work = [&] {
    for (int node = next++; node < 2 * web.capacity() && !stopped_; node = next++) {
      sweep.branch(node);
      if (nested_.watcher && !nested_.watcher(steps_)) stopped_ = true;
    }
  };
  nested_.share ? nested_.share(work) : work();
}

}  // namespace nonet::logic
