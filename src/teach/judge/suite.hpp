// The judge's tests, cheapest first. Each depends on the seed and its own index alone.
#pragma once

#include <cstdint>
#include <deque>
#include <string_view>

#include <nonet/grid.hpp>

namespace nonet::judge {

enum class Level : std::uint8_t {
  standard,  // Inside the problem's promise: at most 4 million calls of `tables`.
  brutal,    // The same tests, and then a longer ladder.
};

struct Test {
  std::string_view probes;
  Grid puzzle;
  std::uint64_t calls = 0;  // What it costs the `tables` method.
  bool estimated = false;   // The calls were too many to count.
  bool on_ladder = false;
};

int count_tests(Level level);
Test make_test(std::uint64_t seed, int index);

// The tests of a level. Some take long to make, so each is made when it is first wanted, and kept.
class Suite {
 public:
  Suite(Level level, std::uint64_t seed) : size_(count_tests(level)), seed_(seed) {}

  [[nodiscard]] int size() const { return size_; }
  const Test& operator[](int index) {
    while (std::ssize(tests_) <= index) tests_.push_back(make_test(seed_, std::ssize(tests_)));
    return tests_[index];
  }

 private:
  int size_;
  std::uint64_t seed_;
  std::deque<Test> tests_;
};

}  // namespace nonet::judge
