// The parts of the site's judge that need no browser.
import { describe, expect, test } from "vitest";
import { Clock } from "../../web/src/judge/run/Clock";
import { clashesIn, precompiledFor } from "../../web/src/judge/run/clang/gcc";
import { otherLanguage, withPlainSpaces } from "../../web/src/judge/slips";
import { RIGHT } from "../../web/src/judge/solvers";

describe("a verdict near the limit rests on a timing beside it", () => {
  /** Judges a program that needs `work` of its 1 s, on a device whose slowness then changes. */
  async function ending(work, atFirst, later) {
    let slowness = atFirst;
    const clock = new Clock(async () => 0.05 * slowness, 0.05);
    await clock.time();
    slowness = later;
    const run = async (limit) => {
      const seconds = Math.min(work * slowness, limit);
      return { ending: seconds < limit ? "finished" : "timed out", seconds };
    };
    return (await clock.test(run, 1)).ending;
  }

  test.each([
    [1, 1],
    [8, 1],
    [1, 8],
    [20, 0.5],
  ])("timed at %d, and run at %d", async (atFirst, later) => {
    expect(await ending(0.7, atFirst, later)).toBe("finished");
    expect(await ending(1.3, atFirst, later)).toBe("timed out");
  });
});

test("code in another language is noticed, and code in the chosen one is not", () => {
  for (const [language, solvers] of Object.entries(RIGHT)) {
    for (const code of Object.values(solvers)) {
      for (const chosen of Object.keys(RIGHT)) {
        const fits = chosen === language || (chosen === "cpp" && language === "c");
        expect(otherLanguage(code, chosen), code).toBe(fits ? undefined : language);
      }
    }
  }
  expect(otherLanguage("import java.util.*;\nclass Main {}", "cpp")).toBe("other");
  expect(withPlainSpaces("if\u00a0x:\u200b\u3000y")).toBe("if x: y");
});

test("a name is set free only where GCC leaves it free", () => {
  const errors =
    "error: reference to 'count' is ambiguous\nerror: reference to 'size' is ambiguous";
  expect(clashesIn(errors, "#include <iostream>")).toEqual(["count"]);
  expect(clashesIn(errors, "#include <algorithm>")).toEqual([]);
  expect(clashesIn(errors, "#include<bits/stdc++.h>")).toEqual([]);
  expect(precompiledFor("#include <cstdio>\n#include <string.h>")).toEqual([]);
});
