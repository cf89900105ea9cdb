import { readFileSync } from "node:fs";
import { explain } from "nonet";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { SOLUTION } from "../js/support.js";
import { button, textOf, visit } from "./harness";
import { choose, openJudge, paste as pasteCode } from "./judging";
import { addressOf, CHAINED, cell, DOTTED, digitsShown, held, link, play, press } from "./playing";

const RELEASED = JSON.parse(readFileSync("tests/released/site.json", "utf8"));

/** A tab that is `asleep` hears nothing of the others, as when the browser has frozen it. */
async function secondTab(first: Page, { asleep = false } = {}): Promise<Page> {
  const page = await first.context().newPage();
  if (asleep) {
    await page.addInitScript(() => {
      for (const name of ["storage", "focus"]) {
        addEventListener(name, (event) => event.stopImmediatePropagation());
      }
    });
  }
  await page.goto(first.url());
  await page.locator(".grid, .cm-content").waitFor();
  return page;
}

/** Waits until a write from another tab has reached this one's process. */
const arrives = (page: Page, text: string) =>
  expect.poll(() => page.evaluate(() => Object.values(localStorage).join())).toContain(text);

async function shelved(page: Page): Promise<string[]> {
  await button(page, "My code").click();
  const codes = await page.getByLabel("Earlier code").all();
  return Promise.all(codes.map((code) => code.inputValue()));
}

test.each([false, true])("moves in two tabs all count; asleep: %s", async (asleep) => {
  const first = await play();
  const second = await secondTab(first, { asleep });
  await cell(second, 2).click();
  await press(first, "3");
  await arrives(second, "[0,3,");
  if (!asleep) await held(second, 0).toBe("3");
  await press(second, "1");
  await held(first, 2).toBe("1");
  await held(second, 0).toBe("3");

  await second.goto(addressOf(CHAINED));
  await held(second, 2).toBe("given 7");
  await first.reload();
  await button(first, "Undo").click();
  await button(first, "Undo").click();
  await held(first, 0).toBe("blank");
});

test.each([false, true])("a setting in another tab loses no code; asleep: %s", async (asleep) => {
  const first = await openJudge("Python");
  const second = await secondTab(first, { asleep });
  await pasteCode(first, "mine = 1");
  await arrives(second, "mine = 1");
  if (!asleep) await textOf(second, ".cm-content").toBe("mine = 1");
  await choose(second, "Time limit", "2 s");
  await arrives(first, '"limit":"2"');
  await first.reload();
  if (asleep) expect(await shelved(first)).toEqual(["mine = 1"]);
  else await textOf(first, ".cm-content").toBe("mine = 1");
});

test("no code is pushed off the shelf", async () => {
  const page = await openJudge("Python");
  const codes = Array.from({ length: 10 }, (_, i) => `code = ${i}`);
  for (const code of codes) {
    await pasteCode(page, code);
    await button(page, "New").click();
  }
  expect(await shelved(page)).toEqual(codes.reverse());
});

test("a half-typed puzzle, one with no move and pasted text are all kept", async () => {
  const page = await play();
  await page.goto("#/puzzle?view=edit");
  await held(page, 1).toBe("blank");
  await press(page, "1", "2");
  await button(page, "Clear the grid").click();
  await button(page, "Undo").click();
  await page.goto("#/puzzle?view=new");
  await page.getByLabel("Puzzle text").fill("1 2 3");
  await page.reload();
  await textOf(page, ".thumbnail span").toMatch(/^Being typed\n\d+ to go$/);
  expect(await page.getByLabel("Puzzle text").inputValue()).toBe("1 2 3");
  await button(page, "Being typed").click();
  await held(page, 1).toBe("given 2");
});

test("what was played goes with the puzzle when its givens are edited", async () => {
  const page = await play();
  await press(page, "3", "ArrowRight", "ArrowRight", "Shift+Digit1");
  await link(page, "Edit the givens").click();
  await button(page, "Done").waitFor();
  await cell(page, 1).click();
  await press(page, "Delete");
  await button(page, "Done").click();
  await held(page, 0).toBe("3");
  await held(page, 1).toBe("blank");
  await held(page, 2).toBe("notes 1");
});

test("all work is saved to a file, and loading it replaces nothing", async () => {
  const page = await play();
  await press(page, "3");
  await link(page, "Judge").click();
  await pasteCode(page, "saved = 1");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save my work to a file").click(),
  ]);

  const other = await openJudge("Python");
  await pasteCode(other, "here = 1");
  await other.goto(addressOf(DOTTED));
  await cell(other, 2).click();
  await press(other, "1");
  const chooser = other.locator("footer [type=file]");
  await chooser.setInputFiles({ name: "other.json", mimeType: "", buffer: Buffer.from("[]") });
  await textOf(other, "footer .notice").toContain("not a file of saved work");
  await chooser.setInputFiles(await download.path());
  await held(other, 0).toBe("3");
  await held(other, 2).toBe("1");
  await link(other, "Judge").click();
  await textOf(other, ".cm-content").toBe("saved = 1");
  expect(await shelved(other)).toEqual(["here = 1"]);
});

test("a damaged game is set aside, and not written over", async () => {
  const page = await visit("");
  const damaged = '{"puzzle":"","moves":3}';
  const stored = { [`nonet.game:${DOTTED}.v2`]: damaged, "nonet.games.v1": '[{"history":3}]' };
  await page.evaluate((values) => void Object.assign(localStorage, values), stored);
  await page.goto(addressOf(DOTTED));
  await held(page, 0).toBe("blank");
  const kept = await page.evaluate(() => Object.values(localStorage));
  expect(kept).toEqual(expect.arrayContaining(Object.values(stored)));
});

test("what the last release stored and linked opens whole", async () => {
  const page = await visit("");
  await page.evaluate((values) => void Object.assign(localStorage, values), RELEASED.stored);
  await page.reload();
  await textOf(page, ".cm-content").toBe("// 두 번째");
  expect(await page.getByRole("combobox", { name: "Time limit" }).inputValue()).toBe("5");
  expect(await page.locator("html").getAttribute("data-theme")).toBe("dark");
  expect(await shelved(page)).toEqual(["first = 1"]);

  await page.goto("#/puzzle");
  await held(page, 0).toBe("marks 3 4");
  await button(page, "Redo").click();
  await held(page, 4).toBe("7");
  for (let move = 0; move < 3; move++) await button(page, "Undo").click();
  await held(page, 0).toBe("marks 4");
  await page.goto(addressOf(CHAINED));
  await held(page, 0).toBe("3");

  await page.goto(RELEASED.links.solve);
  await expect.poll(() => digitsShown(page)).toBe(SOLUTION);
  await page.goto(RELEASED.links.explain);
  await textOf(page, ".walk-count").toContain(`Step 1 of ${explain(CHAINED).length}`);
  await page.goto(RELEASED.links.edit);
  await held(page, 1).toBe("given 2");
  await page.goto(RELEASED.links.killer);
  await textOf(page, "h1").toBe("Killer 4 × 4");
});
