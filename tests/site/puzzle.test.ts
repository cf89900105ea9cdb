import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { explain, generate, rate, solve } from "nonet";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { CLASH, PUZZLE, SOLUTION } from "../js/support.js";
import { button, overflows, PHONE, site, textOf, visit } from "./harness";

const DOTTED = PUZZLE.replaceAll("0", ".");
const CHAINED = "..7.5.1........2..9......65..6.7..8.5...6......9..3....351..4.2...6...1.12..3...9";
const TWO_WAYS =
  "349618572782359...651742389273895...195476238864231957527164893918523764436987125";

async function opened(page: Page) {
  await page.locator(".desk").waitFor();
  return new URLSearchParams(page.url().split("?")[1]).get("puzzle");
}

async function paste(page: Page, text: string) {
  await page.getByLabel("Puzzle text").fill(text);
  await button(page, "Read it").click();
}

test("a pasted grid is solved and rated, and its link can be copied", async () => {
  const page = await visit("#/puzzle", { permissions: ["clipboard-read", "clipboard-write"] });
  await paste(page, `제목\r\n${PUZZLE.replace(/./g, "$& ").replace(/.{18}/g, "$&\r\n")}`);
  expect(await opened(page)).toBe(DOTTED);
  await page.getByRole("radio", { name: "Solve" }).check();
  await textOf(page, ".rating-top b").toBe(rate(PUZZLE).rating.toFixed(1));
  expect((await page.locator(".given, .filled").allTextContents()).join("")).toBe(SOLUTION);
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await button(page, "Solution").click();
  await expect.poll(copied).toBe(SOLUTION);
  await button(page, "Copy a link to this puzzle").click();
  await expect.poll(copied).toBe(`${site}#/puzzle?puzzle=${DOTTED}`);
});

test("bad input gets the reader's message, and stays as text", async () => {
  const hostile = "<img src=x onerror=alert(1)>";
  const page = await visit(`#/puzzle?puzzle=${encodeURIComponent(hostile)}`);
  await textOf(page, "[role=alert]").toContain("could not be read");
  expect(await page.getByLabel("Puzzle text").inputValue()).toBe(hostile);

  const text = `${PUZZLE} ${hostile}\n${PUZZLE.slice(1)}\n${CHAINED}`;
  await paste(page, text);
  await textOf(page, ".source [role=alert]").toMatch(/Line 2: .*80/);
  expect(await page.getByLabel("Puzzle text").inputValue()).toBe(text);
  await textOf(page, ".thumbnail span").toBe(`${hostile}\nLine 3`);
  await button(page, "Line 3").click();
  expect(await opened(page)).toBe(CHAINED);
});

test("a file opens though it is UTF-16 and packed with gzip", async () => {
  const page = await visit("#/puzzle");
  const buffer = gzipSync(Buffer.from(`\ufeff${PUZZLE}\r\n`, "utf16le"));
  await page.locator("[type=file]").setInputFiles({ name: "퍼즐.gz", mimeType: "", buffer });
  expect(await opened(page)).toBe(DOTTED);
});

test("givens are typed in, with the verdict as they go", async () => {
  const page = await visit("#/puzzle?view=edit");
  await page.getByRole("gridcell").first().click();
  await page.keyboard.type("22");
  await textOf(page, ".notice").toContain("r1c1 and r1c2 both hold 2");
  await page.getByRole("gridcell").first().click();
  await page.keyboard.type(PUZZLE);
  await page.reload();
  await textOf(page, ".notice").toBe("Exactly one solution");
  await page.getByRole("link", { name: "Done" }).click();
  await button(page, "Hint").waitFor();
  expect(await opened(page)).toBe(DOTTED);
});

