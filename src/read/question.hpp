// What the bindings ask about a puzzle of any size or rules: text in, and text out.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "read/intake.hpp"

namespace nonet::formats {

// In the order of `kQuestionNames`.
enum class Question : std::uint8_t { solve, check, count, possible, why };
inline constexpr std::array kQuestionNames = {"solve", "check", "count", "possible", "why"};

struct Asking {
  VariantOptions reading;
  Budget budget = {};
  std::uint64_t limit = kDefaultCountLimit;
};

struct Response {
  enum class Status : std::uint8_t { ok, refused, gave_up };

  Status status = Status::ok;
  std::string text = {};  // The answer, which is empty for no solution; or else what went wrong.
  std::string note = {};  // What was passed over, if that may be why there is not one solution.
};

Response ask(Question question, std::string_view puzzle, const Asking& asking);

// The recipe for a size and some names of rules, or what is wrong with them.
std::optional<std::string> make_recipe(const VariantOptions& wanted, VariantRecipe& recipe);

// The puzzle as one line: f-puzzles JSON if it has cages or regions of its own.
Response generate_line(const VariantRecipe& recipe, std::uint64_t index, bool solved,
                       const Budget& budget);

}  // namespace nonet::formats
