#include "stream/crew.hpp"

#include "stream/pipeline.hpp"

namespace nonet::stream {

// One thread's time on one puzzle.
class Crew::Shift {
 public:
  explicit Shift(Crew& crew) : crew_(crew) { --crew_.idle_; }
  ~Shift() { ++crew_.idle_; }

  Nested nested() {
    return {.share = std::bind_front(&Crew::share, &crew_), .watcher = [this](int steps) {
              return crew_.watcher_(crew_.steps_ += steps - steps_.exchange(steps));
            }};
  }

 private:
  Crew& crew_;
  std::atomic<int> steps_ = 0;
};

Crew::Crew(int threads, ProgressBar& progress)
    : Crew(threads, [&progress](std::uint64_t steps) {
        progress.update_detail(steps, "nested steps");
        return true;
      }) {}

Rating Crew::rate(const Marks& puzzle) { return rate_nested(puzzle, Shift(*this).nested()); }

Explanation Crew::explain(const Marks& puzzle, ExplainOptions options) {
  Shift shift(*this);
  options.nested = shift.nested();
  return nonet::explain(puzzle, options);
}

// A thread that gets a puzzle while it is lent does not wait, so `idle_` may fall below zero.
void Crew::share(const std::function<void()>& work) {
  int helpers = idle_;
  while (helpers > 0 && !idle_.compare_exchange_weak(helpers, 0)) {
  }
  if (helpers <= 0) return work();
  int calls = helpers + 1;
  const auto fill = [&](int&) { return calls-- > 0; };
  Pipeline<int>(calls, {fill, [&](int&, const AwaitTurn&) { work(); }, [](int&) {}}).run();
  idle_ += helpers;
}

}  // namespace nonet::stream
