// Prepares the compiler for the site. That takes half a minute, so it is kept in build/tools/.
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { commands, type Tree } from "@yowasp/clang";
import { CPP, HEADERS, PACKED, PRECOMPILED } from "../src/judge/run/clang/recipe";

const KEPT = fileURLToPath(new URL("../../build/tools/", import.meta.url));

/** Parsing the standard headers would take a browser ten seconds for each program. */
async function precompile(): Promise<Record<string, Uint8Array>> {
  const made: Record<string, Uint8Array> = {};
  for (const [name, source] of Object.entries(PRECOMPILED)) {
    // The compiler's files are copied whole at each write, so a pipe is far quicker.
    const pieces: Uint8Array[] = [];
    const stdout = (bytes: Uint8Array | null): void => void (bytes && pieces.push(bytes.slice()));
    const files: Tree = { headers: HEADERS, ...made };
    const flags = [...CPP, "-fpch-instantiate-templates", ...source, "-o", "-"];
    await commands["clang++"](flags, files, { stdout, decodeASCII: false });
    made[name] = Buffer.concat(pieces);
  }
  return made;
}

/** The folder that holds the compiler's files, packed, since not every host would pack them. */
export async function packClang(): Promise<string> {
  const bundle = createRequire(import.meta.url).resolve("@yowasp/clang");
  const recipe = JSON.stringify([CPP, HEADERS, PRECOMPILED]);
  const hash = createHash("sha256").update(fs.readFileSync(bundle)).update(recipe).digest("hex");
  const folder = join(KEPT, `clang-${hash.slice(0, 12)}`);
  if (fs.existsSync(folder)) return folder;

  await commands.clang(undefined, {}, { fetchProgress: () => {} });
  const files = await precompile();
  for (const name of fs.readdirSync(dirname(bundle)).filter((name) => name.startsWith("llvm"))) {
    files[name] = fs.readFileSync(join(dirname(bundle), name));
  }
  const unfinished = join(KEPT, "unfinished");
  fs.rmSync(KEPT, { recursive: true, force: true });
  fs.mkdirSync(unfinished, { recursive: true });
  fs.copyFileSync(bundle, join(unfinished, "bundle.js"));
  for (const [name, bytes] of Object.entries(files)) {
    fs.writeFileSync(join(unfinished, name + PACKED), gzipSync(bytes));
  }
  fs.renameSync(unfinished, folder);
  return folder;
}
