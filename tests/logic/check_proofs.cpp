// Usage: check_proofs [--nested] <FILE. Checks every step of both styles, for the puzzle that
// starts each line. Prints each fault, and then for each style the number of steps, and of those
// with chains.

#include <array>
#include <iostream>
#include <string>

#include "logic/proof/checker.hpp"
#include "support/grids.hpp"

int main(int argc, char** argv) {
  using namespace nonet;
  ExplainOptions options;
  if (argc > 1 && std::string(argv[1]) == "--nested") options.nested.emplace();
  constexpr std::array kStyles = {Style::explainer, Style::players};
  std::array<std::size_t, kStyles.size()> steps{};
  std::array<std::size_t, kStyles.size()> chains{};
  int status = 0;
  for (std::string line; std::getline(std::cin, line);) {
    for (std::size_t i = 0; i < kStyles.size(); ++i) {
      options.style = kStyles[i];
      const Explanation explanation = explain(test::grid(line.substr(0, kCells)), options);
      const std::string fault = proof::fault_in(explanation.steps, explanation.start);
      if (!fault.empty()) {
        std::cout << line << ": " << fault << '\n';
        status = 1;
      }
      steps[i] += explanation.steps.size();
      for (const Step& step : explanation.steps) chains[i] += step.pattern.chains.empty() ? 0 : 1;
    }
  }
  std::cout << "explainer " << steps[0] << ' ' << chains[0] << "\nplayers " << steps[1] << ' '
            << chains[1] << '\n';
  return status;
}
