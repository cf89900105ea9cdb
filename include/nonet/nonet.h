/* nonet's C interface, for C99 and for any language that can call C.
 *
 * A grid is 81 bytes, row by row: a digit from 1 to 9, or 0 for a blank. A batch is `n` grids, one
 * after another, and is several times faster than a call for each.
 *
 * But for the reply of nonet_run, all buffers are the caller's and all strings are static. A call
 * with a bad argument returns a negative status and writes nothing. Grids may be written over the
 * puzzles that they come from. Calls keep no state and start no threads, and may be made from many
 * threads at once.
 */
#ifndef NONET_NONET_H
#define NONET_NONET_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(readability-identifier-naming): these are the conventions of C. */

#define NONET_CELLS 81

/* A status is NONET_OK, an error or, where a function says so, a verdict. */
enum {
  NONET_OK = 0,

  NONET_NONE = 1,     /* No solution, although no two givens conflict. */
  NONET_UNIQUE = 2,   /* Exactly one solution. */
  NONET_MULTIPLE = 3, /* Two or more. */
  NONET_CLASH = 4,    /* No solution, because two givens conflict. */

  NONET_ERROR_NULL = -1,    /* A pointer that is needed is null. */
  NONET_ERROR_CELL = -2,    /* A cell holds more than 9. */
  NONET_ERROR_SIZE = -3,    /* `n` is beyond any buffer, or a struct's size is wrong. */
  NONET_ERROR_TEXT = -4,    /* The text is not one puzzle. */
  NONET_ERROR_RECIPE = -5,  /* No puzzle can meet the recipe. */
  NONET_ERROR_GAVE_UP = -6, /* The recipe's attempts ran out. */
  NONET_ERROR_MEMORY = -7,
  NONET_ERROR_OPTION = -8,  /* A style or a level is not one of those below. */
  NONET_ERROR_OVERFLOW = -9 /* A count does not fit in 64 bits. */
};

/* "unique" for NONET_UNIQUE, and so on; a phrase for an error. Never null. */
const char* nonet_status_text(int32_t status);

/* The version of the library that is loaded, such as "0.1.0". */
const char* nonet_version(void);

/* Reads the one puzzle in `length` bytes of UTF-8, on a line or drawn in rows. */
int32_t nonet_parse(const char* text, size_t length, uint8_t* puzzle);

/* The lexicographically smallest solution, or all blanks if there is none. Returns the verdict. */
int32_t nonet_solve(const uint8_t* puzzle, uint8_t* solution);
int32_t nonet_solve_batch(const uint8_t* puzzles, size_t n, uint8_t* solutions, uint8_t* verdicts);

/* Returns the verdict. */
int32_t nonet_check(const uint8_t* puzzle);
int32_t nonet_check_batch(const uint8_t* puzzles, size_t n, uint8_t* verdicts);

/* The number of solutions; a count that equals `limit` stopped there. A limit of 0 is no limit:
 * a count that does not fit is then UINT64_MAX, and the status NONET_ERROR_OVERFLOW. */
int32_t nonet_count(const uint8_t* puzzle, uint64_t limit, uint64_t* count);
int32_t nonet_count_batch(const uint8_t* puzzles, size_t n, uint64_t limit, uint64_t* counts);

/* The minlex form. Two grids are equivalent exactly if their forms are equal. */
int32_t nonet_canon(const uint8_t* grid, uint8_t* form);
int32_t nonet_canon_batch(const uint8_t* grids, size_t n, uint8_t* forms);

/* Only a unique puzzle is rated. For any other, the numbers are 0 and the strings are empty. */
typedef struct nonet_rating {
  int32_t verdict;
  int32_t tenths;        /* On the scale of Sudoku Explainer: 72 is 7.2. */
  int32_t at_least;      /* 1 if the true figure is `tenths` or more. */
  const char* band;      /* "easy", "medium", "hard" or "diabolical". */
  const char* technique; /* The hardest that is needed, such as "Naked pair". */
} nonet_rating;

/* `size` is sizeof(nonet_rating). The first returns the verdict. */
int32_t nonet_rate(const uint8_t* puzzle, nonet_rating* rating, size_t size);
int32_t nonet_rate_batch(const uint8_t* puzzles, size_t n, nonet_rating* ratings, size_t size);

enum {
  NONET_SYMMETRY_NONE = 0,
  NONET_SYMMETRY_ROTATE180 = 1,
  NONET_SYMMETRY_ROTATE90 = 2,
  NONET_SYMMETRY_MIRROR = 3,
  NONET_SYMMETRY_DIAGONAL = 4
};

/* Defines an endless series of puzzles. A field that is 0 asks for nothing, so in C it is enough to
 * write `nonet_recipe recipe = {.size = sizeof recipe, .seed = 1};`. */
typedef struct nonet_recipe {
  uint32_t size; /* sizeof(nonet_recipe). */
  int32_t symmetry;
  uint64_t seed;
  int32_t least_givens, most_givens;
  int32_t least_tenths, most_tenths; /* Of the rating. */
  uint64_t attempts;                 /* For one puzzle. 0 stands for a million. */
  const char* technique;             /* As for `nonet generate --technique`, such as "x-wing". */
} nonet_recipe;

/* The puzzle at `index` in the series, or the `n` from there on. Solutions are not written if
 * their pointer is null. After NONET_ERROR_GAVE_UP, the grids from that puzzle on are blank. */
int32_t nonet_generate(const nonet_recipe* recipe, uint64_t index, uint8_t* puzzle,
                       uint8_t* solution);
int32_t nonet_generate_batch(const nonet_recipe* recipe, uint64_t index, size_t n, uint8_t* puzzles,
                             uint8_t* solutions);

/* A build with NONET_BUILD_CLI off lacks the calls from here on. */

/* Runs any job of the command on puzzles of any kind. The request is `length` bytes of JSON, such
 * as
 * {"job": "count", "puzzles": ["..."], "options": {"size": 6}}. With NONET_OK, `*reply` is a JSON
 * object that ends in a null, and that nonet_free must be given. It has `error` if the request is
 * wrong; or else `exit_status`, and `results` or, with the option `to`, `text` and `messages`. */
int32_t nonet_run(const char* request, size_t length, char** reply);
void nonet_free(char* reply);

enum { NONET_STYLE_EXPLAINER = 0, NONET_STYLE_PLAYERS = 1 };

/* The next two write one JSON object, as snprintf would: at most `size` bytes, of which the last is
 * a null. They return the length of the whole text, so it was cut short if that is `size` or more.
 * `json` may be null if `size` is 0. */

/* `status`, which is "ok" or else the verdict, and with "ok" the `steps` to the solution. */
int32_t nonet_explain(const uint8_t* puzzle, int32_t style, char* json, size_t size);

/* `status` and the rest, as `nonet hint --to json` has them at a level from 1 to 3. The position is
 * `length` bytes of UTF-8: a puzzle, a saved game, or JSON with `puzzle`, `entries` and `marks`. */
int32_t nonet_hint(const char* position, size_t length, int32_t style, int32_t level, char* json,
                   size_t size);

/* NOLINTEND(readability-identifier-naming) */

#ifdef __cplusplus
}
#endif

#endif
