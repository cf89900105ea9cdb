// A program written against the released C++ interface. It must build and pass unchanged.
#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <initializer_list>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <nonet/nonet.hpp>

namespace {

using namespace nonet;

int failures = 0;

void expect(bool holds, const char* claim, int line) {
  if (holds) return;
  std::fprintf(stderr, "program.cpp:%d: %s\n", line, claim);
  ++failures;
}
#define EXPECT(...) expect(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, __LINE__)

constexpr std::string_view kPuzzle =
    ".2.9.5...59..3.2..7..6.2..5..935.46..54...78..83.275..8..2.9..4..5.4..26...5.3.7.";
constexpr std::string_view kSolution =
    "321975648596834217748612935179358462254196783683427591817269354935741826462583179";
constexpr std::string_view kForm =
    ".....1.23..1.234...2..5..16..24.715.6.83..2.47.58.2....8..7..3116.2..8..5......42";
constexpr std::string_view kChained =
    "..7.5.1........2..9......65..6.7..8.5...6......9..3....351..4.2...6...1.12..3...9";

Grid grid_of(std::string_view text) { return parse(text).puzzle; }

template <class Enum>
constexpr bool count_from_zero(std::initializer_list<Enum> values) {
  int next = 0;
  return std::ranges::all_of(values, [&](Enum value) { return static_cast<int>(value) == next++; });
}

void constants() {
  EXPECT(count_from_zero({Verdict::none, Verdict::unique, Verdict::multiple, Verdict::clash}));
  EXPECT(count_from_zero({Band::easy, Band::medium, Band::hard, Band::diabolical}));
  EXPECT(
      count_from_zero({Layout::line, Layout::grid, Layout::rows, Layout::pretty, Layout::marks}));
  EXPECT(count_from_zero({Symmetry::none, Symmetry::rotate180, Symmetry::rotate90, Symmetry::mirror,
                          Symmetry::diagonal}));
  using enum Technique;
  // clang-format off
  EXPECT(count_from_zero({
      none, last_value, hidden_single, direct_pointing, direct_claiming, direct_hidden_pair,
      naked_single, direct_hidden_triple, pointing, claiming, naked_pair, x_wing, hidden_pair,
      naked_triple, swordfish, hidden_triple, xy_wing, xyz_wing, unique_rectangle, unique_loop,
      naked_quad, jellyfish, hidden_quad, bug, aligned_pair, x_cycle, y_cycle, forcing_x_chain,
      cycle, forcing_chain, aligned_triplet, nishio, cell_chains, region_chains, dynamic_chains,
      dynamic_chains_plus, nested_chains, trial}));
  // clang-format on
  EXPECT(kTechniques > static_cast<std::size_t>(trial));
  EXPECT(kCells == 81 && kNoCeiling == std::numeric_limits<int>::max());
  EXPECT(kDefaultCountLimit == 1'000'000 && kDefaultAttempts == 1'000'000);
  EXPECT(name(Verdict::clash) == "clash" && name(Symmetry::mirror) == "mirror");
  EXPECT(name(Band::hard) == "hard" && name(naked_pair) == "Naked pair");
  EXPECT(!vector_target().empty());
}

void values() {
  DigitSet set = {2, 9};
  set.insert(4);
  set.erase(9);
  EXPECT(set.bits() == 0b1010 && set == DigitSet::from_bits(0b1010) && set.size() == 2);
  EXPECT(set.contains(4) && set.lowest() == 2 && DigitSet().empty());
  EXPECT(std::vector<int>(set.begin(), set.end()) == std::vector{2, 4});
  DigitSet::Iterator at = set.begin();
  EXPECT(*at++ == 2);
  EXPECT(*at == 4);
  EXPECT(++at == set.end());
  EXPECT(((set | DigitSet{1}) & (DigitSet::all() - DigitSet{2})) == DigitSet{1, 4});
  set |= {5, 6};
  set &= {4, 5, 6};
  set -= {5};
  EXPECT(set == DigitSet{4, 6});

  Grid grid = grid_of(kPuzzle);
  EXPECT(grid.cells[1] == 2 && grid.givens() == 36 && Grid{} < grid && !find_clash(grid));
  Marks marks = grid;
  marks[0] = set;
  EXPECT(marks.cells[0] == set && marks.singles() == grid && Marks() == Grid{});
  grid[0] = 2;
  EXPECT(find_clash(grid) == Clash{.first = 0, .second = 1, .digit = 2});
}

void text() {
  const Parsed<Grid> parsed = parse(kPuzzle);
  EXPECT(parsed && to_string(parsed.puzzle) == kPuzzle);
  EXPECT(to_string(parsed.puzzle, Layout::grid).starts_with("0 2 0 9 0 5 0 0 0\n5 9 0"));
  EXPECT(to_string(parsed.puzzle, Layout::rows).starts_with("020905000\n590"));
  EXPECT(grid_of(to_string(parsed.puzzle, Layout::pretty)) == parsed.puzzle);
  const std::string pencilled = to_string(Marks(parsed.puzzle));
  const Parsed<Marks> marks = parse_marks(pencilled);
  EXPECT(pencilled.starts_with("123456789.2.......") && marks && marks.puzzle == parsed.puzzle);
  const Parsed<Grid> bad = parse(kPuzzle.substr(1));
  const ParseError error = bad.error.value_or(ParseError{});
  EXPECT(!bad && error.line == 1 && error.column == 0 && !error.message.empty());
}

// The calls for a span, which come for both `Grid` and `Marks`.
template <class Puzzle>
void spans() {
  const std::vector<Puzzle> puzzles = {grid_of(kPuzzle), Grid{}};
  std::array<Solution, 2> solutions;
  std::array<std::optional<Grid>, 2> any;
  std::array<Verdict, 2> verdicts{};
  std::array<Count, 2> counts;
  std::array<Rating, 2> ratings;
  const std::array<Effort, 4> efforts = {solve(puzzles, solutions), solve_any(puzzles, any),
                                         check(puzzles, verdicts), count(puzzles, counts, 5)};
  rate(puzzles, ratings, kNoCeiling);
  EXPECT(efforts[0].guesses > 0);
  EXPECT(solutions[0] == solve(puzzles[0]) && solutions[1].verdict == Verdict::multiple);
  EXPECT(any[0] == grid_of(kSolution) && any[1]);
  EXPECT(verdicts == std::array{Verdict::unique, Verdict::multiple});
  EXPECT(counts[0].solutions == 1 && counts[1] == Count{.solutions = 5, .limit_reached = true});
  EXPECT(ratings[0] == rate(puzzles[0]) && ratings[1].verdict == Verdict::multiple);
}

void solving() {
  const Grid puzzle = grid_of(kPuzzle);
  const Solution solution = solve(puzzle);
  EXPECT(solution && solution.verdict == Verdict::unique && to_string(solution.grid) == kSolution);
  EXPECT(solve_any(puzzle) == solution.grid && check(puzzle) == Verdict::unique);
  EXPECT(count(puzzle) == Count{1, false});
  const CountWatcher stop = [](std::uint64_t) { return false; };
  EXPECT(count(Grid{}, 0, stop).limit_reached);
  std::vector<Grid> seen;
  for_each_solution(Grid{}, [&](const Grid& grid) {
    seen.push_back(grid);
    return seen.size() < 2;
  });
  EXPECT(seen.size() == 2 && seen[0] == solve(Grid{}).grid && seen[0] < seen[1]);
}

void rating() {
  const Rating rated = rate(grid_of(kChained));
  EXPECT(rated.verdict == Verdict::unique && rated.hardest == Technique::cell_chains);
  EXPECT(rated.difficulty == Difficulty{.tenths = 83, .at_least = false});
  EXPECT(rated.first_step.tenths == 12 && rated.first_placement.tenths == 12);
  EXPECT(rated.band() == Band::diabolical && band_of(25) == Band::hard);
  EXPECT(rated.count(rated.hardest) > 0 && rated.counts[0] == 0);
  EXPECT(rate(grid_of(kChained), 20).difficulty.at_least);
  EXPECT(to_string(Difficulty{95, true}) == "9.5+");
}

void explaining() {
  const Explanation next = hint(grid_of(kPuzzle));
  const Step& step = next.steps.at(0);
  const Candidate placed = step.placements.at(0);
  EXPECT(next.verdict == Verdict::unique && next.start.placed == grid_of(kPuzzle));
  EXPECT(step.technique == Technique::last_value || step.technique == Technique::hidden_single);
  EXPECT(step.difficulty.tenths <= 12 && step.type == 0 && step.eliminations.empty());
  EXPECT(grid_of(kSolution)[placed.cell] == placed.digit && Candidate{} < placed);
  const Pattern& pattern = step.pattern;
  EXPECT(pattern.base.candidates == step.placements && pattern.base.houses.size() == 1);
  EXPECT(pattern.cover == Part{} && pattern.extra == Part{});

  const Explanation whole = explain(grid_of(kChained));
  Position position = whole.start;
  int chains = 0;
  for (const Step& each : whole.steps) {
    position.apply(each);
    const Description words = describe(each);
    EXPECT(!words.title.empty() && !words.result.empty() && !words.reason.empty());
    EXPECT(words.chains.size() == each.pattern.chains.size());
    for (const Chain& chain : each.pattern.chains) {
      const Link& first = chain.front();
      EXPECT(first == Link{.candidate = first.candidate,
                           .holds = first.holds,
                           .parents = {},
                           .house = std::nullopt,
                           .through = Technique::none});
      ++chains;
    }
  }
  EXPECT(chains > 0 && position != whole.start && position.placed == solve(grid_of(kChained)).grid);
  EXPECT(position.candidates == position.placed);
}

void generating() {
  EXPECT(ratings_of(Band::hard) == Range{.least = 25, .most = 49});
  const Recipe recipe = {.seed = 1,
                         .symmetry = Symmetry::rotate180,
                         .givens = {30, 40},
                         .rating = ratings_of(Band::easy),
                         .attempts = 100'000};
  const Generated made = generate(recipe, 1);
  EXPECT(made && made.attempts > 0 &&
         solve(made.puzzle) == Solution{Verdict::unique, made.solution});
  EXPECT(recipe.givens.contains(made.puzzle.givens()) && rate(made.puzzle).band() == Band::easy);
  std::array<Generated, 2> series;
  const GenerateWatcher go_on = [](std::size_t, std::uint64_t) { return true; };
  EXPECT(generate(recipe, series, 1, go_on) == 2 && series[0] == made);
  EXPECT(generate(recipe, series) == 2 && series[0] == generate(recipe));
  EXPECT(!why_impossible(recipe) && why_impossible({.givens = {0, 16}}));
  EXPECT(generate_solved(1).givens() == 81 && check(generate_solved(1, 2)) == Verdict::unique);
}

void transforming() {
  const std::array<Grid, 1> puzzles = {grid_of(kPuzzle)};
  const Minimized least = minimize(puzzles[0]);
  EXPECT(least && least.verdict == Verdict::unique && least.puzzle.givens() < 36);
  EXPECT(solve(least.puzzle) == solve(puzzles[0]));
  std::array<Minimized, 1> minimized;
  minimize(puzzles, minimized, 7, 3);
  EXPECT(minimized[0] == minimize(puzzles[0], 7, 3));

  std::array<Grid, 1> forms;
  canon(puzzles, forms);
  EXPECT(to_string(forms[0]) == kForm && canon(shuffle(puzzles[0], 7)) == forms[0]);
  EXPECT(shuffle(Marks(puzzles[0]), 7, 3) == shuffle(puzzles[0], 7, 3));
}

}  // namespace

int main() {
  constants();
  values();
  text();
  spans<Grid>();
  spans<Marks>();
  solving();
  rating();
  explaining();
  generating();
  transforming();
  return failures == 0 ? 0 : 1;
}
