import {
  canon,
  check,
  checkAnswers,
  convert,
  count,
  explain,
  generate,
  hint,
  minimize,
  rate,
  run,
  shuffle,
  solve,
  solveAll,
  why,
} from "nonet";
import { describe, expect, test } from "vitest";
import { CLASH, command, EMPTY, PUZZLE, SOLUTION, UNSOLVABLE } from "./support.js";

const cellsOf = (line) => Array.from(line, Number);
const rowsOf = (line) => line.match(/.{9}/g).map(cellsOf);
const MARKS = Array.from(PUZZLE, (cell, i) =>
  i === 0 ? "1.3......" : "123456789".replace(/./g, (d) => (cell === "0" || d === cell ? d : ".")),
).join("");

describe("a puzzle", () => {
  test("gives one answer, and an array gives an array", () => {
    expect(solve(PUZZLE)).toBe(SOLUTION);
    expect(solve([PUZZLE, CLASH, UNSOLVABLE])).toEqual([SOLUTION, null, null]);
    expect(solve([PUZZLE])).toEqual([SOLUTION]);
    expect(solve([])).toEqual([]);
    expect([PUZZLE, CLASH].map(solve)).toEqual([SOLUTION, null]);
    expect(check([PUZZLE, EMPTY, UNSOLVABLE, CLASH])).toEqual([
      "unique",
      "multiple",
      "none",
      "clash",
    ]);
  });

  test("may be in any layout, or have pencil marks", () => {
    const drawn = `\ufeff제목\r\n${rowsOf(PUZZLE)
      .map((row) => row.join(" "))
      .join("\r\n")}`;
    expect(solve([PUZZLE, drawn, MARKS, PUZZLE])).toEqual(Array(4).fill(SOLUTION));
    expect(solve(MARKS.replace("1.3", "1.."))).toBeNull();
    expect(() => canon(MARKS)).toThrow("pencil marks have no minlex form");
  });

  test("of numbers is answered in its own form", () => {
    expect(solve(cellsOf(PUZZLE))).toEqual(cellsOf(SOLUTION));
    expect(solve(rowsOf(PUZZLE))).toEqual(rowsOf(SOLUTION));
    expect(solve(Array(9).fill(cellsOf(PUZZLE)))).toEqual(Array(9).fill(cellsOf(SOLUTION)));
    expect(solve([rowsOf(PUZZLE), PUZZLE])).toEqual([rowsOf(SOLUTION), SOLUTION]);
  });
});

test("count stops at its limit", () => {
  expect(() => count([PUZZLE, EMPTY])).toThrow("puzzle 1: there are at least 1000000 solutions");
  expect(count([EMPTY, PUZZLE, CLASH], { limit: 1000 })).toEqual([1000, 1, 0]);
  expect(count(PUZZLE, { limit: 0 })).toBe(1);
  expect(count(".".repeat(81), { limit: 0 })).toBe(6670903752021072936960n);
  expect(count(PUZZLE, { limit: 2n ** 64n - 1n })).toBe(1);
});

