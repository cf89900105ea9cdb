#include "variants.hpp"

#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <stdexcept>

#include "read/question.hpp"
#include "work.hpp"

namespace nonet::python {
namespace {

using formats::Response;
using Names = std::vector<std::string>;
using TextAndNote = std::pair<std::string, std::string>;

// Calls `respond(i, budget)` for each of `total` items. The first that fails raises its exception.
std::vector<TextAndNote> respond_to_all(std::size_t total, bool numbered, std::uint64_t guesses,
                                        int threads, auto respond) {
  std::vector<TextAndNote> answers(total);
  run_interruptibly([&](const Stop& stop) {
    const Budget budget = {guesses, [&](std::uint64_t) { return !stop; }};
    share_out<char>(total, 1, threads, stop, [&](Stretch<char>& item) {
      const Response response = respond(item.first, budget);
      const std::string label = numbered ? "puzzle " + std::to_string(item.first) + ": " : "";
      if (response.status == Response::Status::refused) {
        throw std::invalid_argument(label + response.text);
      }
      if (response.status == Response::Status::gave_up)
        throw std::runtime_error(label + response.text);
      answers[item.first] = {response.text, response.note};
    });
  });
  return answers;
}

std::vector<TextAndNote> ask_variants(int question, const Names& puzzles, bool numbered, int size,
                                      const Names& rules, std::uint64_t guesses,
                                      std::uint64_t limit, int threads) {
  return respond_to_all(puzzles.size(), numbered, guesses, threads,
                        [&](std::size_t i, const Budget& budget) {
                          return formats::ask(static_cast<formats::Question>(question), puzzles[i],
                                              {{size, rules}, budget, limit});
                        });
}

std::vector<TextAndNote> generate_variants(std::size_t total, std::uint64_t seed,
                                           std::uint64_t start, int symmetry, bool solved, int size,
                                           const Names& rules, std::uint64_t guesses, int threads) {
  VariantRecipe recipe = {Variant(), seed};
  recipe.symmetry = static_cast<Symmetry>(symmetry);
  if (const auto fault = formats::make_recipe({size, rules}, recipe)) {
    throw std::invalid_argument(*fault);
  }
  return respond_to_all(total, false, guesses, threads, [&](std::size_t i, const Budget& budget) {
    return formats::generate_line(recipe, start + i, solved, budget);
  });
}

}  // namespace

void define_variants(nb::module_& core) {
  core.attr("QUESTIONS") = Names(formats::kQuestionNames.begin(), formats::kQuestionNames.end());
  core.def("ask_variants", ask_variants);
  core.def("generate_variants", generate_variants);
}

}  // namespace nonet::python
