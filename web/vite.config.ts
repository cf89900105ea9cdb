import { fileURLToPath } from "node:url";
import { backdrop } from "nonet/internal";
import { defineConfig } from "vite";
import { catalogues } from "./catalogues/plugin";
import { offline } from "./offline/plugin";
import { tools } from "./tools/plugin";

const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

export default defineConfig({
  // Every address is relative, so the site works from any folder.
  base: "./",
  resolve: { alias: { "@board": path("../src/write/page") } },
  define: { CLASSIC_BACKDROP: JSON.stringify(backdrop(".".repeat(81), { size: 9 })) },
  plugins: [catalogues(), offline(), tools()],
  worker: { format: "es" },
  build: {
    outDir: path("../build/web"),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    // The first browsers to have both WebAssembly SIMD and light-dark().
    target: ["chrome123", "firefox120", "safari17.5"],
  },
});