test("a puzzle at fault shows the reason, in words and on the board", async () => {
  const page = await visit(`#/puzzle?puzzle=${CLASH}&view=explain`, PHONE);
  await textOf(page, ".notice").toContain("r1c1 and r1c2 both hold 1");
  expect(await page.locator(".ground.fault").count()).toBe(2);
  await page.goto(`#/puzzle?puzzle=${TWO_WAYS}`);
  await page.getByText("2 solutions").waitFor();
  expect(await page.locator(".ground.focus").count()).toBeGreaterThan(3);
  expect(await overflows(page)).toBe(false);
});

test("the explanation is stepped through in either style", async () => {
  const page = await visit(`#/puzzle?puzzle=${CHAINED}&view=explain`);
  for (const style of ["players", "explainer"] as const) {
    const steps = explain(CHAINED, { style });
    await page.getByRole("radio", { name: style }).check();
    await textOf(page, ".walk-count").toContain(`Step 1 of ${steps.length}`);
    await page.keyboard.press("ArrowRight");
    await textOf(page, ".walk-result").toBe(steps[1].text.result);
  }
});

test("puzzles are made by difficulty and by technique", async () => {
  const page = await visit("#/puzzle");
  await button(page, /^Hard/).click();
  expect(rate(await opened(page)).band).toBe("hard");
  await page.getByRole("link", { name: "New" }).click();
  await page.getByLabel("Or practise a technique").selectOption("Skyscraper");
  await button(page, "Make it").click();
  const steps = explain(await opened(page), { style: "players" });
  expect(steps.map((step) => step.technique)).toContain("Skyscraper");
});

test("a long search shows its progress and is cancelled, and then sheets are made", async () => {
  const page = await visit("#/puzzle");
  await page.getByRole("radio", { name: "48 to print" }).check();
  await page.getByLabel("Or practise a technique").selectOption("Jellyfish");
  await button(page, "Make it").click();
  await textOf(page, ".working").toContain("tried");
  await button(page, "Cancel").click();
  await page.getByText("Cancelled.").waitFor();

  await page.getByRole("radio", { name: "12 to print" }).check();
  await button(page, /^Easy/).click();
  await page.getByRole("radio", { name: "6", exact: true }).check();
  await page.frameLocator("iframe").getByText("Page 3 of 3").waitFor();
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "Save").click()]);
  expect(readFileSync(await saved.path(), "utf8").match(/<figure>/g)).toHaveLength(24);
});

test("nested chains are offered where a rating is only a lower bound", async () => {
  const puzzle =
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
  const page = await visit(`#/puzzle?puzzle=${puzzle}&view=solve`);
  await textOf(page, ".rating-top b").toMatch(/\+$/);
  await button(page, "Find them").click();
  await textOf(page, ".rating-top b").toBe(rate(puzzle, { nested: true }).rating.toFixed(1));
});

test("a sized grid and a killer are drawn, counted and solved", async () => {
  const page = await visit("#/puzzle", PHONE);
  await paste(page, ".".repeat(16));
  await page.getByText("288 solutions").waitFor();

  await page.getByRole("link", { name: "New" }).click();
  const killer = generate({ seed: 1, size: 6, rules: ["killer"] });
  await paste(page, JSON.stringify({ ...JSON.parse(killer), title: "<b>Six</b>" }));
  await textOf(page, ".title").toBe("<b>Six</b>");
  await textOf(page, ".notice").toBe("Exactly one solution");
  await page.getByRole("radio", { name: "Solution" }).check();
  const picture = page.getByRole("img", { name: `Solution. ${solve(killer)}` });
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  expect(await overflows(page)).toBe(false);
});

test.each([4, 9])(
  "unread prose is refused until the player says otherwise: side %i",
  async (size) => {
    const page = await visit("#/puzzle");
    const grid = Array(size).fill(Array(size).fill({}));
    await paste(page, JSON.stringify({ size, grid, ruleset: "Digits on the line are odd." }));
    await textOf(page, "[role=alert]").toContain("Not read: ");
    expect(await page.getByText("More than one solution").count()).toBe(0);
    await button(page, "Answer by the rules that were read").click();
    await page.getByText(size === 4 ? "288 solutions" : "1,000,000 solutions").waitFor();
  },
);
