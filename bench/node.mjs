// Times the package for JavaScript on a file of puzzles, beside the native command and any peers.
// Usage: node bench/node.mjs FILE [--peer MODULE]... [--runs N] [--nonet PROGRAM] [--target NAME]
// A peer is a module whose default export takes a puzzle's 81 characters and gives its solution's.
import { execFileSync } from "node:child_process";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { solve } from "nonet";

/** Calls for one puzzle each are timed on so many, since a peer may be a thousand times as slow. */
const SAMPLE = 2000;
const BATCH = "nonet, an array of strings";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    peer: { type: "string", multiple: true, default: [] },
    runs: { type: "string", default: "5" },
    nonet: { type: "string", default: "build/nonet" },
    target: { type: "string", default: "avx2" },
  },
});
if (positionals.length !== 1) throw new Error("name one file of puzzles, each with one solution");

function native(words, stdout = "pipe") {
  return execFileSync(options.nonet, [...words, "--to", "line", "-j", "1", ...positionals], {
    env: { ...process.env, NONET_TARGET: options.target },
    stdio: ["ignore", stdout, "inherit"],
    maxBuffer: 1 << 29,
  });
}

const linesOf = (output) => String(output).trimEnd().split("\n");
const puzzles = linesOf(native(["convert"]));
const solutions = linesOf(native(["solve"]));
const sample = puzzles.slice(0, SAMPLE);

const contestants = [
  { name: BATCH, size: puzzles.length, run: () => solve(puzzles) },
  { name: "nonet, a call for each", size: sample.length, run: () => sample.map((p) => solve(p)) },
];
for (const path of options.peer) {
  const peer = (await import(pathToFileURL(path))).default;
  const run = () => sample.map((puzzle) => peer(puzzle));
  contestants.push({ name: basename(path), size: sample.length, run });
}
// This first run also warms up the compilers.
for (const { name, run } of contestants) {
  const wrong = run().findIndex((solution, i) => solution !== solutions[i]);
  if (wrong >= 0) throw new Error(`${name} is wrong on puzzle ${wrong + 1}`);
}
contestants.push({
  name: `nonet solve, native ${options.target}`,
  size: puzzles.length,
  run: () => native(["solve"], "ignore"),
});

// Contestants take turns, so that noise falls on all alike.
const best = new Map();
for (let turn = 0; turn < Number(options.runs); turn++) {
  for (const { name, size, run } of contestants) {
    const start = performance.now();
    run();
    const microseconds = (1000 * (performance.now() - start)) / size;
    best.set(name, Math.min(microseconds, best.get(name) ?? microseconds));
  }
}
console.log("| Solver | Microseconds a puzzle | Times the first |\n|---|--:|--:|");
for (const [name, time] of best) {
  console.log(`| ${name} | ${time.toPrecision(3)} | ${(time / best.get(BATCH)).toPrecision(3)} |`);
}
