// What `nonet explain --to json` writes, and the cells that its steps lead through.

/**
 * @typedef {{row: number, column: number, digit: number}} Candidate
 * @typedef {Candidate & {holds: boolean, parents: number[], proof?: Proof}} Link
 * @typedef {{candidates: Candidate[], house_cells: number[][]}} Part
 * @typedef {Step & {number: number}} Proof
 *
 * @typedef {object} Step
 * @property {string} technique
 * @property {number} rating
 * @property {boolean} at_least
 * @property {Candidate[]} placements
 * @property {Candidate[]} eliminations
 * @property {{base: Part, cover: Part, extra: Part, chains: Link[][]}} pattern
 * @property {number[][]} look_at
 * @property {number[]} [summed] The cells of the clues that are taken from some houses.
 * @property {number[]} [matched] The first set of leftovers.
 * @property {{title: string, result: string, reason: string, chains: string[]}} text
 *
 * @typedef {object} Cell
 * @property {number} digit 0 for a blank.
 * @property {boolean} given
 * @property {number[]} marks
 * @property {number[]} [notes] A player's. They stand in the corners, and the marks in the centre.
 * @property {"fault" | "focus" | "selected" | "peer" | "twin"} [tone] Why it stands out.
 * @property {number} [heat] From 0 to 1.
 */

/**
 * All of a puzzle that stays the same while it is solved, from backdrop_json.cpp. Lengths are in
 * units of which a cell has `unit`.
 * @typedef {object} Backdrop
 * @property {number} side
 * @property {string[]} symbols How each digit is written.
 * @property {number[]} regions For each cell its region, or -1 if it is in none.
 * @property {number[][]} [peers] For each cell, the further cells that a rule makes it see.
 * @property {string} svg The grid's lines, and the marks of its rules.
 * @property {number} unit
 * @property {number} margin On every side, for clues outside the grid.
 * @property {number} foot Beneath that, for the names of rules.
 * @property {[x: number, y: number][]} spots Where in its cell each digit's pencil mark stands.
 * @property {number} pitch From one spot to the next.
 */

/** @type {(backdrop: Backdrop, place: {row: number, column: number}) => number} */
export const cellOf = ({ side }, { row, column }) => side * (row - 1) + column - 1;

/**
 * The cells of the region that a cell is in, if it is in one.
 * @type {(backdrop: Backdrop, cell: number) => number[]}
 */
export const regionOf = ({ regions }, cell) =>
  regions.flatMap((region, other) => (region >= 0 && region === regions[cell] ? other : []));

/**
 * Whether two cells share a row, a column or a region, or must differ by a rule.
 * @type {(backdrop: Backdrop, a: number, b: number) => boolean}
 */
export function sees({ side, regions, peers }, a, b) {
  const inLine = a % side === b % side || Math.floor(a / side) === Math.floor(b / side);
  const inRegion = regions[a] !== -1 && regions[a] === regions[b];
  return inLine || inRegion || (peers?.[a]?.includes(b) ?? false);
}

/** Whatever the symbols, these texts have 1 to 9 and then A to P. Any other character is a blank. */
const digitOf = (character = "") => Number.parseInt(character, 26) || 0;

/**
 * @param {{side: number}} backdrop
 * @param {string} givens A character for each cell.
 * @param {string} [entries] As many more, for what was written in the blanks.
 * @param {string} [marks] For each cell, a character for each digit.
 * @returns {Cell[]}
 */
export function cellsOf({ side }, givens, entries = "", marks = "") {
  return Array.from({ length: side * side }, (_, cell) => ({
    digit: digitOf(givens[cell]) || digitOf(entries[cell]),
    given: digitOf(givens[cell]) > 0,
    marks: [...marks.slice(side * cell, side * (cell + 1))].map(digitOf).filter(Boolean),
  }));
}

/** @type {(backdrop: Backdrop, start: Cell[], steps: Step[]) => Cell[]} */
export function cellsAfter(backdrop, start, steps) {
  const placed = steps.flatMap((step) => step.placements);
  const eliminated = steps.flatMap((step) => step.eliminations);
  return start.map((content, cell) => {
    const gone = [
      ...eliminated.filter((candidate) => cellOf(backdrop, candidate) === cell),
      ...placed.filter((candidate) => sees(backdrop, cellOf(backdrop, candidate), cell)),
    ];
    return {
      ...content,
      digit:
        placed.find((candidate) => cellOf(backdrop, candidate) === cell)?.digit ?? content.digit,
      marks: content.marks.filter((mark) => !gone.some(({ digit }) => digit === mark)),
    };
  });
}

/** @type {(backdrop: Backdrop, cells: Cell[], gone: Candidate[]) => Cell[]} */
export function cellsWithout(backdrop, cells, gone) {
  return cells.map((content, cell) => ({
    ...content,
    marks: content.marks.filter(
      (mark) =>
        !gone.some((candidate) => cellOf(backdrop, candidate) === cell && candidate.digit === mark),
    ),
  }));
}

/**
 * Sets some cells apart.
 * @type {(cells: Cell[], chosen: number[], tone: Cell["tone"]) => Cell[]}
 */
export const withTone = (cells, chosen, tone) =>
  cells.map((content, cell) => (chosen.includes(cell) ? { ...content, tone } : content));
