import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

/**
 * Writes the service worker, and tells it what to fetch ahead: the page and all of assets/. The
 * files of other folders are tools, which the page fetches when they are first used.
 */
export function offline(): Plugin {
  return {
    name: "offline",
    enforce: "post",
    generateBundle(_, bundle) {
      const assets = Object.keys(bundle).filter((name) => name.startsWith("assets/"));
      const files = ["./", "icon.svg", ...assets.sort()];
      const tools = Object.keys(bundle).filter((name) => /^(?!assets\/).*\//.test(name));
      // An asset's name has a hash of its content.
      const version = createHash("sha256").update(files.join()).digest("hex").slice(0, 12);
      const code = readFileSync(new URL("service-worker.js", import.meta.url), "utf8");
      const source = `const BUILD = ${JSON.stringify({ version, files, tools })};\n${code}`;
      this.emitFile({ type: "asset", fileName: "service-worker.js", source });
    },
  };
}
