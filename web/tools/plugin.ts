// Python and the compiler are too large to fetch ahead. Each has a folder that is named after its
// version, so that a browser keeps it for as long as the site uses that version.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import type { Plugin } from "vite";
import { packClang } from "./clang";

const PYODIDE = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];

const MANIFEST = "virtual:tools";

async function findTools(): Promise<Record<string, { folder: string; paths: string[] }>> {
  const require = createRequire(import.meta.url);
  const clang = await packClang();
  return {
    python: {
      folder: `python-${require("pyodide/package.json").version}/`,
      paths: PYODIDE.map((file) => require.resolve(`pyodide/${file}`)),
    },
    clang: {
      folder: `${basename(clang)}/`,
      paths: readdirSync(clang).map((file) => join(clang, file)),
    },
  };
}

/** Copies the tools into the site, and tells it their files and sizes in "virtual:tools". */
export function tools(): Plugin {
  const found = findTools();
  return {
    name: "tools",
    resolveId: (id) => (id === MANIFEST ? id : null),
    async load(id) {
      if (id !== MANIFEST) return null;
      const exports = Object.entries(await found).map(([name, { folder, paths }]) => {
        const sizes = Object.fromEntries(
          paths.map((path) => [basename(path), statSync(path).size]),
        );
        return `export const ${name} = ${JSON.stringify({ folder, sizes })};`;
      });
      return exports.join("\n");
    },
    async generateBundle() {
      for (const { folder, paths } of Object.values(await found)) {
        for (const path of paths) {
          const source = readFileSync(path);
          this.emitFile({ type: "asset", fileName: folder + basename(path), source });
        }
      }
    },
  };
}
