// The judge's tests, those that tell most first. Each depends on the seed and its own index alone.
#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include <nonet/grid.hpp>

#include "teach/judge/answer.hpp"

namespace nonet::judge {

enum class Level : std::uint8_t {
  standard,  // Inside the problem's promise: at most 4 million calls of `tables`.
  brutal,    // The same tests, with a longer ladder.
};

struct Test {
  enum class Count : std::uint8_t { exact, estimated, cut_short };

  Message name;
  Grid puzzle;
  std::uint64_t calls = 0;  // What it costs the `tables` method.
  Count count = Count::exact;
  bool on_ladder = false;
};

// Somebody's own test. The puzzle must have a solution.
struct Case {
  Message name;
  Grid puzzle;
};

// Some tests take long to make, so each is made when it is first wanted, and kept.
class Suite {
 public:
  // In LeetCode's form, every test has just one solution.
  Suite(Level level, std::uint64_t seed, Form form = Form::program);

  // Puts these in the place of all the built-in tests.
  void replace_with(std::vector<Case> cases);

  [[nodiscard]] int size() const { return size_; }
  const Test& operator[](int index);

  // One of an endless series of further tests, which are cheap and keep the same promises.
  [[nodiscard]] Test random_test(std::uint64_t index) const;

 private:
  [[nodiscard]] Test make_test(int index) const;

  std::uint64_t seed_;
  Form form_;
  std::vector<int> probes_;  // Which of them suit the form.
  int size_;
  std::vector<Case> cases_;
  std::deque<Test> tests_;
};

}  // namespace nonet::judge
