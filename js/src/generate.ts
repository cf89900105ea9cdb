import { call } from "./module.js";
import { bounds, checked, flag, givens, oneOf, tenths, whole, word } from "./options.js";
import type { GenerateOptions } from "./types.js";
import { ruleNames, VARIANT_CHECKS } from "./variants.js";

/** More would not fit the module's memory. `start` goes on with the series. */
const MOST_PUZZLES = 1_000_000;

const CHECKS = {
  n: whole(0, MOST_PUZZLES),
  seed: whole(),
  symmetry: oneOf("none", "rotate180", "rotate90", "mirror", "diagonal"),
  givens: bounds(givens),
  difficulty: oneOf("easy", "medium", "hard", "diabolical"),
  rating: bounds(tenths),
  technique: word,
  effort: whole(1),
  solved: flag,
  start: whole(),
  ...VARIANT_CHECKS,
  rules: ruleNames("killer", "jigsaw"),
};

/** A new puzzle with one solution or, with the option `n`, a list of them. */
export function generate(options: GenerateOptions & { n: number }): string[];
export function generate(options?: GenerateOptions): string;
export function generate(options: GenerateOptions = {}): string | string[] {
  const { n, solved, ...recipe } = checked(options, CHECKS);
  const { symmetry = "none", givens, difficulty, rating, technique } = recipe;
  if (difficulty && rating) throw new Error("give difficulty or rating, but not both");
  if (solved && (symmetry !== "none" || givens || difficulty || rating || technique)) {
    throw new Error(
      "full grids have no symmetry, givens, difficulty, rating or technique to choose",
    );
  }
  const variant = (recipe.size ?? 9) !== 9 || String(recipe.rules ?? "") !== "";
  if (variant && (givens || difficulty || rating || technique)) {
    throw new Error("givens, difficulty, rating and technique are for classic 9x9 puzzles");
  }
  recipe.seed ??= String(crypto.getRandomValues(new BigUint64Array(1))[0]);
  const classic = solved ? "generateSolved" : "generate";
  const lines = call<[string]>(variant ? "generateVariants" : classic, "", {
    ...recipe,
    solved,
    n: n ?? 1,
  });
  return n === undefined ? lines[0] : lines;
}
