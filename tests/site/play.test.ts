import { hint } from "nonet";
import { expect, test } from "vitest";
import { PUZZLE, SOLUTION } from "../js/support.js";
import { button, inSight, overflows, SMALL_PHONE, textOf, visit } from "./harness";
import { blanks, cell, held, link, paste, play, press, takeHint } from "./playing";

test("entries, notes and marks are typed, undone, and survive a reload", async () => {
  const page = await play();
  await press(page, "Shift+Digit1", "Shift+Digit3", "Control+4", "ArrowRight", "7");
  await press(page, "ArrowRight", "1");
  await held(page, 0).toBe("marks 4, notes 3");
  await held(page, 1).toBe("given 2");
  await textOf(page, ".board .note").toBe("3");
  await textOf(page, ".board .centre").toBe("4");
  await page.goto("#/puzzle");
  await page.reload();
  await held(page, 2).toBe("1");
  await press(page, "Control+z");
  await held(page, 0).toBe("marks 4, notes 1 3");
  await button(page, "Redo").click();
  await button(page, "Restart").click();
  await held(page, 2).toBe("blank");
  await button(page, "Undo").click();
  await held(page, 2).toBe("1");
  await press(page, "2");
  await held(page, 0).toBe("2, at fault");
});

test("marks come back when the digit that ruled them out is erased", async () => {
  const page = await play();
  await cell(page, 2).click();
  await press(page, "3");
  await button(page, "Fill in").click();
  await held(page, 0).toBe("marks 1 4 6");
  await button(page, "Erase").click();
  await held(page, 0).toBe("marks 1 3 4 6");
  await button(page, "Hint").click();
  await textOf(page, ".hint-words").toMatch(/^Look at/);
  await cell(page, 1).click();
  await button(page, "Close").click();
  expect(await page.locator(".board .ground.twin").count()).toBe(PUZZLE.match(/2/g).length - 1);
  expect(await page.locator(".board .lit").count()).toBeGreaterThan(0);
});

test("partial notes and marks are no mistake, and do not change the hint", async () => {
  const page = await play();
  await press(page, "Shift+Digit1", "Control+4", "Control+2");
  await textOf(page, ".toast").toBe("r1c1 already sees 2.");
  const [step] = hint(PUZZLE).steps;
  expect(await takeHint(page)).toEqual([step.text.title]);
  await held(page, 0).toBe("marks 4, notes 1");
});

test("a saved game opens with what its player wrote", async () => {
  const page = await visit("#/puzzle");
  const entries = "3".padEnd(81, ".");
  const marks = "1......8.".padStart(27, ".").padEnd(729, ".");
  await paste(page, JSON.stringify({ puzzle: PUZZLE, entries, marks }));
  await held(page, 0).toBe("3");
  await held(page, 2).toBe("marks 1 8");
  await button(page, "Undo").click();
  await held(page, 0).toBe("blank");
});

test("on a small phone, all is in sight, and a hint finds a mistake and then a step", async () => {
  const page = await play(PUZZLE, SMALL_PHONE);
  for (const name of ["9", "Corner", "Centre", "Erase", "Undo", "Hint"]) {
    const { y, height } = await button(page, name).boundingBox();
    expect(y + height, name).toBeLessThanOrEqual(640);
  }
  await cell(page, 2).tap();
  await button(page, "6").tap();
  await button(page, "Hint").tap();
  await textOf(page, ".hint-words").toBe("Look for a mistake in box 1.");
  await button(page, "Tell me more").tap();
  await held(page, 2).toBe("6, at fault");
  await button(page, "Show me").tap();
  await button(page, "Put it right").tap();
  await held(page, 2).toBe("blank");

  await button(page, "Hint").tap();
  await textOf(page, ".hint-words").toMatch(/^Look at \w+ \d\.$/);
  expect(await page.locator(".board .house").count()).toBe(1);
  expect(await page.locator(".board .axis").count()).toBe(18);
  await button(page, "Tell me more").tap();
  await textOf(page, ".hint-words").toMatch(/^(Last value|Hidden single)Look at/);
  await button(page, "Show me").tap();
  const [row, column, digit] = (await page.locator(".hint .result").innerText()).match(/\d/g);
  expect(await overflows(page)).toBe(false);
  await button(page, "Take the step").tap();
  const index = 9 * +row + +column - 10;
  await held(page, index).toBe(SOLUTION[index]);
  expect(digit).toBe(SOLUTION[index]);
});

test("on a small phone, a hint is read whole from wherever the page was scrolled", async () => {
  const page = await play(PUZZLE, SMALL_PHONE);
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await press(page, "?");
  await button(page, "Tell me more").waitFor();
  await press(page, "?", "?");
  await button(page, "Take the step").waitFor();
  for (const part of await page.locator(".hint .primary, .hint-words > *").all()) {
    await inSight(part).toBe(true);
  }
  await button(page, "Take the step").tap();
  await inSight(cell(page, 0)).toBe(true);
  await inSight(button(page, "Hint")).toBe(true);
});

test("Space changes the pen after a click on a key, and does not press that again", async () => {
  const page = await play();
  await button(page, "3").click();
  await press(page, "Space");
  await page.locator(".keypad.notes").waitFor();
  await held(page, 0).toBe("3");
});

test("hints alone finish a puzzle that needs candidates struck", async () => {
  const page = await play(
    "473..6892921837.4.865429173589..3.2431.2.498.24..98.31632981457158742369794365218",
  );
  const titles = [];
  while (await blanks(page)) titles.push(...(await takeHint(page)));
  expect(titles).toContain("XY-wing");
  await page.locator(".solved").waitFor();
});

test("a grid that is full but wrong says so, and one that is right is solved", async () => {
  const page = await play(`.${SOLUTION.slice(1)}`);
  await press(page, "9");
  await textOf(page, "[role=alert]").toContain("The grid is full, but not right");
  await press(page, SOLUTION[0]);
  await link(page, "Another puzzle").click();
  await textOf(page, ".thumbnail span").toBe("Solved");
});

test("the keyboard alone reaches Explain, without passing through the solution", async () => {
  const page = await play();
  await link(page, "Play").focus();
  await press(page, "Tab", "Tab");
  expect(await page.locator(".filled").count()).toBe(0);
  await press(page, "Enter");
  await textOf(page, ".walk-count").toContain("Step 1 of");
  await press(page, "Tab", "Tab", "ArrowRight");
  await expect.poll(() => page.url()).toContain("style=explainer");
});
