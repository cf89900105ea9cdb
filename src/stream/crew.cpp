#include "stream/crew.hpp"

#include <random>

#include "os/cores.hpp"

namespace nonet::stream {

int Crew::threads() {
  if (threads_ == 0) threads_ = os::available_cores();
  return threads_;
}

// A thread that gets a batch while it is lent does not wait, so more may be busy than there are.
void Crew::share(Helpers helpers, const std::function<void()>& work) {
  int lent = 0;
  alone([&] {
    lent = std::max(threads() - (helpers == Helpers::all ? 1 : std::max(busy_.load(), 1)), 0);
    busy_ += lent;
  });
  if (lent == 0) return work();
  int calls = lent + 1;
  const auto fill = [&](int&) { return calls-- > 0; };
  Pipeline<int>(calls, {fill, [&](int&, const AwaitTurn&) { work(); }, [](int&) {}}).run();
  busy_ -= lent;
}

void Crew::alone(const std::function<void()>& work) {
  const std::scoped_lock lock(mutex_);
  work();
}

std::uint64_t Crew::new_seed() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>()(device);
}

}  // namespace nonet::stream
