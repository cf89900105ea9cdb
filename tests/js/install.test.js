// The package as a user gets it, outside the checkout.
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { chromium } from "playwright-core";
import { build, preview } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { PUZZLE, ROOT, run, SOLUTION } from "./support.js";

function projectWith(files) {
  const folder = mkdtempSync(`${tmpdir()}/nonet-`);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries({ "package.json": '{"type": "module"}', ...files })) {
    writeFileSync(`${folder}/${name}`, text);
  }
  return folder;
}

async function installTarball(folder) {
  await run(ROOT, "npm", "pack", "--ignore-scripts", "--pack-destination", folder);
  const tarball = readdirSync(folder).find((name) => name.endsWith(".tgz"));
  await run(folder, "npm", "install", "--offline", "--no-audit", `./${tarball}`);
}

const MAIN = `import { solve } from "nonet"; console.log(solve("${PUZZLE}"));`;

test("the tarball works in Node.js, and has types", async () => {
  const folder = projectWith({
    "main.js": MAIN,
    "typed.ts": `import { count, generate, hint, rate, solve } from "nonet";
      const one: string | null = solve(generate({ seed: 1 }));
      const many: (string | null)[] = solve(generate({ n: 2 }));
      const rows: number[][] | null = solve([[1]]);
      const band: string | undefined = rate("").band;
      const status: string = hint({ puzzle: "", entries: "" }, { level: 1 }).status;
      const some: number = count("", { limit: 5 });
      const heat: number[] | null = solve("", { method: "scan", heat: true });
      // @ts-expect-error
      generate({ difficulty: "evil" });`,
  });
  await installTarball(folder);
  expect(await run(folder, "node", "main.js")).toBe(SOLUTION);
  const tsc = `${ROOT}node_modules/.bin/tsc`;
  expect(await run(folder, tsc, "--strict", "--noEmit", "--module", "nodenext", "typed.ts")).toBe(
    "",
  );
});

test.each(["as it is", "bundled"])("it works in a page and in a worker, %s", async (how) => {
  const from = how === "bundled" ? "nonet" : "./node_modules/nonet/js/dist/index.js";
  const root = projectWith({
    "worker.js": `import { check } from "${from}"; onmessage = (e) => postMessage(check(e.data));`,
    "index.html": `<script type="module">
      import { solve } from "${from}";
      const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
      worker.postMessage("${PUZZLE}");
      worker.onmessage = ({ data }) => (document.title = data + " " + solve("${PUZZLE}"));
    </script>`,
  });
  await installTarball(root);
  if (how === "bundled") await build({ root, logLevel: "error" });
  const outDir = how === "bundled" ? "dist" : ".";
  const server = await preview({
    root,
    build: { outDir },
    preview: { host: "127.0.0.1", port: 0 },
  });
  onTestFinished(() => server.close());
  const executablePath =
    process.env.CHROMIUM ?? (await run(ROOT, "sh", "-c", "command -v chromium"));
  const browser = await chromium.launch({ executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(server.resolvedUrls.local[0]);
  await expect.poll(() => page.title(), { timeout: 30_000 }).toBe(`unique ${SOLUTION}`);
});

test("the last commit installs from a git URL", { timeout: 900_000 }, async () => {
  const folder = projectWith({ "main.js": MAIN });
  // With this, ccache knows npm's own clone for the checkout that it has already compiled.
  process.env.CCACHE_BASEDIR = await run(folder, "npm", "config", "get", "cache");
  await run(folder, "npm", "install", "--prefer-offline", "--no-audit", `git+file://${ROOT}`);
  expect(await run(folder, "node", "main.js")).toBe(SOLUTION);
});
