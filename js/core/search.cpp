// Solving, checking, counting and the minlex form.
#include <nonet/equivalent.hpp>
#include <nonet/solve.hpp>

#include "puzzles.hpp"
#include "puzzle/plain_line.hpp"

namespace nonet::js {
namespace {

// A JSON array, of which `write(out, result)` appends each item. A tree of JSON values would take
// longer to build than the puzzles take to solve.
template <class Result, class Write>
Reply list_of(const std::vector<Result>& results, Write write) {
  std::string out = "[";
  for (const Result& result : results) {
    write(out, result);
    out += ',';
  }
  out.back() = ']';
  return {std::move(out)};
}

// A line for each result, empty where `grid_of` gives no grid. JSON's strings cost more to parse.
template <class Result, class GridOf>
Reply lines_of(const std::vector<Result>& results, GridOf grid_of) {
  std::string out(results.size() * (kCells + 1), '\n');
  std::size_t size = 0;
  for (const Result& result : results) {
    const Grid* grid = grid_of(result);
    if (grid != nullptr) text::write_plain_line(*grid, &out[size]);
    size += grid != nullptr ? kCells + 1 : 1;
  }
  out.resize(size - 1);
  return {std::move(out)};
}

Reply solve_all(const Puzzles& puzzles, const Call&) {
  return lines_of(puzzles.results_of<Solution>([](auto... spans) { solve(spans...); }),
                  [](const Solution& solution) { return solution ? &solution.grid : nullptr; });
}

Reply check_all(const Puzzles& puzzles, const Call&) {
  return list_of(puzzles.results_of<Verdict>([](auto... spans) { check(spans...); }),
                 [](std::string& out, Verdict verdict) {
                   out.append("\"").append(name(verdict)).append("\"");
                 });
}

Reply count_all(const Puzzles& puzzles, const Call& call) {
  const std::uint64_t limit = call.whole("limit", kDefaultCountLimit);
  const auto watcher = [](std::uint64_t solutions) {
    report_progress(solutions);
    return true;
  };
  return list_of(puzzles.size() == 1
                     ? std::vector{count(puzzles[0], limit, watcher)}
                     : puzzles.results_of<Count>([&](auto... spans) { count(spans..., limit); }),
                 [](std::string& out, Count result) { out += std::to_string(result.solutions); });
}

Reply canon_all(const Puzzles& puzzles, const Call&) {
  if (puzzles.have_marks()) return refuse("pencil marks have no minlex form");
  std::vector<Grid> forms(puzzles.size());
  canon(puzzles.grids(), forms);
  return lines_of(forms, [](const Grid& form) { return &form; });
}

const Exports kSearch = {
    {"solve", with_puzzles<solve_all>},
    {"check", with_puzzles<check_all>},
    {"count", with_puzzles<count_all>},
    {"canon", with_puzzles<canon_all>},
    {"target", [](const Call&) { return reply(vector_target()); }},
};

}  // namespace
}  // namespace nonet::js
