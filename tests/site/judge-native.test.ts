// C and C++, with the real compiler. Starting it takes seconds, so each test judges many programs.
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { RIGHT } from "../../web/src/judge/solvers";
import { button, serve, textOf } from "./harness";
import {
  choose,
  chooseTinyLimit,
  judge,
  openJudge,
  outcome,
  paste,
  SLOW,
  tryExample,
} from "./judging";

const lines = (...code: string[]): string => code.join("\n");

test("C gets each verdict, with the learner's line", SLOW, async () => {
  const page = await openJudge("C");
  await choose(page, "Problem", "Baekjoon 2239");
  // The digit 9 spills into the next row's unused first entry, which GCC lets pass.
  const spilling = RIGHT.c[2239]
    .replaceAll("[9][10]", "[10][9]")
    .replace("int d = board[r][c],", "if (board[r][c] == 0) continue;\nint d = board[r][c],");
  expect(await judge(page, spilling)).toMatch(/^Accepted.*index 9 out of bounds.*2239, with 1 s/s);
  await choose(page, "Problem", "LeetCode 37");
  expect(await tryExample(page, "Forgets the boxes")).toMatch(/^Wrong answer.*Likely mistake.*box/);
  await choose(page, "Problem", "Baekjoon 2580");
  expect(await tryExample(page, "Copies the board")).toMatch(/^Time limit.*too slow/s);
  expect(await tryExample(page, "Runs off the end")).toMatch(/index 9 out of bounds.*Go to line/s);
  const remarks = (await page.locator(".errors .quote").first().innerText()).split("\n");
  expect(remarks).toEqual([...new Set(remarks)]);

  expect(await judge(page, lines("int main() {", "  int x = 1", "}"))).toMatch(
    /^Compile error.*expected ';'.*Go to line 2/s,
  );
  const far = lines("int a[9], n = 1 << 24;", "void main() {", "  int unused;", "  a[n] = 1;", "}");
  expect(await judge(page, far)).toMatch(/^Run-time error.*index 16777216 .*Go to line 4/s);
  await textOf(page, ".faulty-line").toContain("a[n]");
  await textOf(page, ".warned-line:not(.faulty-line)").toContain("unused");
  const deep = "volatile int n; int f() { n = f() + f(); return n; } int main() { return f(); }";
  expect(await judge(page, deep)).toMatch(/^Run-time error.*recursion/s);
  const greedy = "#include <stdlib.h>\nvoid *volatile p; int main() { for (;;) p = malloc(1e7); }";
  expect(await judge(page, greedy)).toMatch(/^Memory limit/);
});

async function cppGetsEachVerdict(page: Page): Promise<void> {
  await page.getByRole("radio", { name: "C++" }).check();
  expect(await tryExample(page, "Does not back up")).toMatch(/^Wrong answer.*does not back up/s);
  await choose(page, "Problem", "LeetCode 37");
  expect(await tryExample(page, "No mistake")).toMatch(/^Accepted.*LeetCode 37/s);
  await choose(page, "Problem", "Baekjoon 2580");

  const start = "#include <bits/stdc++.h>\nusing namespace std;";
  const crash = lines(start, "int main() {", "  vector<int> v(9);", "  return v.at(9);", "}");
  expect(await judge(page, crash)).toMatch(/^Run-time error.*out_of_range.*Go to line 5/s);
  expect(await judge(page, lines(start, "int main() { cout << x; }"))).toMatch(
    /^Compile error.*'x'.*Go to line 3/s,
  );
  const echo = lines(
    "#include <iostream>",
    "using namespace std;",
    "int map[81], visit;",
    "main() {",
    '  freopen("/dev/stdin", "r", stdin);',
    '  while (scanf("%d", map) == 1) cout << map[0] << " \\n"[++visit % 9 == 0];',
    "  exit(0);",
    "}",
  );
  expect(await judge(page, echo)).toMatch(/^Wrong answer.*with 1 blank.*Your answer/s);
  expect(await judge(page, "int main() { throw 1; }")).toMatch(/^Not judged.*lacks try, throw/);
  await chooseTinyLimit(page);
  expect(await judge(page, "#include <cstdio>\nint main() { while (true); }")).toMatch(
    /^Time limit/,
  );
}

const controlled = (page: Page) =>
  expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller), SLOW).toBe(true);

/** Asks for the chosen language's tool, and waits only until it is fetched. */
async function fetchTool(page: Page): Promise<void> {
  const cost = page.getByText(/this fetches \d\d MB/);
  await cost.waitFor();
  await button(page, "Judge my code").click();
  await cost.waitFor({ state: "detached", ...SLOW });
}

test(
  "tools are fetched when asked for, outlive an update, and judge C++ offline",
  SLOW,
  async () => {
    const server = await serve();
    const site = { held: true, updated: false, fetched: [] as string[], dropped: false };
    const handle = ({ url }, response, next): void => {
      if (/\/(clang|python)-[^/]*\//.test(url)) site.fetched.push(url);
      if (site.held && url.includes("everything.pch")) {
        response.on("close", () => Object.assign(site, { dropped: true })).write("part");
      } else if (site.updated && url.endsWith("service-worker.js")) {
        const code = readFileSync("build/web/service-worker.js", "utf8");
        response.setHeader("content-type", "text/javascript");
        response.end(code.replace('"version":"', '"version":"next'));
      } else next();
    };
    server.middlewares.stack.unshift({ route: "", handle });

    let page = await openJudge("C", { baseURL: server.site, serviceWorkers: "allow" });
    await controlled(page);
    await textOf(page, ".code-foot").toMatch(/fetches \d\d MB/);
    expect(site.fetched).toEqual([]);
    await paste(page, "int main() { return 3; }");
    await button(page, "Judge my code").click();
    await expect.poll(() => site.fetched.at(-1), SLOW).toContain("everything.pch");
    await textOf(page, ".working").toMatch(/Fetching C: [1-9]\d* of \d\d MB/);
    await button(page, "Cancel").click();
    expect(await outcome(page)).toMatch(/^Cancelled/);
    await expect.poll(() => site.dropped).toBe(true);

    site.held = false;
    await fetchTool(page);
    await page.getByRole("radio", { name: "Python" }).check();
    await fetchTool(page);

    site.updated = true;
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    const waiting = () =>
      page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting);
    await expect.poll(waiting, SLOW).toBe(true);
    const context = page.context();
    const next = context.serviceWorkers().at(-1);
    await page.close();
    const versions = async () => (await next.evaluate(() => caches.keys())).join();
    await expect.poll(versions, SLOW).not.toMatch(/\/ [\da-f]{12}/);

    await server.close();
    page = await context.newPage();
    await page.goto("#/judge");
    expect(await judge(page, "print(2 // 0)")).toContain("ZeroDivisionError");
    await cppGetsEachVerdict(page);
  },
);
