import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { convert, solve } from "nonet";
import { checkOutput, reportBuild, reportRun, submit, tests, trace } from "nonet/internal";
import { expect, onTestFinished, test } from "vitest";
import { CLASH, command, PUZZLE, SOLUTION } from "./support.js";

const HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

test.each(["scan", "candidates", "tables", "fewest"])(
  "the moves of %s lead to its end",
  (method) => {
    const { start, moves, end, ending } = trace(HARD, method, { most: 1_000_000 });
    const cells = [...start.grid];
    for (const move of moves) cells[Math.floor(move / 10)] = move % 10 || ".";
    expect([ending, cells.join(""), end.moves]).toEqual(["solved", solve(HARD), moves.length]);
    const [row] = command(["solve", "--method", method, "--heat", "--to", "json"], [HARD]);
    expect(end.heat).toEqual(JSON.parse(row).heat);
    const stretch = trace(HARD, method, { from: 100, most: 5 });
    expect([stretch.start.moves, stretch.moves]).toEqual([100, moves.slice(100, 105)]);
  },
);

test("a method says why it has no solution", () => {
  expect(trace(HARD, "singles").ending).toBe("stalled");
  expect(trace(HARD, "tables", { budget: 10 }).ending).toBe("gave up");
  expect(trace(CLASH, "tables").ending).toBe("no solution");
});

function judged(program) {
  const run = (output) => ({ ending: "finished", output, errors: "\ud800", seconds: 0.01 });
  submit({ name: "main.py", code: "input()", problem: "2580" });
  let step = reportBuild(run(""), { seconds: 1, bytes: 1 << 28 });
  while (step.next) step = reportRun(run(program(step.next.input)));
  return step.judgement;
}

test("the judge accepts a right program, and shrinks the failure of a wrong one", () => {
  expect(judged((input) => convert(solve(input), { to: "grid" })).verdict).toBe("accepted");
  const { verdict, counterexample, faulty_cells } = judged((input) => input);
  expect(verdict).toBe("wrong answer");
  expect(faulty_cells).toEqual([counterexample.indexOf(".")]);
});

test("the judge speaks Korean, and on the page names no option of the command", () => {
  const run = { ending: "finished", output: "", errors: "", seconds: 0.01 };
  submit({ name: "main.py", code: "def solve(board): pass", problem: "37", lang: "ko" });
  let step = reportBuild(run, { seconds: 1, bytes: 1 << 28 });
  while (step.next) step = reportRun(run);
  const { verdict, mistake, tests: results } = step.judgement;
  expect([verdict, results[0].name]).toEqual(["wrong answer", "예제 입력"]);
  expect(mistake).toMatch(/^LeetCode는 solveSudoku/);
  expect(checkOutput("2580", PUZZLE, "", "ko").reason).toBe("아무것도 출력되지 않았습니다");
});

test("the tests are those that the command saves", () => {
  const folder = mkdtempSync(`${tmpdir()}/nonet-`);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  command(["judge", "--layout", "rows", "--save", folder]);
  const saved = (i, end) => readFileSync(`${folder}/${`${i + 1}`.padStart(2, "0")}.${end}`, "utf8");
  const all = tests("2239");
  expect(all.length).toBeGreaterThan(20);
  expect(all).toMatchObject(
    all.map((_, i) => ({ input: saved(i, "in"), answer: saved(i, "out") })),
  );
});

test("an output is checked in the problem's layout", () => {
  expect(checkOutput("2580", PUZZLE, convert(SOLUTION, { to: "grid" })).verdict).toBe("accepted");
  expect(checkOutput("2239", PUZZLE, convert(SOLUTION, { to: "grid" })).verdict).toBe(
    "wrong answer",
  );
});
