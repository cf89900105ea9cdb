import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";

const FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
];

/** Copies Pyodide into the site, in a folder that is named after its version. */
export function python(): Plugin {
  const require = createRequire(import.meta.url);
  const { version } = require("pyodide/package.json");
  return {
    name: "python",
    generateBundle() {
      for (const file of FILES) {
        const source = readFileSync(require.resolve(`pyodide/${file}`));
        this.emitFile({ type: "asset", fileName: `python-${version}/${file}`, source });
      }
    },
  };
}
