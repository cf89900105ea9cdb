// What `nonet explain --to json` writes, and the cells that its steps lead through.

/**
 * @typedef {{row: number, column: number, digit: number}} Candidate
 * @typedef {Candidate & {holds: boolean, parents: number[], proof?: Proof}} Link
 * @typedef {{candidates: Candidate[], houses: string[]}} Part
 * @typedef {Step & {number: number}} Proof
 *
 * @typedef {object} Step
 * @property {string} technique
 * @property {number} rating
 * @property {boolean} at_least
 * @property {Candidate[]} placements
 * @property {Candidate[]} eliminations
 * @property {{base: Part, cover: Part, extra: Part, chains: Link[][]}} pattern
 * @property {{title: string, result: string, reason: string, chains: string[]}} text
 *
 * @typedef {object} Cell
 * @property {number} digit 0 for a blank.
 * @property {boolean} given
 * @property {number[]} marks
 * @property {"fault" | "focus" | "selected" | "peer" | "twin"} [tone] Why it stands out.
 * @property {number} [heat] From 0 to 1.
 */

/** @param {{row: number, column: number}} place */
export const cellOf = ({ row, column }) => 9 * (row - 1) + column - 1;

/** @param {number} cell */
const boxOf = (cell) => 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3);

/** @type {(a: number, b: number) => boolean} */
export const sees = (a, b) =>
  a % 9 === b % 9 || Math.floor(a / 9) === Math.floor(b / 9) || boxOf(a) === boxOf(b);

/**
 * @param {string} givens 81 characters, of which any but 1 to 9 is a blank.
 * @param {string} [entries] 81 more, for what was written in the blanks.
 * @param {string} [marks] 729 characters, nine for each cell.
 * @returns {Cell[]}
 */
export function cellsOf(givens, entries = "", marks = "") {
  return Array.from({ length: 81 }, (_, cell) => ({
    digit: Number(givens[cell]) || Number(entries[cell]) || 0,
    given: Number(givens[cell]) > 0,
    marks: [...marks.slice(9 * cell, 9 * cell + 9)].map(Number).filter(Boolean),
  }));
}

/** @type {(start: Cell[], steps: Step[]) => Cell[]} */
export function cellsAfter(start, steps) {
  const placed = steps.flatMap((step) => step.placements);
  const eliminated = steps.flatMap((step) => step.eliminations);
  return start.map((content, cell) => {
    const gone = [
      ...eliminated.filter((candidate) => cellOf(candidate) === cell),
      ...placed.filter((candidate) => sees(cellOf(candidate), cell)),
    ];
    return {
      ...content,
      digit: placed.find((candidate) => cellOf(candidate) === cell)?.digit ?? content.digit,
      marks: content.marks.filter((mark) => !gone.some(({ digit }) => digit === mark)),
    };
  });
}

/** @type {(cells: Cell[], gone: Candidate[]) => Cell[]} */
export function cellsWithout(cells, gone) {
  return cells.map((content, cell) => ({
    ...content,
    marks: content.marks.filter(
      (mark) => !gone.some((candidate) => cellOf(candidate) === cell && candidate.digit === mark),
    ),
  }));
}

/**
 * Sets apart the cells that a reason names, as in "r1c1 and r1c2 both hold 1".
 * @type {(cells: Cell[], reason: string, tone?: Cell["tone"]) => Cell[]}
 */
export function markNamed(cells, reason, tone = "fault") {
  const names = [...reason.matchAll(/\br([1-9])c([1-9])\b/g)];
  const named = names.map((name) => cellOf({ row: Number(name[1]), column: Number(name[2]) }));
  return cells.map((content, cell) => (named.includes(cell) ? { ...content, tone } : content));
}
