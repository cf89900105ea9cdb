#include "stream/jobs/solve.hpp"

#include "commands/commands.hpp"
#include "options.hpp"
#include "stream/jobs/method.hpp"

namespace nonet::cli {
namespace {

void declare_method(CommandLine& line, stream::MethodOptions& options) {
  std::vector<std::string> names;
  names.reserve(textbook::kMethods.size());
  for (const auto& named : textbook::kMethods) names.emplace_back(named.name);
  line.choice("--method", "METHOD", names, "Solve in a textbook way",
              [&options](std::size_t i) { options.method = textbook::kMethods[i].method; });
  line.number("--budget", options.budget,
              "With --method, give up after N calls (default " +
                  std::to_string(stream::kDefaultBudget) + "; 0: never)");
  line.flag("--heat", options.heat, "With --method, show how often a digit was tried in each cell");
  line.excludes("--method", "--any");
  line.excludes("--method", "--all");
  line.needs("--budget", "--method");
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
  line.excludes("--any", "--all");
  line.needs("--limit", "--all");
  declare_method(line, method);
  declare_common(line, settings, grid_formats());
  line.parse();
  if (method.method != nullptr) return stream::solve_by_method(settings, method);
  return stream::solve_puzzles(settings, options);
}

}  // namespace nonet::cli
