// The C interface: checks the arguments, and hands the work to the C++ library.
#include <nonet/nonet.h>

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <span>
#include <vector>

#include <nonet/nonet.hpp>

#include "c/guarded.hpp"
#include "logic/players/practice.hpp"

namespace nonet {
namespace {

static_assert(sizeof(Grid) == NONET_CELLS && alignof(Grid) == 1, "a C grid is read as a Grid");
static_assert(static_cast<int>(Symmetry::diagonal) == NONET_SYMMETRY_DIAGONAL);

// Results pass through a buffer of this many: enough for the search, and small for the cache.
constexpr std::size_t kStretch = 4096;
constexpr std::size_t kMostGrids = PTRDIFF_MAX / NONET_CELLS;

constexpr std::uint8_t code_of(Verdict verdict) { return NONET_NONE + static_cast<int>(verdict); }
static_assert(code_of(Verdict::unique) == NONET_UNIQUE && code_of(Verdict::clash) == NONET_CLASH);

void store(const Grid& grid, std::uint8_t* grids, std::size_t i) {
  std::memcpy(grids + i * NONET_CELLS, &grid, NONET_CELLS);
}

std::int32_t validate(const std::uint8_t* cells, std::size_t n, bool has_outputs) {
  if (n == 0) return NONET_OK;
  if (cells == nullptr || !has_outputs) return NONET_ERROR_NULL;
  if (n > kMostGrids) return NONET_ERROR_SIZE;
  std::uint8_t highest = 0;
  for (const std::uint8_t cell : std::span(cells, n * NONET_CELLS)) {
    highest = std::max(highest, cell);
  }
  return highest > 9 ? NONET_ERROR_CELL : NONET_OK;
}

// Has `job` answer the puzzles, alone or a stretch at a time, and calls `write(i, result)`.
template <class Result>
std::int32_t answer(const std::uint8_t* cells, std::size_t n, bool has_outputs, auto job,
                    auto write) {
  if (const std::int32_t error = validate(cells, n, has_outputs)) return error;
  const std::span puzzles(reinterpret_cast<const Grid*>(cells), n);
  return guarded([&] {
    if (n == 1) {
      write(0, job(puzzles[0]));
      return NONET_OK;
    }
    std::vector<Result> results;
    for (std::size_t first = 0; first < n; first += kStretch) {
      results.resize(std::min(kStretch, n - first));
      job(puzzles.subspan(first, results.size()), std::span(results));
      for (std::size_t i = 0; i < results.size(); ++i) write(first + i, results[i]);
    }
    return NONET_OK;
  });
}

// The library's names are string literals, so they end in a null.
const char* c_name(auto value) { return name(value).data(); }

nonet_rating rating_for_c(const Rating& rating) {
  if (rating.verdict != Verdict::unique) return {code_of(rating.verdict), 0, 0, "", ""};
  return {NONET_UNIQUE, rating.difficulty.tenths, rating.difficulty.at_least ? 1 : 0,
          c_name(rating.band()), c_name(rating.hardest)};
}

std::optional<Recipe> recipe_from(const nonet_recipe& given) {
  if (given.symmetry < NONET_SYMMETRY_NONE || given.symmetry > NONET_SYMMETRY_DIAGONAL) return {};
  if (given.least_givens < 0 || given.least_tenths < 0) return {};
  const auto range = [](int least, int most) {
    return Range{least, most == 0 ? kNoCeiling : most};
  };
  Recipe recipe = {.seed = given.seed,
                   .symmetry = static_cast<Symmetry>(given.symmetry),
                   .givens = range(given.least_givens, given.most_givens),
                   .attempts = given.attempts == 0 ? kDefaultAttempts : given.attempts};
  if (given.least_tenths != 0 || given.most_tenths != 0) {
    recipe.rating = range(given.least_tenths, given.most_tenths);
  }
  if (given.technique != nullptr) {
    const auto technique = logic::technique_named(given.technique);
    if (!technique) return {};
    recipe.technique = *technique;
  }
  return why_impossible(recipe) ? std::nullopt : std::optional(recipe);
}

std::int32_t write_series(const Recipe& recipe, std::uint64_t index, std::size_t n,
                          std::uint8_t* puzzles, std::uint8_t* solutions) {
  bool gave_up = false;
  for (std::size_t first = 0; first < n; first += kStretch) {
    std::vector<Generated> results(std::min(kStretch, n - first));
    gave_up = gave_up || generate(recipe, results, index + first) < results.size();
    for (std::size_t i = 0; i < results.size(); ++i) {
      store(results[i].puzzle, puzzles, first + i);
      if (solutions != nullptr) store(results[i].solution, solutions, first + i);
    }
  }
  return gave_up ? NONET_ERROR_GAVE_UP : NONET_OK;
}

}  // namespace
}  // namespace nonet

using namespace nonet;

