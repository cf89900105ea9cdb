// Searches one puzzle again and again, with whichever engine fits it, on one budget.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "variant/engine/search.hpp"

namespace nonet::variant {

// What has been spent of a budget, which must outlive it.
class Purse {
 public:
  explicit Purse(const Budget& budget) : budget_(budget) {}

  // Returns false if it is time to give up.
  bool spend(std::uint64_t guesses);
  // A budget for one search, which is paid from this purse. `most` is 0 for all that is left.
  Budget share(std::uint64_t most = 0);

  [[nodiscard]] std::uint64_t spent() const { return spent_; }
  [[nodiscard]] bool empty() const { return empty_; }

 private:
  const Budget& budget_;
  std::uint64_t spent_ = 0;
  bool empty_ = false;
};

class Solver {
 public:
  // All must outlive the solver. `whole` is as for `model_of`.
  Solver(const Variant& puzzle, const Budget& budget, const Variant& whole);
  Solver(const Variant& puzzle, const Budget& budget) : Solver(puzzle, budget, puzzle) {}

  // Visits the solutions within `candidates`, in no fixed order.
  void search(const Candidates& candidates, const Visit& visit);
  // The first `most` of them.
  std::vector<Digits> find(const Candidates& candidates, std::size_t most);

  // Once this is so, every search ends at once.
  [[nodiscard]] bool gave_up() const { return purse_.empty(); }

 private:
  enum class Engine : std::uint8_t { none, classic, boxes, rules };

  static Engine engine_for(const Variant& puzzle);
  void search_by_rules(const Candidates& candidates, const Visit& visit, const Spend& spend);

  const Variant& puzzle_;
  const Variant& whole_;
  Purse purse_;
  const Engine engine_;
  std::vector<Cells> houses_;  // For `boxes`.
  std::optional<Model> model_;
  std::optional<Search> search_;
};

// Two givens that must differ and do not, in a valid puzzle.
std::optional<Clash> find_clash(const Variant& puzzle);

}  // namespace nonet::variant
