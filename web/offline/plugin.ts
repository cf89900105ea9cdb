import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

/**
 * Writes the service worker, and tells it what to fetch ahead: the page and all of assets/. Files
 * elsewhere, such as Python's, are too large for that, and are kept when they are first used.
 */
export function offline(): Plugin {
  return {
    name: "offline",
    enforce: "post",
    generateBundle(_, bundle) {
      const assets = Object.keys(bundle).filter((name) => name.startsWith("assets/"));
      const files = ["./", "icon.svg", ...assets.sort()];
      // An asset's name has a hash of its content.
      const version = createHash("sha256").update(files.join()).digest("hex").slice(0, 12);
      const code = readFileSync(new URL("service-worker.js", import.meta.url), "utf8");
      const source = `const BUILD = ${JSON.stringify({ version, files })};\n${code}`;
      this.emitFile({ type: "asset", fileName: "service-worker.js", source });
    },
  };
}
