// Usage: check_variant_proofs <FILE. Checks every step of the explanation, and of the first hint,
// for the puzzle on each line. Prints each fault, and then the number of steps.

#include <iostream>
#include <string>

#include "logic/proof/variant_checker.hpp"
#include "read/input_reader.hpp"

int main() {
  using namespace nonet;
  std::size_t steps = 0;
  int number = 0;
  int status = 0;
  for (std::string line; std::getline(std::cin, line);) {
    const Variant puzzle = read::read_one(line).puzzle;
    const VariantExplanation whole = *explain(puzzle);
    const VariantHint first = *hint(VariantGame{puzzle});
    const std::string fault = proof::fault_in(whole.steps, whole.start, puzzle) +
                              proof::fault_in(first.steps, first.start, puzzle);
    ++number;
    if (!fault.empty()) {
      std::cout << "line " << number << ": " << fault << '\n';
      status = 1;
    }
    steps += whole.steps.size();
  }
  std::cout << steps << '\n';
  return status;
}
