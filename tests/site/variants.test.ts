import { convert, explain, generate, rate, solve } from "nonet";
import { expect, test } from "vitest";
import { PUZZLE, SOLUTION } from "../js/support.js";
import { button, inSight, overflows, PHONE, SMALL_PHONE, textOf, visit } from "./harness";
import * as playing from "./playing";

const { addressOf, blanks, cell, digitsShown, held, link, opened, paste, play, press } = playing;

const KILLER = JSON.parse(generate({ seed: 1, size: 4, rules: ["killer"] }));
const linkTo = (puzzle: object) => convert(JSON.stringify(puzzle), { to: "link" });

test("a killer is played to its end on a phone, with hints, and explained", async () => {
  const page = await visit("#/puzzle", PHONE);
  const killer = JSON.stringify({ ...KILLER, title: "<b>Four</b>", ruleset: "<i>Sums</i>" });
  await paste(page, killer);
  await textOf(page, "h1").toBe("<b>Four</b>");
  await textOf(page, ".rules").toMatch(/<i>Sums<\/i>.*Killer\. The digits in a dashed cage/);
  while (await blanks(page)) await playing.takeHint(page);
  await page.locator(".solved").waitFor();
  expect(await digitsShown(page)).toBe(solve(killer));
  expect(await overflows(page)).toBe(false);
  await link(page, "Explain").click();
  await textOf(page, ".walk-count").toContain(`of ${explain(killer, { style: "players" }).length}`);
});

test("a cage shows its combinations, and rules out marks as a house does", async () => {
  const grid = Array(9).fill(Array(9).fill({}));
  const killercage = [{ cells: ["R3C3", "R3C4", "R4C4"], value: "9" }];
  const page = await play(linkTo({ size: 9, grid, killercage }));
  await cell(page, 30).click();
  await press(page, "Control+2", "Control+3");
  await button(page, "Combinations").click();
  await textOf(page, ".combinations li:not(.total)").toBe("1 2 6\n1 3 5\n2 3 4");
  await cell(page, 20).click();
  await press(page, "2");
  await textOf(page, ".combinations li:not(.total)").toBe("1 2 6\n2 3 4");
  await held(page, 30).toBe("marks 3");
});

test("a 16 × 16 keeps its own alphabet, and a file of several has thumbnails", async () => {
  const full = generate({ seed: 1, size: 16, solved: true });
  const hex = full.replace(/./g, (symbol) => (Number.parseInt(symbol, 17) - 1).toString(16));
  const solution = hex.toUpperCase();
  const [first, second] = ["D", "0"].map((symbol) => solution.replace(symbol, "."));
  const page = await visit("#/puzzle");
  await paste(page, `${first}\n${second}\n`);
  await textOf(page, ".thumbnail .given").toBe(
    [...(first + second).replaceAll(".", "")].join("\n"),
  );
  await button(page, "Line 1").click();
  await button(page, "Hint").click();
  await button(page, "Tell me more").click();
  await button(page, "Show me").click();
  await textOf(page, ".hint .result").toMatch(/\bD$/);
  await press(page, "Escape", "d");
  await page.locator(".solved").waitFor();
  expect(await digitsShown(page)).toBe(solution);
  await link(page, "Solve").click();
  await button(page, "Solution").waitFor();
  await expect.poll(() => digitsShown(page)).toBe(solution);
});

test("a variant is made by difficulty, and printed", async () => {
  const page = await visit("#/puzzle");
  await page.getByText("Size and rules:").click();
  await page.getByLabel("Size").selectOption("6");
  await page.getByLabel("Diagonal").check();
  await button(page, /^Medium/).click();
  expect(rate(await opened(page)).band).toBe("medium");
  await textOf(page, "h1").toBe("Diagonal 6 × 6");
  await button(page, "Print").click();
  await page.frameLocator("iframe").getByText("marked diagonal").first().waitFor();
});

test.each([4, 9])(
  "unread prose is refused until the player says otherwise: side %i",
  async (size) => {
    const grid = Array(size).fill(Array(size).fill({}));
    const page = await play(linkTo({ size, grid, ruleset: "Digits on the line are odd." }));
    await textOf(page, "[role=alert]").toContain("Not read: ");
    expect(await page.getByText("More than one solution").count()).toBe(0);
    await button(page, "Answer by the rules that were read").click();
    await link(page, "Solve").click();
    await textOf(page, ".solutions").toMatch(
      size === 4 ? "288 solutions" : /6\.\d\d × 1021|6,670,9/,
    );
  },
);

test("the bench follows each clue that is switched and each given that is added", async () => {
  const [first] = solve(JSON.stringify(KILLER));
  const odd = [{ cell: "R1C1" }];
  const wrongParity = +first % 2 ? { even: odd } : { odd };
  const page = await visit(addressOf(linkTo({ ...KILLER, ...wrongParity }), { view: "bench" }));
  const parity = page.getByLabel(/^(Odd|Even) · r1c1/);
  await textOf(page, ".clues label:has(.bad)").toMatch(/(Odd|Even) · r1c1in conflict/);
  await textOf(page, ".findings").toMatch(/In conflict: .*Killer \d+ · r/);
  await parity.click();
  await textOf(page, ".findings").toMatch(/^Exactly one solution.*rated \d/);
  expect(await page.locator(".board .mark").count()).toBe(0);
  await cell(page, 0).click();
  await press(page, first);
  await textOf(page, ".clues label:has(.info)").toContain(`r1c1 = ${first}spare`);

  await page.reload();
  await parity.waitFor();
  // A given that was added has no switch once it is off.
  const on = page.getByRole("checkbox", { checked: true });
  for (let left = await on.count(); left > 0; left--) {
    await on.first().click();
    await expect.poll(() => on.count()).toBe(left - 1);
  }
  await textOf(page, ".solutions").toContain("288 solutions");
  await expect.poll(() => page.locator(".board .mark").count()).toBe(64);
});

test.each([
  ["a desk", {}],
  ["a small phone", SMALL_PHONE],
])("on %s, the bench's board and verdict are in sight of its last switch", async (_, device) => {
  const page = await visit(addressOf(SOLUTION, { view: "bench" }), device);
  await textOf(page, ".findings").toContain("Any one of them could go");
  const last = page.locator(".clues label").last();
  await last.evaluate((label) =>
    scrollBy(0, label.getBoundingClientRect().top - 0.65 * innerHeight),
  );
  for (const part of [last, cell(page, 80), page.locator(".findings .notice")]) {
    await inSight(part).toBe(true);
  }
});

test("the bench shows the solution of a classic puzzle only when asked", async () => {
  const page = await visit(addressOf(PUZZLE, { view: "bench" }));
  await textOf(page, ".findings").toContain("Any one of them could go");
  expect(await page.locator(".board .mark").count()).toBe(0);
  await button(page, "Possible").click();
  await textOf(page, ".board .given, .board .mark").toBe([...SOLUTION].join("\n"));
});
