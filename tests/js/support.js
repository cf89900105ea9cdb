import { execFile, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PUZZLE =
  "020905000590030200700602005009350460054000780083027500800209004005040026000503070";
export const SOLUTION =
  "321975648596834217748612935179358462254196783683427591817269354935741826462583179";
export const EMPTY = ".".repeat(81);
export const CLASH = `11${".".repeat(79)}`;
/** No two givens conflict, but r1c9 has no digit left. */
export const UNSOLVABLE = `12345678.${".".repeat(8)}9${".".repeat(63)}`;

const COMMAND = process.env.NONET ?? `${ROOT}build/nonet`;

/** The lines that the native command prints, whatever its status. */
export function command(words, lines = [], env = {}) {
  const options = { input: lines.join("\n"), env: { ...process.env, ...env }, maxBuffer: 1 << 26 };
  const { stdout, error } = spawnSync(COMMAND, words, options);
  if (error) throw error;
  return String(stdout).trimEnd().split("\n");
}

/** What a program prints. It must not block: Vitest fails a worker that is silent for a minute. */
export async function run(folder, program, ...words) {
  const { stdout } = await promisify(execFile)(program, words, { cwd: folder });
  return stdout.trim();
}

/** A seeded source of whole numbers below a bound. */
export function randomSource(seed) {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/** The smallest solutions, up to `most`, by plain backtracking that shares nothing with nonet. */
export function slowSolutions(puzzle, most) {
  const cells = Array.from(puzzle, (cell) => Number(cell) || 0);
  const box = (i) => Math.floor(i / 27) * 3 + Math.floor((i % 9) / 3);
  const sees = (i, j) =>
    i % 9 === j % 9 || Math.floor(i / 9) === Math.floor(j / 9) || box(i) === box(j);
  const peers = cells.map((_, i) => [...cells.keys()].filter((j) => j !== i && sees(i, j)));
  const fits = (i, digit) => peers[i].every((j) => cells[j] !== digit);
  const found = [];
  const fill = () => {
    const i = cells.indexOf(0);
    if (i < 0) return found.push(cells.join(""));
    for (let digit = 1; digit <= 9 && found.length < most; digit++) {
      if (!fits(i, digit)) continue;
      cells[i] = digit;
      fill();
      cells[i] = 0;
    }
  };
  if (cells.every((digit, i) => digit === 0 || fits(i, digit))) fill();
  return found;
}
