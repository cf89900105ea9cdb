import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { explain, generate, rate } from "nonet";
import { expect, test } from "vitest";
import { CLASH, PUZZLE, SOLUTION } from "../js/support.js";
import { button, overflows, PHONE, site, textOf, visit } from "./harness";
import {
  addressOf,
  CHAINED,
  cell,
  DOTTED,
  digitsShown,
  held,
  link,
  opened,
  paste,
  play,
  press,
} from "./playing";

const TWO_WAYS =
  "349618572782359...651742389273895...195476238864231957527164893918523764436987125";

test("a pasted grid is solved and rated, and its link can be copied", async () => {
  const page = await visit("#/puzzle", { permissions: ["clipboard-read", "clipboard-write"] });
  await paste(page, `제목\r\n${PUZZLE.replace(/./g, "$& ").replace(/.{18}/g, "$&\r\n")}`);
  expect(await opened(page)).toBe(DOTTED);
  await link(page, "Solve").click();
  await textOf(page, ".rating-top b").toBe(rate(PUZZLE).rating.toFixed(1));
  await expect.poll(() => digitsShown(page)).toBe(SOLUTION);
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await button(page, "Solution").click();
  await expect.poll(copied).toBe(SOLUTION);
  await button(page, "Copy a link to this puzzle").click();
  await expect.poll(copied).toBe(`${site}#/puzzle?puzzle=${DOTTED}&view=solve`);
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
  await page.locator("main [type=file]").setInputFiles({ name: "퍼즐.gz", mimeType: "", buffer });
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
  await button(page, "Done").click();
  expect(await opened(page)).toBe(DOTTED);
});

test("in the editor Space is a blank, Backspace goes back, and a missed given shows no answer", async () => {
  const page = await visit("#/puzzle?view=edit");
  await cell(page, 0).waitFor();
  await press(page, "Space", "7", "Backspace", "2", "Space", "Space");
  await held(page, 1).toBe("given 2");
  expect(await page.locator(".board .given").count()).toBe(1);
  expect(await cell(page, 4).getAttribute("class")).toBe("chosen");
  await button(page, "Done").click();
  await textOf(page, ".notice").toContain("More than one solution");
  expect(await digitsShown(page)).toBe("2");
});

test("a link that is entered in an open tab draws no frame round the page", async () => {
  const page = await play();
  await press(page, "3");
  await page.goto(addressOf(CHAINED));
  const main = page.locator("main:focus");
  expect(await main.evaluate((node) => getComputedStyle(node).outlineStyle)).toBe("none");
});

test("a puzzle at fault shows the reason, in words and on the board", async () => {
  const page = await visit(`#/puzzle?puzzle=${CLASH}&view=explain`, PHONE);
  await textOf(page, ".notice").toContain("r1c1 and r1c2 both hold 1");
  expect(await page.locator(".ground.fault").count()).toBe(2);
  await page.goto(addressOf(TWO_WAYS, { view: "solve" }));
  await page.getByText("2 solutions").waitFor();
  expect(await page.locator(".ground.focus").count()).toBeGreaterThan(3);
  expect(await overflows(page)).toBe(false);
});

test("the explanation is stepped through in either style, and its link holds the step", async () => {
  const page = await visit(`#/puzzle?puzzle=${CHAINED}&view=explain`);
  for (const style of ["players", "explainer"] as const) {
    const steps = explain(CHAINED, { style });
    await page.getByRole("radio", { name: style }).click();
    await textOf(page, ".walk-count").toContain(`Step 1 of ${steps.length}`);
    await page.keyboard.press("ArrowRight");
    await textOf(page, ".walk-result").toBe(steps[1].text.result);
  }
  await expect.poll(() => page.url()).toContain("step=2");
  await page.reload();
  await textOf(page, ".walk-count").toContain(`Step 2 of ${explain(CHAINED).length}`);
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

test("the first technique on offer can be made", async () => {
  const page = await visit("#/puzzle");
  const techniques = page.getByLabel("Or practise a technique");
  await expect.poll(() => techniques.locator("option").count()).toBeGreaterThan(1);
  await techniques.selectOption({ index: 0 });
  await button(page, "Make it").click();
  expect(rate(await opened(page)).verdict).toBe("unique");
});

test("a rating says why its hardest step is not that of the hints", async () => {
  const page = await visit(
    addressOf(generate({ seed: 1, technique: "skyscraper" }), { view: "solve" }),
  );
  await textOf(page, ".rating").toContain("In hints, the hardest step is Skyscraper.");
});

test("Ctrl+P in the print dialog prints the sheets", async () => {
  const page = await play();
  await button(page, "Print").click();
  const sheets = page.frameLocator("iframe").locator("body:has(svg)");
  await sheets.evaluate((body) => {
    window.print = () => body.setAttribute("data-printed", "yes");
  });
  await press(page, "Control+p");
  expect(await sheets.getAttribute("data-printed")).toBe("yes");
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
