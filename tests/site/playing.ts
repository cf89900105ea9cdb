// What the tests of the Puzzle screen share.
import type { BrowserContextOptions, Page } from "playwright-core";
import { expect } from "vitest";
import { PUZZLE } from "../js/support.js";
import { button, visit } from "./harness";

export const DOTTED = PUZZLE.replaceAll("0", ".");
export const CHAINED =
  "..7.5.1........2..9......65..6.7..8.5...6......9..3....351..4.2...6...1.12..3...9";

export const addressOf = (puzzle: string, more = {}) =>
  `#/puzzle?${new URLSearchParams({ puzzle, ...more })}`;

export const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });

export const cell = (page: Page, index: number) => page.locator(".grid td").nth(index);

/** Waits for what a screen reader says that a cell holds. */
export const held = (page: Page, index: number) =>
  expect.poll(async () => (await cell(page, index).getAttribute("aria-label"))?.split(": ")[1]);

export async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

export async function play(puzzle = PUZZLE, options: BrowserContextOptions = {}): Promise<Page> {
  const page = await visit(addressOf(puzzle), options);
  await cell(page, 0).waitFor();
  return page;
}

/** The puzzle on the desk. */
export async function opened(page: Page): Promise<string> {
  await page.locator(".views").waitFor();
  return new URLSearchParams(page.url().split("#/puzzle?")[1]).get("puzzle") ?? "";
}

export async function paste(page: Page, text: string): Promise<void> {
  await page.getByLabel("Puzzle text").fill(text);
  await button(page, "Read it").click();
}

/** Takes the steps to the next digit, and gives their titles. */
export async function takeHint(page: Page): Promise<string[]> {
  const card = page.locator(".hint.open");
  const next = card.locator(".primary");
  await page.locator(".tools .primary").click();
  await next.click();
  await next.click();
  const titles = [];
  while (await card.count()) {
    titles.push(await card.locator("h2").innerText());
    await next.click();
  }
  return titles;
}

export const blanks = (page: Page) => page.locator(".grid td[aria-label$=blank]").count();

export const digitsShown = async (page: Page) =>
  (await page.locator(".given, .filled").allTextContents()).join("");
