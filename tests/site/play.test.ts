import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { PUZZLE, SOLUTION } from "../js/support.js";
import { button, overflows, PHONE, textOf, visit } from "./harness";

const cell = (page: Page, index: number) => page.getByRole("gridcell").nth(index);
const wordsOf = (page: Page, index: number) =>
  expect.poll(() => cell(page, index).getAttribute("aria-label"));

async function play(puzzle = PUZZLE, options = {}) {
  const page = await visit(`#/puzzle?puzzle=${puzzle}`, options);
  await cell(page, 0).waitFor();
  return page;
}

test("entries and marks are typed, undone, and survive a reload", async () => {
  const page = await play();
  for (const key of ["Shift+Digit1", "Shift+Digit3", "ArrowRight", "7", "ArrowRight", "1"]) {
    await page.keyboard.press(key);
  }
  await wordsOf(page, 0).toBe("Row 1, column 1: marks 3");
  await wordsOf(page, 1).toBe("Row 1, column 2: given 2");
  await page.goto("#/puzzle");
  await page.reload();
  await wordsOf(page, 2).toBe("Row 1, column 3: 1");
  await page.keyboard.press("Control+z");
  await wordsOf(page, 0).toBe("Row 1, column 1: marks 1 3");
  await button(page, "Redo").click();
  await wordsOf(page, 2).toBe("Row 1, column 3: 1");
  await page.keyboard.press("2");
  await wordsOf(page, 0).toBe("Row 1, column 1: 2, at fault");
});

test("a link to another puzzle loses no game, and damaged storage is passed over", async () => {
  const page = await play();
  await page.keyboard.press("3");
  await page.goto(`#/puzzle?puzzle=.${SOLUTION.slice(1)}`);
  await wordsOf(page, 0).toContain("blank");
  await page.keyboard.press("3");
  await page.getByRole("link", { name: "Another puzzle" }).click();
  await button(page, /to go/).click();
  await wordsOf(page, 2).toContain("blank");
  await wordsOf(page, 0).toBe("Row 1, column 1: 3");

  await page.evaluate(() => localStorage.setItem("nonet.games.v1", '[{"puzzle":"","history":3}]'));
  await page.reload();
  await wordsOf(page, 0).toContain("blank");
});

test("a saved game opens with what its player wrote", async () => {
  const page = await visit("#/puzzle");
  const entries = "3".padEnd(81, ".");
  const marks = "1.......9".padStart(27, ".").padEnd(729, ".");
  await page.getByLabel("Puzzle text").fill(JSON.stringify({ puzzle: PUZZLE, entries, marks }));
  await button(page, "Read it").click();
  await wordsOf(page, 0).toBe("Row 1, column 1: 3");
  await wordsOf(page, 2).toBe("Row 1, column 3: marks 1 9");
  await button(page, "Undo").click();
  await wordsOf(page, 0).toContain("blank");
});

test("by touch, a hint finds a mistake, and then gives a step in three levels", async () => {
  const page = await play(PUZZLE, PHONE);
  await cell(page, 2).tap();
  await button(page, "6").tap();
  await button(page, "Hint").tap();
  await textOf(page, ".hint-words").toBe("Look for a mistake in box 1.");
  await button(page, "Tell me more").tap();
  await wordsOf(page, 2).toContain("6, at fault");
  await button(page, "Show me").tap();
  await button(page, "Put it right").tap();
  await wordsOf(page, 2).toContain("blank");

  await button(page, "Hint").tap();
  await textOf(page, ".hint-words").toMatch(/^Look at \w+ \d\.$/);
  expect(await page.locator(".board .house").count()).toBe(1);
  await button(page, "Tell me more").tap();
  await textOf(page, ".hint-words").toMatch(/^(Last value|Hidden single)Look at/);
  await button(page, "Show me").tap();
  const [row, column, digit] = (await page.locator(".hint .result").innerText()).match(/\d/g);
  expect(await overflows(page)).toBe(false);
  await button(page, "Take the step").tap();
  const index = 9 * +row + +column - 10;
  await wordsOf(page, index).toContain(`: ${digit}`);
  expect(digit).toBe(SOLUTION[index]);
});

test("hints alone finish a puzzle that needs candidates struck", async () => {
  const page = await play(
    "473..6892921837.4.865429173589..3.2431.2.498.24..98.31632981457158742369794365218",
  );
  await button(page, "Hint").waitFor();
  const seen = new Set<string>();
  while (!(await page.locator(".solved").count())) {
    if (await button(page, "Hint").count()) {
      await button(page, "Hint").click();
      await page.getByText("Look at").waitFor();
      await button(page, "Tell me more").click();
      await button(page, "Show me").click();
    }
    seen.add(await page.locator(".hint h2").innerText());
    await button(page, "Take the step").click();
  }
  expect([...seen]).toContain("XY-wing");
});
