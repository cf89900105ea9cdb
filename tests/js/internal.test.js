import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { convert, count, generate, hint, run, solve } from "nonet";
import {
  backdrop,
  diagnose,
  faultOf,
  read,
  readFile,
  revise,
  rulesOf,
  withProgress,
} from "nonet/internal";
import { expect, test } from "vitest";
import { CLASH, command, EMPTY, PUZZLE, ROOT, SOLUTION } from "./support.js";

const DOTTED = PUZZLE.replaceAll("0", ".");
const puzzlesOf = ({ records }) => records.map((record) => record.puzzle);
const samples = readdirSync(`${ROOT}tests/layouts`, { withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map((entry) => entry.name);

test.each(samples)("%s is read as the command reads it", (name) => {
  const path = `${ROOT}tests/layouts/${name}`;
  const { records } = read(readFileSync(path));
  const marks = records.map(({ puzzle }) =>
    puzzle ? convert(puzzle, { to: "marks" }) : "unreadable",
  );
  expect(marks.join("\n")).toBe(command(["convert", "--to", "marks", path]).join("\n"));
});

test("a bad record keeps its place and has the reader's message", () => {
  expect(read(`${PUZZLE} first\n${PUZZLE.slice(1)}\n${PUZZLE}\n`, 2)).toMatchObject({
    records: [
      { line: 1, label: "first", puzzle: DOTTED, givens: DOTTED },
      { line: 2, label: "", problem: expect.stringMatching(/^80 cells, not 81/) },
    ],
    more: true,
  });
  expect(read("hello").failure).toBe("no puzzle found");
  expect(read(Uint8Array.of(0x28, 0xb5, 0x2f, 0xfd, 0)).failure).toMatch("zstd");
});

test.each(readdirSync(`${ROOT}tests/positions`))("%s keeps its player's progress", (name) => {
  const path = `${ROOT}tests/positions/${name}`;
  const [{ puzzle, entries, marks }] = read(readFileSync(path)).records;
  expect(entries ?? marks).toMatch(/\d/);
  expect(hint({ puzzle, entries, marks })).toEqual(hint(readFileSync(path, "utf8")));
});

test("a file may be packed with gzip, and only its start is read", async () => {
  const packed = gzipSync(Buffer.from(`\ufeff${PUZZLE}\r\n`, "utf16le"));
  expect(puzzlesOf(await readFile(new Blob([packed])))).toEqual([DOTTED]);
  expect((await readFile(new Blob([packed.subarray(0, 30)]))).failure).toMatch("cut short");
  const large = await readFile(new Blob([`${PUZZLE}\n`.repeat(250_000)]), 3);
  expect([puzzlesOf(large), large.more]).toEqual([[DOTTED, DOTTED, DOTTED], true]);
});

test("a record may be of any kind, and one of plain text has its size found", () => {
  const six = generate({ seed: 1, size: 6 });
  const killer = generate({ seed: 1, size: 4, rules: ["killer"] });
  const [sized] = read(six).records;
  expect([sized.size, solve(sized.puzzle, { size: 6 })]).toEqual([6, solve(six, { size: 6 })]);
  expect(read(`${PUZZLE}\n${convert(killer, { to: "link" })}`).records).toMatchObject([
    { classic: DOTTED, rules: [] },
    { size: 4, rules: ["Killer"] },
  ]);
  expect(read("https://sudokupad.app/abc123").records[0].problem).toMatch("short link");
});

test("a file of any size is read, and each record's line reads back as that record", () => {
  for (let size = 4; size <= 25; size++) {
    const givens = "12".padEnd(size * size - 1, ".") + size.toString(36).toUpperCase();
    const { records } = read(`${givens}\n${givens}\n`);
    expect(records).toMatchObject([
      { size, givens },
      { size, givens },
    ]);
    expect(read(records[0].puzzle).records).toMatchObject([{ size, givens }]);
  }
});

test("a puzzle keeps its own alphabet", () => {
  const [{ puzzle, givens, size }] = read("0D".padEnd(256, ".")).records;
  expect(givens).toMatch(/^1E\./);
  expect(backdrop(puzzle, { size }).symbols.join("")).toBe("0123456789ABCDEF");
});

test("a revised puzzle has other givens or fewer clues, and keeps the setter's words", () => {
  const killer = JSON.parse(generate({ seed: 1, size: 4, rules: ["killer"] }));
  const puzzle = JSON.stringify({ ...killer, title: "Four", ruleset: "Sums" });
  const digits = [...solve(puzzle)].map(Number);
  const givens = digits.map((digit, cell) => (cell === 0 ? digit : 0));
  const helped = revise(puzzle, { givens, off: [] });
  expect(read(helped).records).toMatchObject([
    { title: "Four", givens: `${digits[0]}`.padEnd(16, ".") },
  ]);
  const { clues, prose } = rulesOf(helped);
  expect(prose).toBe("Sums");
  expect(rulesOf(revise(puzzle, { givens, off: [0] })).clues).toEqual(clues.slice(1));
  expect(faultOf(puzzle, { digits })).toBe("");
  expect(faultOf(puzzle, { digits: digits.map((digit) => 5 - digit) })).toMatch(/cage|killer/i);
});

test("a verdict has its reason, and an explanation its start", () => {
  expect(diagnose(CLASH)).toEqual({
    verdict: "clash",
    reason: "r1c1 and r1c2 both hold 1",
    cells: [0, 1],
  });
  expect(diagnose("1..1".padEnd(16, "."), { size: 4 }).cells).toEqual([0, 3]);
  expect(run("explain", PUZZLE, { forBoard: true })[0]).toMatchObject({
    givens: DOTTED,
    marks: expect.stringMatching(/^.{729}$/),
  });
});

test("long work tells its progress, and survives a listener that throws", () => {
  const heard = [];
  withProgress(
    (_, ready) => heard.push(ready),
    () => generate({ n: 3000, seed: 1 }),
  );
  expect(heard.some((ready) => ready > 0 && ready < 3000)).toBe(true);
  const stop = () => {
    throw new Error("stop");
  };
  expect(() => withProgress(stop, () => count(EMPTY, { limit: 0 }))).toThrow("stop");
  expect(solve(PUZZLE)).toBe(SOLUTION);
});
