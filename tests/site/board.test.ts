// The board that the site shares with `explain --to html`, on puzzles of other sizes and rules.
import { generate } from "nonet";
import { backdrop } from "nonet/internal";
import { expect, test } from "vitest";
import { drawBoard } from "../../src/write/page/board.js";
import { cellsOf, sees } from "../../src/write/page/position.js";
import { visit } from "./harness";

const emptyOf = (size: number) => backdrop(".".repeat(size * size), { size });

/** A page with the site's styles, and nothing but this markup. */
async function showing(markup: string, colorScheme: "light" | "dark" = "light") {
  const page = await visit("#/puzzle", { colorScheme });
  await page.evaluate((html) => {
    document.body.innerHTML = html;
  }, markup);
  return page;
}

test.each([4, 6, 16, 25])("at size %i the marks lie apart inside their cell", async (size) => {
  const grid = emptyOf(size);
  const cells = cellsOf(grid, "", "", grid.symbols.join("").padStart(size ** 3, "."));
  const page = await showing(drawBoard(grid, cells));
  expect(await page.locator(".mark").allTextContents()).toEqual(grid.symbols);
  const places = await page
    .locator(".mark")
    .evaluateAll((marks) => marks.map((mark) => ["x", "y"].map((at) => mark.getAttribute(at))));
  expect(new Set(places.map(String)).size).toBe(size);
  expect(new Set(places.flat().map((at) => Math.floor(Number(at) / 60)))).toEqual(
    new Set([size - 1]),
  );
});

test("cages follow the theme, and symbols stay text", async () => {
  const killer = backdrop(generate({ size: 6, rules: ["killer"], seed: 1 }));
  const grid = { ...killer, symbols: ["<b>", ..."BCDEF"] };
  const inks = [];
  for (const theme of ["light", "dark"] as const) {
    const page = await showing(drawBoard(grid, cellsOf(grid, "1")), theme);
    expect(await page.locator(".given").textContent()).toBe("<b>");
    const cage = page.locator("[stroke-dasharray]").first();
    inks.push(await cage.evaluate((path) => getComputedStyle(path).stroke));
  }
  expect(inks).toEqual(["rgb(19, 24, 41)", "rgb(237, 239, 246)"]);
});

test("a black dot stays black in the dark", async () => {
  const blanks = Array(4).fill(Array(4).fill({}));
  const ratio = [{ cells: ["R1C1", "R1C2"] }];
  const grid = backdrop(JSON.stringify({ size: 4, grid: blanks, ratio }));
  const page = await showing(drawBoard(grid, cellsOf(grid, "")), "dark");
  const fill = await page.locator("circle").evaluate((dot) => getComputedStyle(dot).fill);
  expect(fill).toBe("rgb(0, 0, 0)");
});

test("a cell sees its own region, whatever the shape", () => {
  const six = emptyOf(6);
  expect([8, 9, 13].map((cell) => sees(six, 0, cell))).toEqual([true, false, false]);
});
