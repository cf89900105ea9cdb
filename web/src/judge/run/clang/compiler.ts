// A worker that holds clang. It is first given the compiler's files. Then a task either builds a
// program, or names the lines of the addresses in a message from the last one built.
import type * as Clang from "@yowasp/clang";
import type { Ended, Task } from "../protocol";
import { Streams, send, serve } from "../worker";
import { clashesIn, precompiledFor, withTypedMain } from "./gcc";
import { withLines } from "./places";
import { C, CPP, HEADERS, IMPORTS, LINKING, PACKED, PRECOMPILED, UNCHECKED } from "./recipe";

let clang: typeof Clang;
const system: Clang.Tree = {
  headers: HEADERS,
  imports: IMPORTS.join("\n"),
  "unchecked.h": UNCHECKED,
};
/** The last program that was built without checks, and with them. */
const built = new Map<boolean, { binary: Uint8Array; own: string }>();

async function call(tool: keyof typeof Clang.commands, flags: string[], files: Clang.Tree) {
  const decoder = new TextDecoder();
  let text = "";
  const hear = (bytes: Uint8Array | null): void => {
    if (bytes) text += decoder.decode(bytes, { stream: true });
  };
  try {
    const options = { stdout: hear, stderr: hear, decodeASCII: false };
    const made = await clang.commands[tool](flags, files, options);
    return { text, binary: made?.Main as Uint8Array<ArrayBuffer> | undefined };
  } catch (error) {
    // The compiler itself gives way if, say, an expression is nested deeper than its stack.
    return { text: error instanceof clang.Exit ? text : `${text}error: ${error}\n` };
  }
}

async function compile(
  files: Task["files"],
  own: string,
  unchecked: boolean,
): ReturnType<typeof call> {
  const output = [...(unchecked ? ["-fno-sanitize=all"] : []), "-o", "Main", ...LINKING];
  const sources = { ...files, [own]: withTypedMain(files[own] ?? "", own) };
  if (own.endsWith(".c")) {
    return call("clang", [...C, "Main.c", ...output], { ...system, ...sources });
  }
  const code = Object.values(sources).join("\n");
  const flags = [...CPP, ...precompiledFor(code), "Main.cpp", ...output];
  if (unchecked) flags.push("-include", "/unchecked.h");
  const attempt = (renamed: string[]) =>
    call("clang++", [...flags, ...renamed.map((name) => `-D${name}=${name}_`)], {
      ...system,
      ...sources,
    });
  // The compiler stops at a few errors, so one round may not show every clash.
  const renamed: string[] = [];
  while (true) {
    const result = await attempt(renamed);
    const more = clashesIn(result.text, code).filter((name) => !renamed.includes(name));
    if (result.binary || more.length === 0) return result;
    renamed.push(...more);
  }
}

async function perform({ files, check: own, input, unchecked = false }: Task): Promise<Ended> {
  const began = performance.now();
  const ended = { ending: "finished", reusable: true, seconds: 0 } as const;
  if (!own) {
    const last = built.get(unchecked) ?? { binary: new Uint8Array(), own: "" };
    const symbolize = async (addresses: string[]): Promise<string> =>
      (await call("addr2line", ["-i", "-e", "Main", ...addresses], { Main: last.binary })).text;
    send({ output: await withLines(input, last.binary, last.own, symbolize) });
    return ended;
  }
  const { text, binary } = await compile(files, own, unchecked);
  new Streams().complain(text.replaceAll("./Solution.", "Solution."));
  if (!binary) return { ...ended, ending: "failed" };
  built.set(unchecked, { binary, own });
  const program = await WebAssembly.compile(binary);
  return { ...ended, program, seconds: (performance.now() - began) / 1000 };
}

async function start({ address, files }: { address: string; files: Record<string, Blob> }) {
  const unpack = (name: string): Response => {
    const bytes = files[name + PACKED]?.stream().pipeThrough(new DecompressionStream("gzip"));
    return new Response(bytes, { headers: { "content-type": "application/wasm" } });
  };
  // The package fetches its files by itself, and cannot be told that they are here, and packed.
  self.fetch = async (url) => unpack(String(url).slice(address.length));
  clang = await import(/* @vite-ignore */ `${address}bundle.js`);
  await clang.commands.clang(undefined, {}, { fetchProgress: () => {} });
  for (const name of Object.keys(PRECOMPILED)) {
    system[name] = new Uint8Array(await unpack(name).arrayBuffer());
  }
  serve(async (task) => send(await perform(task)));
}

addEventListener("message", ({ data }) => start(data).catch(() => send({ unable: true })), {
  once: true,
});
