import assert from "node:assert/strict";
import { check, count, generate, possible, solve } from "nonet";
import { drawVariant, openVariant, respond } from "nonet/internal";
import { test } from "vitest";

const SIX = ".......263....46...1....5....4....31";
const SOLVED = "345126126345254613613452531264462531";

test("a sized grid is answered in its own form", () => {
  assert.deepEqual(solve([SIX, `11${SIX.slice(2)}`], { size: 6 }), [SOLVED, null]);
  const cells = Array.from(SIX, (cell) => Number(cell) || 0);
  assert.deepEqual(solve(cells, { size: 6 }), Array.from(SOLVED, Number));
  assert.equal(possible(SIX, { size: 6 }).replaceAll(".", ""), SOLVED);
  assert.equal(count(".".repeat(16), { size: 4, rules: ["diagonal"] }), 48);
  assert.throws(() => count(".".repeat(36), { size: 6, budget: 100 }), /gave up/);
});

test("JSON needs no option, and an unknown rule is named", () => {
  const killer = generate({ seed: 1, size: 6, rules: ["killer", "jigsaw"] });
  assert.equal(check(killer), "unique");
  assert.equal(solve(killer), JSON.parse(killer).solution.join(""));
  assert.throws(() => solve(JSON.stringify({ ...JSON.parse(killer), lockout: [1] })), /lockout/);
});

test("a page can open, solve and draw a grid whose size it is not told", () => {
  const { size, link } = openVariant(SIX);
  assert.equal(size, 6);
  assert.equal(drawVariant(link, respond("solve", link).text).match(/<text/g).length, 36);
  assert.equal(openVariant(generate({ seed: 1 })), null);
  assert.throws(() => openVariant("https://sudokupad.app/abc123"), /short link/);
});