describe("as the command does", () => {
  const puzzles = generate({ n: 20, seed: 3 });
  const rows = (...words) =>
    command([...words, "--to", "json"], puzzles).map((row) => JSON.parse(row));

  test("rate", () => {
    const ratings = rate(puzzles).map(({ verdict, ...fields }) =>
      verdict === "unique" ? fields : null,
    );
    expect(rows("rate")).toMatchObject(ratings);
    expect(Object.keys(ratings[0])).toEqual(expect.arrayContaining(["rating", "band", "counts"]));
    expect(rate(EMPTY)).toEqual({ verdict: "multiple" });
  });

  test("explain", () => {
    expect(explain(puzzles)).toEqual(rows("explain").map((row) => row.steps));
    expect(explain(PUZZLE, { hint: true })).toEqual(explain(PUZZLE).slice(0, 1));
  });

  test("minimize, shuffle and convert", () => {
    const full = solve(puzzles);
    expect(minimize([...full, EMPTY], { seed: 1 })).toEqual([
      ...command(["minimize", "--seed", "1"], full),
      null,
    ]);
    const many = Array(2000).fill(PUZZLE);
    expect(shuffle(many, { seed: 1 })).toEqual(command(["shuffle", "--seed", "1"], many));
    for (const to of ["grid", "pretty", "link", "svg", "html"]) {
      expect(convert(puzzles, { to })).toBe(command(["convert", "--to", to], puzzles).join("\n"));
    }
  });

  test("solve's options", () => {
    expect(solve(puzzles, { any: true })).toEqual(solve(puzzles, { method: "fewest" }));
    expect(solve(puzzles, { method: "fewest", heat: true })).toEqual(
      rows("solve", "--method", "fewest", "--heat").map((row) => row.heat),
    );
    const open = PUZZLE.slice(0, 54).padEnd(81, ".");
    expect([...solveAll(open)]).toEqual(command(["solve", "--all"], [open]));
    expect([...solveAll(CLASH)]).toEqual([]);
    expect(solveAll(Array(81).fill(0)).next().value).toEqual(cellsOf(solve(EMPTY)));
  });

  test.each([
    [{}, ""],
    [{ difficulty: "hard" }, "--difficulty hard"],
    [{ rating: [2.5, null], symmetry: "mirror" }, "--rating 2.5.. --symmetry mirror"],
    [{ givens: [30, 32] }, "--givens 30..32"],
    [{ technique: "x-wing" }, "--technique x-wing"],
    [{ solved: true }, "--solved"],
  ])("generate %o", (options, words) => {
    const seed = 2n ** 63n + 1n;
    const series = command(`generate -n 4 --seed ${seed} ${words}`.trim().split(" "));
    expect(generate({ ...options, seed, n: 4 })).toEqual(series);
    expect(generate({ ...options, seed, start: 3 })).toBe(series[3]);
  });
});

test("nested chains take the place of a lower bound, and of a trial", () => {
  const puzzle =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
  const [row] = command(["rate", "--nested", "--to", "json"], [puzzle]);
  expect(rate(puzzle).at_least).toBe(true);
  expect(rate(puzzle, { nested: true })).toMatchObject({
    rating: JSON.parse(row).rating,
    at_least: false,
  });
  const steps = explain(puzzle, { nested: true, hint: true });
  expect(steps.flatMap((step) => step.pattern.chains.flat()).some((link) => link.proof)).toBe(true);
});

test("explain has two styles", () => {
  const puzzle = generate({ seed: 1, technique: "skyscraper" });
  const techniques = (style) => explain(puzzle, { style }).map((step) => step.technique);
  expect(techniques("players")).toContain("Skyscraper");
  expect(techniques("explainer")).not.toContain("Skyscraper");
});

test("hint tells the next move, or the mistakes", () => {
  const entries = `1${".".repeat(80)}`;
  const first = { row: 1, column: 1 };
  const positions = [PUZZLE, { puzzle: PUZZLE, entries: SOLUTION }, EMPTY, CLASH];
  expect(hint(positions).map(({ status }) => status)).toEqual([
    "ok",
    "solved",
    "multiple",
    "clash",
  ]);
  expect(hint(PUZZLE).steps.at(-1).placements).toHaveLength(1);
  expect(hint(CLASH).reason).toBe("r1c1 and r1c2 both hold 1");
  expect(hint(PUZZLE, { entries }).mistakes).toEqual([{ ...first, digit: 1, kind: "entry" }]);
  expect(
    hint({ puzzle: PUZZLE, marks: "1".padEnd(9, ".") + "123456789".repeat(80) }).mistakes,
  ).toEqual([{ ...first, digit: 3, kind: "mark" }]);
  expect(
    hint({ puzzle: PUZZLE, entries }, { entries: Array(81).fill(0).with(2, 4) }).mistakes,
  ).toHaveLength(2);
  expect(new Set([1, 2, 3].map((level) => hint(PUZZLE, { level }).text)).size).toBe(3);
});

