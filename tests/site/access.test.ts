import { createRequire } from "node:module";
import { convert, generate } from "nonet";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { PUZZLE } from "../js/support.js";
import { button, overflows, PHONE, visit } from "./harness";
import { tryExample } from "./judging";
import { addressOf } from "./playing";

const AXE = createRequire(import.meta.url)("axe-core").source;
const KILLER = convert(generate({ seed: 1, size: 4, rules: ["killer"] }), { to: "link" });

/** How each screen is reached from the one before, and what shows that it is ready. */
const SCREENS: [ready: string, reach: string | ((page: Page) => Promise<unknown>)][] = [
  [".cm-content", "#/judge?language=javascript&code=f()"],
  [".report", (page) => tryExample(page, "Runs off the end")],
  [".panes .board", "#/watch"],
  [".rules", addressOf(KILLER)],
  [".hint .primary", (page) => button(page, "Hint").click()],
  [".clues .tag", addressOf(PUZZLE, { view: "bench" })],
  [".rating", addressOf(PUZZLE, { view: "solve" })],
  [".walk-list button", addressOf(PUZZLE, { view: "explain" })],
  [".keypad", "#/puzzle?view=edit"],
  [".thumbnail", "#/puzzle?view=new"],
];

async function seriousFaults(page: Page): Promise<string[]> {
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
}

test.each([
  ["light", {}],
  ["dark", PHONE],
] as const)(
  "axe-core finds nothing serious on any screen: %s",
  async (colorScheme, device) => {
    const page = await visit("", { colorScheme, reducedMotion: "reduce", ...device });
    await page.evaluate(AXE);
    for (const [ready, reach] of SCREENS) {
      await (typeof reach === "string" ? page.goto(reach) : reach(page));
      await page.locator(ready).first().waitFor();
      expect.soft(await seriousFaults(page), ready).toEqual([]);
      expect.soft(await overflows(page), ready).toBe(false);
    }
  },
  300_000,
);
