#include "stream/jobs/solve.hpp"

#include "commands/commands.hpp"
#include "options.hpp"
#include "os/error.hpp"
#include "stream/jobs/method.hpp"
#include "variant_options.hpp"

namespace nonet::cli {
namespace {

void declare_method(CommandLine& line, stream::MethodOptions& options) {
  std::vector<std::string> names;
  names.reserve(textbook::kMethods.size());
  for (const auto& named : textbook::kMethods) names.emplace_back(named.name);
  line.choice("--method", "METHOD", names, "Solve in a textbook way",
              [&options](std::size_t i) { options.method = textbook::kMethods[i].method; });
  line.flag("--heat", options.heat, "With --method, show how often a digit was tried in each cell");
  line.excludes("--method", "--any");
  line.excludes("--method", "--all");
  for (const char* other : {"--possible", "--size", "--rules"}) line.excludes("--method", other);
  line.needs("--heat", "--method");
}

}  // namespace

Status run_solve(CommandLine& line) {
  Settings settings;
  stream::SolveOptions options;
  stream::MethodOptions method;
  declare_inputs(line, settings);
  line.flag("--any", options.any, "Print whichever solution is found first, which is faster");
  line.flag("--all", options.all, "Print every solution, smallest first, with --- between puzzles");
  line.number("--limit", options.limit,
              "With --all, stop at N solutions of a puzzle (default 0: never)");
  line.flag("--possible", options.possible,
            "Print for each cell the digits that it has in some solution");
  line.excludes("--any", "--all");
  line.excludes("--possible", "--any");
  line.excludes("--possible", "--all");
  line.needs("--limit", "--all");
  declare_variants(line, settings);
  std::optional<std::uint64_t> budget;
  line.number("--budget", budget,
              "Give up on a puzzle after N guesses with other sizes or rules (default 0: never), "
              "or N calls with --method (default " +
                  std::to_string(stream::kDefaultBudget) + ")");
  declare_method(line, method);
  declare_common(line, settings, variant_formats());
  line.parse();
  settings.budget = budget.value_or(0);
  method.budget = budget.value_or(method.budget);
  if (method.method != nullptr && stream::holds_rules(settings.format))
    throw Error("--method cannot write fpuzzles or link");
  if (method.method != nullptr) return stream::solve_by_method(settings, method);
  return stream::solve_puzzles(settings, options);
}

}  // namespace nonet::cli
