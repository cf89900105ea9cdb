// Serves build/web from a folder of a local host, and opens it in Chromium. `make web` comes first.
import { execSync } from "node:child_process";
import {
  type Browser,
  type BrowserContextOptions,
  chromium,
  type Locator,
  type Page,
} from "playwright-core";
import { type PreviewServer, preview } from "vite";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

let browser: Browser;
let server: PreviewServer;

/** Starts a server. `site` is its address. */
export async function serve() {
  const started = await preview({
    configFile: false,
    base: "/some/folder/",
    appType: "mpa",
    build: { outDir: "build/web" },
    preview: { host: "127.0.0.1", port: 0 },
  });
  return Object.assign(started, { site: started.resolvedUrls?.local[0] ?? "" });
}

export let site = "";

beforeAll(async () => {
  ({ site } = server = await serve());
  const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
});

afterAll(async () => {
  await browser?.close();
  await server?.close();
});

/**
 * Opens an address such as "#/watch" as a new visitor. The test fails if the page has an uncaught
 * error, or asks for anything outside the site.
 */
export async function visit(address: string, options: BrowserContextOptions = {}): Promise<Page> {
  const baseURL = options.baseURL ?? site;
  const viewport = { width: 1280, height: 800 };
  const context = await browser.newContext({
    baseURL,
    viewport,
    serviceWorkers: "block",
    ...options,
  });
  context.setDefaultTimeout(30_000);
  const faults: string[] = [];
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("request", (request) => {
    const url = request.url();
    if (/^https?:/.test(url) && !url.startsWith(baseURL)) faults.push(url);
  });
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(address);
  await page.locator("main h1").waitFor({ state: "attached" });
  return page;
}

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });

/** Waits for some text, as in `await textOf(page, ".notice").toContain("Solved")`. */
export const textOf = (page: Page, selector: string) =>
  expect.poll(async () => (await page.locator(selector).allTextContents()).join("\n"));

/** Waits until it is on the screen with nothing over it, as in `await inSight(cell).toBe(true)`. */
export const inSight = (part: Locator) =>
  expect.poll(() =>
    part.evaluate((element) => {
      const { x, width, top, bottom } = element.getBoundingClientRect();
      return [top + 2, bottom - 2].every((y) =>
        element.contains(document.elementFromPoint(x + width / 2, y)),
      );
    }),
  );

export const overflows = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth);
