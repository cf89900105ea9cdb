// What the tests of the Judge screen share.
import type { Page } from "playwright-core";
import { button, visit } from "./harness";

/** Enough for a machine that is several times slower than usual. */
export const SLOW = { timeout: 900_000 };

export const report = (page: Page) => page.getByRole("region", { name: "Report" });
export const editor = (page: Page) => page.getByRole("textbox", { name: "Your code" });

export async function openJudge(language: string, options = {}): Promise<Page> {
  const page = await visit("#/judge", options);
  await page.getByRole("radio", { name: language, exact: true }).check();
  return page;
}

export async function paste(page: Page, code: string): Promise<void> {
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(code);
}

/** Waits until all is said, and gives the report's text. */
export async function outcome(page: Page): Promise<string> {
  await page.locator(".report[data-busy=false]").waitFor(SLOW);
  return (await report(page).textContent()) ?? "";
}

export async function judge(page: Page, code: string): Promise<string> {
  await paste(page, code);
  await button(page, "Judge my code").click();
  return outcome(page);
}

export async function tryExample(page: Page, title: string): Promise<string> {
  await button(page, new RegExp(`^${title}`)).click();
  return outcome(page);
}

export const choose = (page: Page, name: string, label: string) =>
  page.getByRole("combobox", { name }).selectOption({ label });

/** For a program that never ends, whose report is the same under any limit. */
export async function chooseTinyLimit(page: Page): Promise<void> {
  const limit = page.getByRole("combobox", { name: "Time limit" });
  await limit.evaluate((list: HTMLSelectElement) => list.add(new Option("Tiny", "0.2")));
  await limit.selectOption("0.2");
}
