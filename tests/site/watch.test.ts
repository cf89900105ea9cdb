import { solve } from "nonet";
import { trace } from "nonet/internal";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { PUZZLE } from "../js/support.js";
import { button, inSight, overflows, PHONE, SMALL_PHONE, textOf, visit } from "./harness";

const TYPICAL = ".3.8.5.4..6.1......7.6..8.395......4..2...7..6......525.4..3.6......8.9..2.5.9.3.";
/** Scan takes more calls than are recorded. */
const LONG = ".8...........13...4..2......9.3.8...6....9.5.........2..3...78...2.5..4.5.4..6...";
/** Its last row has no solution, which backtracking would take years to find out. */
const ENDLESS = `${".".repeat(63)}........912345678.`;

const figures = async (page: Page) =>
  (await page.locator(".figures dd").allTextContents()).map((text) => +text.replaceAll(",", ""));

function figuresAtEnd(puzzle, method) {
  const { calls, heat, inspected } = trace(puzzle, method, { most: 0 }).end;
  return [calls, heat.reduce((sum, tries) => sum + tries), inspected];
}

/** Waits until the moves are recorded. With reduced motion they are not played unasked. */
async function watch(query: string, options = {}) {
  const page = await visit(`#/watch?${query}`, { reducedMotion: "reduce", ...options });
  await expect.poll(() => page.getByLabel("Moves made").getAttribute("max")).not.toBe("0");
  return page;
}

test("it plays by itself, pauses, and goes to the end at the top speed", async () => {
  const page = await watch(`puzzle=${TYPICAL}`, { reducedMotion: "no-preference" });
  await expect.poll(async () => (await figures(page))[0]).toBeGreaterThan(3);
  await button(page, "Pause").click();
  const paused = await figures(page);
  await page.waitForTimeout(300);
  expect(await figures(page)).toEqual(paused);

  await page.getByLabel("Speed").press("End");
  await button(page, "Play").click();
  await textOf(page, ".pane .tag").toBe("Solved\nSolved");
  expect(await figures(page)).toEqual(["scan", "fewest"].flatMap((m) => figuresAtEnd(TYPICAL, m)));
  const digits = await page.locator(".pane :is(.given, .filled)").allTextContents();
  expect(digits.join("")).toBe(solve(TYPICAL).repeat(2));
});

test("keys step either way, and the last move has the figures of the end", async () => {
  const page = await watch(`puzzle=${TYPICAL}&left=tables`);
  await page.keyboard.press("ArrowRight");
  await textOf(page, ".pane .tag").toBe("Tries 1 in r1c1");
  await page.keyboard.press("End");
  await page.keyboard.press("ArrowLeft");
  await textOf(page, ".pane .tag").toContain("r9c9");
  const [calls, ...others] = figuresAtEnd(TYPICAL, "tables");
  expect(await figures(page)).toEqual([calls - 1, ...others]);

  expect(await page.locator(".board .heat").count()).toBe(TYPICAL.match(/\./g).length);
  await button(page, "Heat").click();
  await expect.poll(() => page.locator(".board .heat").count()).toBe(0);
});

test("on a phone, a pasted puzzle is watched with a second method beside the first", async () => {
  const page = await watch("left=singles", PHONE);
  await button(page, "To the end").tap();
  await textOf(page, ".pane .tag").toBe("Stalled");
  await button(page, "Compare").tap();
  await page.getByRole("combobox", { name: "Second method" }).selectOption("candidates");
  await button(page, "Your puzzle").tap();
  await page.getByLabel("Puzzle text").fill(PUZZLE);
  await button(page, "Read it").tap();
  await expect.poll(() => page.url()).toMatch(/left=singles&right=candidates&puzzle=\.2\.9/);
  await textOf(page, ".pane .tag").toBe("Ready\nReady");
  expect(await overflows(page)).toBe(false);
});

test("a long search runs on to its end, and an endless one can be cancelled", async () => {
  const page = await watch(`puzzle=${LONG}&left=tables`);
  await button(page, "To the end").click();
  await button(page, "Run to the end").click();
  await textOf(page, ".pane .tag").toBe("Solved");
  expect(await figures(page)).toEqual(figuresAtEnd(LONG, "tables"));

  await page.goto(`#/watch?puzzle=${ENDLESS}&left=tables`);
  await textOf(page, ".pane .tag").toBe("Ready");
  await button(page, "To the end").click();
  await button(page, "Run to the end").click();
  await textOf(page, ".working").toMatch(/\d,\d{3} calls/);
  await button(page, "Cancel").click();
  await page.getByText("Cancelled.").waitFor();
});

test("a bad link gets the reader's message", async () => {
  const page = await visit("#/watch?puzzle=123456&left=<b>");
  await textOf(page, "[role=alert]").toContain("no puzzle found");
});

test("a larger puzzle and a clash each get their reason", async () => {
  const page = await visit(`#/watch?puzzle=123456789ABCDEFG${".".repeat(240)}`);
  await textOf(page, ".notice").toContain("This puzzle is 16 × 16");
  await page.goto(`#/watch?puzzle=55${".".repeat(79)}`);
  await textOf(page, ".notice").toMatch(/no solution.*r1c2 both hold 5/);
});

test.each(["left=scan", "left=scan&right=fewest"])(
  "on a small phone, Pause is in sight: %s",
  async (methods) => {
    const page = await watch(methods, SMALL_PHONE);
    await inSight(page.locator(".transport .primary")).toBe(true);
  },
);

test("Space plays after a click on a control, and presses one that Tab reached", async () => {
  const page = await watch("left=scan");
  for (const control of [button(page, "Heat"), page.getByLabel("Speed")]) {
    await control.click();
    await page.keyboard.press("Space");
    await button(page, "Pause").waitFor();
    await page.keyboard.press("Space");
    await button(page, "Play").waitFor();
  }
  expect(await button(page, "Heat").getAttribute("aria-pressed")).toBe("false");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await expect.poll(() => button(page, "Heat").getAttribute("aria-pressed")).toBe("true");
});

test("the link holds the step, and opens there paused", async () => {
  const page = await watch("left=scan&step=40", { reducedMotion: "no-preference" });
  await button(page, "One move on").click();
  await expect.poll(() => page.url()).toMatch(/&step=41$/);
  await page.reload();
  await textOf(page, ".slider").toContain("41 moves");
  await button(page, "Play").waitFor();
});