const char* nonet_status_text(int32_t status) {
  switch (status) {
    case NONET_OK: return "ok";
    case NONET_NONE:
    case NONET_UNIQUE:
    case NONET_MULTIPLE:
    case NONET_CLASH: return c_name(static_cast<Verdict>(status - NONET_NONE));
    case NONET_ERROR_NULL: return "a pointer that is needed is null";
    case NONET_ERROR_CELL: return "a cell holds more than 9";
    case NONET_ERROR_SIZE: return "a batch or a struct has an impossible size";
    case NONET_ERROR_TEXT: return "the text is not one puzzle";
    case NONET_ERROR_RECIPE: return "no puzzle can meet the recipe";
    case NONET_ERROR_GAVE_UP: return "gave up";
    case NONET_ERROR_MEMORY: return "out of memory";
    case NONET_ERROR_OPTION: return "there is no such style or level";
    case NONET_ERROR_OVERFLOW: return "a count does not fit in 64 bits";
    default: return "unknown status";
  }
}

const char* nonet_version(void) { return NONET_VERSION; }

int32_t nonet_parse(const char* text, size_t length, uint8_t* puzzle) {
  if (text == nullptr || puzzle == nullptr) return NONET_ERROR_NULL;
  if (length > PTRDIFF_MAX) return NONET_ERROR_SIZE;
  return guarded([&] {
    const Parsed<Grid> parsed = parse({text, length});
    if (parsed) store(parsed.puzzle, puzzle, 0);
    return parsed ? NONET_OK : NONET_ERROR_TEXT;
  });
}

int32_t nonet_solve(const uint8_t* puzzle, uint8_t* solution) {
  uint8_t verdict = 0;
  const int32_t status = nonet_solve_batch(puzzle, 1, solution, &verdict);
  return status == NONET_OK ? verdict : status;
}

int32_t nonet_solve_batch(const uint8_t* puzzles, size_t n, uint8_t* solutions, uint8_t* verdicts) {
  return answer<Solution>(
      puzzles, n, solutions != nullptr && verdicts != nullptr,
      [](auto... arguments) { return solve(arguments...); },
      [&](size_t i, const Solution& solution) {
        store(solution.grid, solutions, i);
        verdicts[i] = code_of(solution.verdict);
      });
}

int32_t nonet_check(const uint8_t* puzzle) {
  uint8_t verdict = 0;
  const int32_t status = nonet_check_batch(puzzle, 1, &verdict);
  return status == NONET_OK ? verdict : status;
}

int32_t nonet_check_batch(const uint8_t* puzzles, size_t n, uint8_t* verdicts) {
  return answer<Verdict>(
      puzzles, n, verdicts != nullptr, [](auto... arguments) { return check(arguments...); },
      [&](size_t i, Verdict verdict) { verdicts[i] = code_of(verdict); });
}

int32_t nonet_count(const uint8_t* puzzle, uint64_t limit, uint64_t* count) {
  return nonet_count_batch(puzzle, 1, limit, count);
}

int32_t nonet_count_batch(const uint8_t* puzzles, size_t n, uint64_t limit, uint64_t* counts) {
  bool overflows = false;
  const int32_t status = answer<Count>(
      puzzles, n, counts != nullptr, [&](auto... arguments) { return count(arguments..., limit); },
      [&](size_t i, Count result) {
        counts[i] = result.solutions;
        overflows |= limit == 0 && result.limit_reached;
      });
  return status == NONET_OK && overflows ? NONET_ERROR_OVERFLOW : status;
}

int32_t nonet_canon(const uint8_t* grid, uint8_t* form) { return nonet_canon_batch(grid, 1, form); }

int32_t nonet_canon_batch(const uint8_t* grids, size_t n, uint8_t* forms) {
  return answer<Grid>(
      grids, n, forms != nullptr, [](auto... arguments) { return canon(arguments...); },
      [&](size_t i, const Grid& form) { store(form, forms, i); });
}

int32_t nonet_rate(const uint8_t* puzzle, nonet_rating* rating, size_t size) {
  const int32_t status = nonet_rate_batch(puzzle, 1, rating, size);
  return status == NONET_OK ? rating->verdict : status;
}

int32_t nonet_rate_batch(const uint8_t* puzzles, size_t n, nonet_rating* ratings, size_t size) {
  if (size != sizeof(nonet_rating)) return NONET_ERROR_SIZE;
  return answer<Rating>(
      puzzles, n, ratings != nullptr, [](auto... arguments) { return rate(arguments...); },
      [&](size_t i, const Rating& rating) { ratings[i] = rating_for_c(rating); });
}

int32_t nonet_generate(const nonet_recipe* recipe, uint64_t index, uint8_t* puzzle,
                       uint8_t* solution) {
  return nonet_generate_batch(recipe, index, 1, puzzle, solution);
}

int32_t nonet_generate_batch(const nonet_recipe* recipe, uint64_t index, size_t n, uint8_t* puzzles,
                             uint8_t* solutions) {
  if (recipe == nullptr || (puzzles == nullptr && n > 0)) return NONET_ERROR_NULL;
  if (recipe->size != sizeof(nonet_recipe) || n > kMostGrids) return NONET_ERROR_SIZE;
  return guarded([&]() -> int32_t {
    const std::optional<Recipe> checked = recipe_from(*recipe);
    return checked ? write_series(*checked, index, n, puzzles, solutions) : NONET_ERROR_RECIPE;
  });
}
