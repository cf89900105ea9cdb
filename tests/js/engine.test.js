// The WebAssembly target of the search, against a slow solver and against the other targets.
import { canon, check, count, generate, solve } from "nonet";
import { vectorTarget } from "nonet/internal";
import { expect, test } from "vitest";
import { command, randomSource, slowSolutions } from "./support.js";

/** Puzzles with a few cells blanked or overwritten, which gives every verdict. */
function spoilt(puzzles, seed) {
  const below = randomSource(seed);
  return puzzles.map((puzzle) => {
    const cells = [...puzzle];
    for (let n = below(6); n > 0; n--) cells[below(81)] = below(4) ? "." : String(1 + below(9));
    return cells.join("");
  });
}

test("the module has the SIMD target", () => {
  expect(vectorTarget()).toBe("simd128");
});

test("both engines agree with a slow solver", () => {
  const puzzles = spoilt(generate({ n: 300, seed: 1, givens: 36 }), 1);
  const slow = puzzles.map((puzzle) => slowSolutions(puzzle, 20));
  const smallest = slow.map((solutions) => solutions[0] ?? null);
  const counts = slow.map((solutions) => solutions.length);
  expect(new Set(check(puzzles)).size).toBe(4);
  expect(solve(puzzles)).toEqual(smallest);
  expect(count(puzzles, { limit: 20 })).toEqual(counts);
  expect(puzzles.map((puzzle) => solve(puzzle))).toEqual(smallest);
  expect(puzzles.map((puzzle) => count(puzzle, { limit: 20 }))).toEqual(counts);
});

test.each([
  ["best", undefined],
  ["plainest", { x64: "sse2", arm64: "neon" }[process.arch]],
])("it agrees with this CPU's %s target", (_, target) => {
  const puzzles = spoilt(generate({ n: 5000, seed: 2 }), 2);
  const native = (...words) => command(words, puzzles, { NONET_TARGET: target });
  expect(solve(puzzles).map((line) => line ?? "no solution")).toEqual(native("solve"));
  expect(check(puzzles)).toEqual(native("check"));
  expect(count(puzzles, { limit: 100 })).toEqual(
    native("count", "--limit", "100").map((line) => Number.parseInt(line, 10)),
  );
  expect(canon(puzzles)).toEqual(native("canon"));
});

test("a sparse grid with no solution does not stick", () => {
  const norvig =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
  expect(check(norvig)).toBe("none");
  expect(new Set(solve(Array(300).fill(norvig)))).toEqual(new Set([null]));
});