test("a verdict and a wrong answer have their reasons", () => {
  expect(why([PUZZLE, CLASH])).toEqual([null, "r1c1 and r1c2 both hold 1"]);
  expect(checkAnswers(rowsOf(PUZZLE), cellsOf(SOLUTION))).toBeNull();
  expect(
    checkAnswers([PUZZLE, EMPTY, PUZZLE, UNSOLVABLE], [SOLUTION, SOLUTION, "", SOLUTION]),
  ).toEqual([null, null, expect.stringMatching("no answer"), "the puzzle has no solution"]);
});

test("canon drops equivalents, however far apart", () => {
  const [first, last, excluded] = generate({ n: 3, seed: 1 });
  const puzzles = [first, ...shuffle(Array(2000).fill(first), { seed: 1 }), excluded, last];
  expect(canon(puzzles, { dedupe: true, exclude: [shuffle(excluded)] })).toEqual([first, last]);
  for (const _ of [1, 2]) expect(canon([first], { dedupe: true })).toEqual([first]);
});

test("without a seed, each puzzle is new", () => {
  expect(generate()).not.toBe(generate());
  expect(shuffle(PUZZLE)).not.toBe(shuffle(PUZZLE));
});

test.each([
  [() => solve(PUZZLE.slice(1)), "line 1: 80 cells, not 81"],
  [() => solve(""), "no puzzle found"],
  [() => solve(`${PUZZLE}\n${PUZZLE}`), "line 2: there is more than one puzzle"],
  [() => solve([...Array(3000).fill(PUZZLE), "123"]), /^puzzle 3000: line 1/],
  [() => solve([`${PUZZLE}\0${PUZZLE}`]), "puzzle 0: the text holds a NUL"],
  [() => solve([PUZZLE, null]), /^puzzle 1: /],
  [() => solve(), "no puzzle found"],
  [() => solve(cellsOf(PUZZLE).with(0, Number.NaN)), "r1c1: NaN"],
  [() => solve(PUZZLE, { all: true, to: "csv" }), "only run and convert"],
  [() => shuffle(PUZZLE, { copies: 2 }), "use run"],
  [() => run("slove", PUZZLE), "one of solve"],
  [() => solve(cellsOf(PUZZLE).with(11, 12)), "r2c3: 12"],
  [() => solve(cellsOf(PUZZLE).slice(1)), "80 cells, not 81"],
  [() => solve(rowsOf(PUZZLE).with(4, [1])), "row 5 has 1 cell"],
  [() => count(PUZZLE, 5), "options are an object, not 5"],
  [() => count(PUZZLE, { limit: -1 }), "limit takes"],
  [() => explain(EMPTY), "the verdict is multiple"],
  [() => explain([PUZZLE, CLASH]), /^puzzle 1: .* clash/],
  [() => hint(PUZZLE, { entries: "123" }), "the entries: "],
  [
    () => hint([PUZZLE, { puzzle: PUZZLE, marks: "2" }]),
    "puzzle 1: line 1: the marks: 1 character, not 729",
  ],
  [() => generate({ technique: "luck" }), "x-wing"],
  [() => generate({ dificulty: "hard" }), "there is no option dificulty"],
  [() => generate({ difficulty: "evil" }), "easy, medium, hard, diabolical, not 'evil'"],
  [() => generate({ difficulty: "hard", rating: 3 }), /difficulty.*rating/],
  [() => generate({ seed: 2 ** 60 }), "must be a bigint"],
  [() => generate({ rating: 2.55 }), "such as 2.5"],
  [() => generate({ givens: 16 }), "17"],
  [
    () => generate({ givens: 19, effort: 10, seed: 1 }),
    "gave up on puzzle 1 of 1 after 10 candidates",
  ],
  [() => generate({ solved: true, givens: 30 }), /solved.*givens/],
])("bad input throws its cause: %#", (bad, cause) => {
  expect(bad).toThrow(cause);
  expect(solve(PUZZLE)).toBe(SOLUTION);
});
