// Usage: check_variant_proofs <FILE. Checks every step of the explanation, and of the first hint,
// for the puzzle on each line. Prints each fault, and then the number of steps.

#include <iostream>
#include <string>

#include "logic/proof/checker.hpp"
#include "logic/proof/variant_checker.hpp"
#include "read/input_reader.hpp"
#include "variant/geometry.hpp"

namespace {

using namespace nonet;

// A classic puzzle gets the Explainer's steps, which have a checker of their own.
std::string fault_of(const Variant& puzzle, std::size_t& steps) {
  if (const auto classic = variant::as_classic(puzzle)) {
    const Explanation whole = explain(*classic);
    const Hint first = hint(Game{*classic}, Style::explainer);
    steps += whole.steps.size();
    return proof::fault_in(whole.steps, whole.start) + proof::fault_in(first.steps, first.start);
  }
  const VariantExplanation whole = *explain(puzzle);
  const VariantHint first = *hint(VariantGame{puzzle});
  steps += whole.steps.size();
  return proof::fault_in(whole.steps, whole.start, puzzle) +
         proof::fault_in(first.steps, first.start, puzzle);
}

}  // namespace

int main() {
  std::size_t steps = 0;
  int number = 0;
  int status = 0;
  for (std::string line; std::getline(std::cin, line);) {
    const std::string fault = fault_of(read::read_one(line).puzzle, steps);
    ++number;
    if (!fault.empty()) {
      std::cout << "line " << number << ": " << fault << '\n';
      status = 1;
    }
  }
  std::cout << steps << '\n';
  return status;
}
