import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { button, overflows, PHONE, serve, site, visit } from "./harness";

const SCREENS = ["Judge", "Watch", "Puzzle"];

test("the first screen loads under 400 KB gzipped", async () => {
  const page = await visit("");
  const files = new Set<string>();
  page.context().on("request", (request) => files.add(request.url().slice(site.length)));
  await page.reload();
  // The grammar is the last file to be asked for.
  await page.locator(".tok-keyword").first().waitFor();
  const sizes = [...files].map(
    (file) => gzipSync(readFileSync(`build/web/${file || "index.html"}`)).length,
  );
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(
    `The first screen is ${files.size} files, of ${Math.round(total / 1000)} KB gzipped.`,
  );
  expect([...files].join()).toContain("Judge");
  expect(total).toBeLessThan(400_000);
});

test("after one visit every screen works with the server gone", async () => {
  const server = await serve();
  const page = await visit("", { baseURL: server.site, serviceWorkers: "allow" });
  await expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
  await server.close();
  await page.reload();
  for (const name of SCREENS) {
    await page.getByRole("link", { name, exact: true }).click();
    await page.getByRole("main", { name }).locator("h1").waitFor();
  }
});

test.each([
  ["Judge", ".tok-keyword"],
  ["Watch", ".pane .tag"],
  ["Puzzle", ".bands"],
])("%s fits a phone", async (name, ready) => {
  const page = await visit(`#/${name.toLowerCase()}`, PHONE);
  await page.locator(ready).first().waitFor();
  await page.evaluate(() => document.fonts.ready);
  expect(await page.title()).toBe(`${name} · nonet`);
  expect(await overflows(page)).toBe(false);
});

test("the theme follows the device until it is switched, and then survives a reload", async () => {
  const page = await visit("", { colorScheme: "dark" });
  const ink = () => page.evaluate(() => getComputedStyle(document.body).color);
  const inTheDark = await ink();
  await button(page, "Switch between light and dark").click();
  await page.reload();
  await expect.poll(ink).not.toBe(inTheDark);
});

test("a browser that stores nothing says so", async () => {
  const page = await visit("");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  });
  await button(page, "Switch between light and dark").click();
  await page.getByText("a reload loses your work").waitFor();
});
