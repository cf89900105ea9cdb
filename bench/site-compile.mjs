// Times the site's compiler in Chromium: `make web && node bench/site-compile.mjs`.
import { execSync } from "node:child_process";
import { chromium } from "playwright-core";
import { preview } from "vite";

const ROUNDS = 3;
const PROGRAMS = [
  ["C", "2580"],
  ["C++", "2580"],
  ["C++", "37"],
];

/** Runs in the page. The seconds for which the report says that it is compiling. */
function timeCompiling() {
  return new Promise((resolve) => {
    let began;
    new MutationObserver(() => {
      const compiling = document.querySelector(".working")?.textContent.startsWith("Compiling");
      if (compiling) began ??= performance.now();
      else if (began) resolve((performance.now() - began) / 1000);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    document.querySelector(".classics button:last-child").click();
  });
}

const server = await preview({ configFile: false, build: { outDir: "build/web" } });
const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
const browser = await chromium.launch({ executablePath });
const page = await browser.newPage();
await page.goto(`${server.resolvedUrls.local[0]}#/judge?lang=en`);
for (const [name, problem] of PROGRAMS) {
  await page.getByRole("radio", { name, exact: true }).check();
  await page.getByRole("combobox", { name: "Problem" }).selectOption(problem);
  const times = [];
  while (times.length < ROUNDS) {
    times.push((await page.evaluate(timeCompiling)).toFixed(2));
    await page.getByRole("button", { name: "Cancel" }).click();
  }
  console.log(`${name}, problem ${problem}: ${times.join(", ")} s`);
}
await browser.close();
await server.close();
