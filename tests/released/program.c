/* A program written against the released C interface. It must build and pass unchanged. */
#include <stdio.h>
#include <string.h>

#include <nonet/nonet.h>

static int failures = 0;

static void expect(int holds, const char* claim, int line) {
  if (holds) return;
  fprintf(stderr, "program.c:%d: %s\n", line, claim);
  ++failures;
}
#define EXPECT(claim) expect(claim, #claim, __LINE__)

static const char kPuzzle[] =
    ".2.9.5...59..3.2..7..6.2..5..935.46..54...78..83.275..8..2.9..4..5.4..26...5.3.7.";
static const char kSolution[] =
    "321975648596834217748612935179358462254196783683427591817269354935741826462583179";
static const char kForm[] =
    ".....1.23..1.234...2..5..16..24.715.6.83..2.47.58.2....8..7..3116.2..8..5......42";

/* The puzzle, and then the empty grid. */
static uint8_t puzzles[2 * NONET_CELLS];

static int is(const uint8_t* grid, const char* text) {
  for (int cell = 0; cell < NONET_CELLS; ++cell) {
    if (grid[cell] != (text[cell] == '.' ? 0 : text[cell] - '0')) return 0;
  }
  return 1;
}

/* Programs that are already compiled hold these numbers. */
static void constants(void) {
  const int numbers[] = {
      NONET_ERROR_MEMORY, NONET_ERROR_GAVE_UP, NONET_ERROR_RECIPE, NONET_ERROR_TEXT,
      NONET_ERROR_SIZE,   NONET_ERROR_CELL,    NONET_ERROR_NULL,   NONET_OK,
      NONET_NONE,         NONET_UNIQUE,        NONET_MULTIPLE,     NONET_CLASH};
  for (int i = 0; i < 12; ++i) EXPECT(numbers[i] == i - 7);
  const int symmetries[] = {NONET_SYMMETRY_NONE, NONET_SYMMETRY_ROTATE180, NONET_SYMMETRY_ROTATE90,
                            NONET_SYMMETRY_MIRROR, NONET_SYMMETRY_DIAGONAL};
  for (int i = 0; i < 5; ++i) EXPECT(symmetries[i] == i);
  EXPECT(NONET_CELLS == 81);
  EXPECT(strcmp(nonet_status_text(NONET_UNIQUE), "unique") == 0);
  EXPECT(strchr(nonet_version(), '.') != NULL);
}

static void solving(void) {
  uint8_t grids[2 * NONET_CELLS];
  uint8_t verdicts[2];
  uint64_t counts[2];
  EXPECT(nonet_solve(puzzles, grids) == NONET_UNIQUE && is(grids, kSolution));
  EXPECT(nonet_canon(puzzles, grids) == NONET_OK && is(grids, kForm));
  EXPECT(nonet_solve_batch(puzzles, 2, grids, verdicts) == NONET_OK && is(grids, kSolution));
  EXPECT(verdicts[0] == NONET_UNIQUE && verdicts[1] == NONET_MULTIPLE);
  EXPECT(nonet_canon_batch(puzzles, 2, grids) == NONET_OK && is(grids, kForm));
  EXPECT(nonet_check(puzzles + NONET_CELLS) == NONET_MULTIPLE);
  EXPECT(nonet_check_batch(puzzles + NONET_CELLS, 1, verdicts) == NONET_OK);
  EXPECT(verdicts[0] == NONET_MULTIPLE);
  EXPECT(nonet_count(puzzles, 0, counts) == NONET_OK && counts[0] == 1);
  EXPECT(nonet_count_batch(puzzles, 2, 5, counts) == NONET_OK && counts[0] == 1 && counts[1] == 5);
  EXPECT(nonet_check(NULL) == NONET_ERROR_NULL);
  EXPECT(nonet_parse("123", 3, grids) == NONET_ERROR_TEXT);
  grids[0] = 10;
  EXPECT(nonet_check(grids) == NONET_ERROR_CELL);
}

static void rating(void) {
  nonet_rating one;
  EXPECT(nonet_rate(puzzles, &one, sizeof one) == NONET_UNIQUE);
  EXPECT(one.verdict == NONET_UNIQUE && one.tenths == 12 && one.at_least == 0);
  EXPECT(strcmp(one.band, "easy") == 0 && strcmp(one.technique, "Hidden single") == 0);
  EXPECT(nonet_rate(puzzles, &one, 1) == NONET_ERROR_SIZE);
  nonet_rating two[2];
  EXPECT(nonet_rate_batch(puzzles, 2, two, sizeof two[0]) == NONET_OK);
  EXPECT(two[0].tenths == 12 && two[1].verdict == NONET_MULTIPLE && two[1].band[0] == 0);
}

static void generating(void) {
  nonet_recipe recipe = {.size = sizeof recipe,
                         .symmetry = NONET_SYMMETRY_ROTATE180,
                         .seed = 1,
                         .least_givens = 30,
                         .most_givens = 40,
                         .least_tenths = 10,
                         .most_tenths = 14,
                         .attempts = 100000};
  uint8_t series[2 * NONET_CELLS], puzzle[NONET_CELLS], solution[NONET_CELLS], found[NONET_CELLS];
  EXPECT(nonet_generate_batch(&recipe, 0, 2, series, NULL) == NONET_OK);
  EXPECT(nonet_generate(&recipe, 1, puzzle, solution) == NONET_OK);
  EXPECT(memcmp(puzzle, series + NONET_CELLS, NONET_CELLS) == 0);
  EXPECT(nonet_solve(puzzle, found) == NONET_UNIQUE && memcmp(found, solution, NONET_CELLS) == 0);
  for (int cell = 0; cell < NONET_CELLS; ++cell) EXPECT(!puzzle[cell] == !puzzle[80 - cell]);
  recipe = (nonet_recipe){.size = sizeof recipe, .most_givens = 16};
  EXPECT(nonet_generate(&recipe, 0, puzzle, NULL) == NONET_ERROR_RECIPE);
  recipe = (nonet_recipe){.size = sizeof recipe, .most_givens = 17, .attempts = 1};
  EXPECT(nonet_generate(&recipe, 0, puzzle, NULL) == NONET_ERROR_GAVE_UP);
}

int main(void) {
  EXPECT(nonet_parse(kPuzzle, strlen(kPuzzle), puzzles) == NONET_OK && is(puzzles, kPuzzle));
  constants();
  solving();
  rating();
  generating();
  return failures != 0;
}
