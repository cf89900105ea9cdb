// Programs of every kind, in the real Pyodide and in real workers. Starting Pyodide takes seconds,
// so each language has one page.
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { button, textOf } from "./harness";
import {
  choose,
  chooseTinyLimit,
  judge,
  openJudge,
  paste,
  report,
  SLOW,
  tryExample,
} from "./judging";

const PROGRAMS = {
  Python: {
    broken: "x = 1\n\ndef f(:\n  pass",
    crash: "def f():\n  return [][0]\n\nf()",
    loop: "x = 0\nwhile True: x += 1",
    // Nothing inside Python can interrupt this.
    stubborn: "sum(range(10**15))",
    flood: "while True: print('<img src=x onerror=alert(1)>')",
    recursion: "import sys\nsys.setrecursionlimit(10**9)\ndef f(): f()\nf()",
    // Each of these prints its input back.
    echoes: [
      "import os\nos.write(1, os.read(0, os.fstat(0).st_size))\nos._exit(0)",
      "print(open(0).read(), flush=True)\nopen(1, 'w').close()",
      "import builtins\nprint(open('/dev/stdin').read())\nbuiltins.print = None\nexit()",
      "import sys, threading\nthreading.Thread(target=lambda: print(*sys.stdin, sep='')).start()",
    ],
  },
  JavaScript: {
    broken: "let x = 1;\n\nfunction f( {{",
    crash: "async function f() {\n  return [][0].x;\n}\nf();",
    loop: "x = 0;\nfor (;;) x++;",
    stubborn: "setTimeout(() => {}, 1e9);",
    flood: "for (;;) try { console.log('<img src=x onerror=alert(1)>'); } catch {}",
    recursion: "function f() { f(); }\nf();",
    echoes: [
      "process.stdout.write(require('fs').readFileSync('/dev/stdin').toString()); process.exit()",
      "require('readline').createInterface({ input: process.stdin }).on('line', console.log)",
      "const t = setInterval(() => { console.log(require('fs').readFileSync(0, 'utf8')); clearInterval(t); }, 5)",
      "let s = ''; process.stdin.on('data', (d) => s += d).on('end', () => console.log('%s', s))",
    ],
  },
};

type Programs = (typeof PROGRAMS)[keyof typeof PROGRAMS];

async function classicMistakesAreNamed(page: Page): Promise<void> {
  expect(await tryExample(page, "Forgets the boxes")).toMatch(/^Wrong answer.*Likely mistake.*box/);
  expect(await page.locator(".evidence .ground.fault").count()).toBeGreaterThan(1);
  expect(await tryExample(page, "Runs off the end")).toMatch(/^Run-time error.*Go to line \d/s);
  await choose(page, "Problem", "Baekjoon 2239");
  expect(await tryExample(page, "Does not back up")).toMatch(/does not back up.*Baekjoon 2239/s);
  await choose(page, "Problem", "LeetCode 37");
  expect(await tryExample(page, "Undoes its answer")).toContain("leaves the board as it was");
  await choose(page, "Problem", "Baekjoon 2580");
}

async function errorsPointAtTheLine(page: Page, programs: Programs): Promise<void> {
  expect(await judge(page, programs.broken)).toMatch(/^Compile error.*SyntaxError.*Go to line 3/s);
  expect(await judge(page, programs.crash)).toMatch(/^Run-time error.*Go to line 2/s);
  await textOf(page, ".faulty-line").toContain("[][0]");
  await button(page, "Go to line 2").click();
  await textOf(page, ".cm-focused .cm-activeLineGutter").toBe("2");
  expect(await judge(page, programs.recursion)).toMatch(
    /^Run-time error.*recursion goes too deep.*Go to line \d/s,
  );
}

async function runawaysAreStopped(page: Page, programs: Programs): Promise<void> {
  await choose(page, "Time limit", "1 s");
  expect(await tryExample(page, "Copies the board")).toMatch(
    /^Time limit.*too slow.*Fewest first/s,
  );
  expect(await page.locator(".evidence .heat").count()).toBeGreaterThan(10);
  await chooseTinyLimit(page);
  expect(await judge(page, programs.loop)).toMatch(/^Time limit.*a loop that never ends/);
  await paste(page, programs.stubborn);
  await button(page, "Judge my code").click();
  await report(page).getByRole("heading", { name: "Time limit" }).waitFor(SLOW);
  await button(page, "Cancel").click();
  await choose(page, "Time limit", "10 s");
  expect(await judge(page, programs.flood)).toMatch(/^Wrong answer.*far too much.*<img src=x/s);
  expect(await report(page).locator("img").count()).toBe(0);
}

async function judgeEveryKind(page: Page, programs: Programs): Promise<void> {
  await classicMistakesAreNamed(page);
  await errorsPointAtTheLine(page, programs);
  await runawaysAreStopped(page, programs);
  for (const echo of programs.echoes) {
    expect(await judge(page, echo), echo).toMatch(/^Wrong answer.*with 1 blank.*Your answer/s);
  }
  await choose(page, "Problem", "LeetCode 37");
}

const ACCEPTED = /^AcceptedAll \d+ tests.*LeetCode 37/s;

test("JavaScript gets each verdict", SLOW, async () => {
  const page = await openJudge("JavaScript");
  await judgeEveryKind(page, PROGRAMS.JavaScript);
  expect(await tryExample(page, "No mistake")).toMatch(ACCEPTED);
});

test("Python gets each verdict, once it can be fetched", SLOW, async () => {
  const page = await openJudge("Python");
  await page.context().route("**/pyodide.asm.wasm", (route) => route.abort());
  expect(await judge(page, "print(1 / 0)")).toContain("Python could not be fetched");
  await page.context().unrouteAll();

  // What it could not flush must not reach the next run.
  expect(await judge(page, "print(open(0).read())\nopen(1, 'w').close()")).toContain("full grid");
  expect(await judge(page, "x = bytearray(1 << 30)")).toMatch(/^Memory limit.*Go to line 1/s);
  await judgeEveryKind(page, PROGRAMS.Python);
  const quick = readFileSync("tests/cli/solvers/learners/integer-board.py.txt", "utf8");
  expect(await judge(page, quick)).toMatch(ACCEPTED);
});
