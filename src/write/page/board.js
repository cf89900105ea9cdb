// Draws cells, and a step over them, on a puzzle's backdrop, as SVG. The page and the site both use
// it, with board.css. The backdrop's markup is the engine's own, and symbols are escaped, so no input
// can add to it.

import { cellOf } from "./position.js";

/** @import { Backdrop, Candidate, Cell, Link, Step } from "./position.js" */
/** @typedef {[x: number, y: number]} Point */

const CELL = 60;
/** The sizes of marks, here and in board.css, are for spots that are this far apart. */
const USUAL_PITCH = 18;

/** @type {(backdrop: Backdrop, length: number) => number} */
const scaled = ({ unit }, length) => (length * CELL) / unit;

/** @type {(backdrop: Backdrop) => number} */
const zoomOf = (backdrop) => scaled(backdrop, backdrop.pitch) / USUAL_PITCH;

/** @type {(backdrop: Backdrop, cell: number) => Point} */
const corner = ({ side }, cell) => [(cell % side) * CELL, Math.floor(cell / side) * CELL];

/** @type {(backdrop: Backdrop, cell: number, digit: number) => Point} */
function spotOf(backdrop, cell, digit) {
  const [left, top] = corner(backdrop, cell);
  const [x, y] = backdrop.spots[digit - 1] ?? [0, 0];
  return [left + scaled(backdrop, x), top + scaled(backdrop, y)];
}

/** @type {(backdrop: Backdrop, candidate: Candidate) => Point} */
const placeOf = (backdrop, candidate) =>
  spotOf(backdrop, cellOf(backdrop, candidate), candidate.digit);

/** @type {(backdrop: Backdrop, digit: number) => string} */
const symbolOf = ({ symbols }, digit) =>
  (symbols[digit - 1] ?? "").replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** @type {(backdrop: Backdrop, cells: number[], style: string) => string} */
function drawHouse(backdrop, cells, style) {
  const squares = cells.map((cell) => `M${corner(backdrop, cell)}h${CELL}v${CELL}h${-CELL}z`);
  return `<path class="${style}" d="${squares.join("")}"/>`;
}

/** @type {(side: number, margin: number) => string[]} */
const drawAxes = (side, margin) =>
  Array.from(
    { length: side },
    (_, i) => `<text class="axis" x="${(i + 0.5) * CELL}" y="${-12 - margin}">c${i + 1}</text>
      <text class="axis" x="${-13 - margin}" y="${(i + 0.5) * CELL}">r${i + 1}</text>`,
  );

/**
 * A curve that stops short of both spots. It bows so that links along one line do not overlap.
 * @type {(backdrop: Backdrop, from: Link, to: Link) => string}
 */
function drawArrow(backdrop, from, to) {
  const a = placeOf(backdrop, from);
  const b = placeOf(backdrop, to);
  const length = Math.hypot(b[0] - a[0], b[1] - a[1]);
  if (length === 0) return "";
  const bow = (length < 45 ? 20 : Math.min(14 + length / 10, 42)) / length;
  /** @type {Point} */
  const via = [(a[0] + b[0]) / 2 + (b[1] - a[1]) * bow, (a[1] + b[1]) / 2 - (b[0] - a[0]) * bow];
  /** @param {Point} end */
  const shortOf = ([x, y]) => {
    const share = (9 * zoomOf(backdrop)) / Math.hypot(via[0] - x, via[1] - y);
    return [x + (via[0] - x) * share, y + (via[1] - y) * share];
  };
  const angle = (Math.atan2(b[1] - via[1], b[0] - via[0]) * 180) / Math.PI;
  const tip = `translate(${shortOf(b)}) rotate(${angle})`;
  return `<g class="arrow ${to.holds ? "on" : "off"}">
    <path d="M${shortOf(a)}Q${via} ${shortOf(b)}"/>
    <polygon points="1,0 -7,-3.5 -7,3.5" transform="${tip}"/></g>`;
}

/** @type {(backdrop: Backdrop, chain: Link[]) => string[]} */
function drawChain(backdrop, chain) {
  return chain.flatMap((link) => {
    if (link.parents.length > 0) {
      return link.parents
        .flatMap((i) => chain[i] ?? [])
        .map((from) => drawArrow(backdrop, from, link));
    }
    const [x, y] = placeOf(backdrop, link);
    return `<circle class="ring" cx="${x}" cy="${y}" r="${11 * zoomOf(backdrop)}"/>`;
  });
}

/**
 * The candidates that one assumption makes both true and false: the ends of two chains.
 * @param {Link[][]} chains
 */
function contradictions(chains) {
  /** @type {(a?: Link, b?: Link) => boolean} */
  const sameSpot = (a, b) =>
    !!a && a.row === b?.row && a.column === b.column && a.digit === b.digit;
  /** @type {(a: Link[], b: Link[]) => boolean} */
  const opposed = (a, b) =>
    sameSpot(a[0], b[0]) &&
    a[0]?.holds === b[0]?.holds &&
    sameSpot(a.at(-1), b.at(-1)) &&
    a.at(-1)?.holds === true &&
    b.at(-1)?.holds === false;
  return chains.filter((a) => chains.some((b) => opposed(a, b))).flatMap((a) => a.slice(-1));
}

/** @type {(backdrop: Backdrop, candidate: Candidate) => string} */
function drawBurst(backdrop, candidate) {
  const [x, y] = placeOf(backdrop, candidate);
  const points = Array.from({ length: 20 }, (_, i) => {
    const radius = (i % 2 ? 10.5 : 17) * zoomOf(backdrop);
    return [x + radius * Math.sin((i * Math.PI) / 10), y + radius * Math.cos((i * Math.PI) / 10)];
  });
  return `<polygon class="contradiction" points="${points.join(" ")}"/>`;
}

/** @type {(backdrop: Backdrop, cell: number, digit: number) => number} */
const keyOf = ({ side }, cell, digit) => side * cell + digit;

/**
 * The role of each candidate that has one, by `keyOf`. Later roles win.
 * @type {(backdrop: Backdrop, step: Step, chains: Link[][]) => Map<number, string>}
 */
function rolesOf(backdrop, step, chains) {
  /** @type {(candidates: Candidate[], role: string) => [number, string][]} */
  const give = (candidates, role) =>
    candidates.map((each) => [keyOf(backdrop, cellOf(backdrop, each), each.digit), role]);
  return new Map([
    ...give(step.pattern.base.candidates, "base"),
    ...give(step.pattern.cover.candidates, "cover"),
    ...give(step.pattern.extra.candidates, "extra"),
    ...chains.flat().flatMap((link) => give([link], link.holds ? "on" : "off")),
    ...give(step.eliminations, "eliminated"),
    ...give(step.placements, "placed"),
  ]);
}

/** @type {(backdrop: Backdrop, content: Cell, cell: number) => string} */
function drawGround(backdrop, { tone, heat }, cell) {
  const [x, y] = corner(backdrop, cell);
  const square = `x="${x}" y="${y}" width="${CELL}" height="${CELL}"`;
  const glow = heat ? `<rect class="heat" style="--heat:${heat.toFixed(2)}" ${square}/>` : "";
  return glow + (tone ? `<rect class="ground ${tone}" ${square}/>` : "");
}

/**
 * A player's notes along the top and the foot of a cell, and their marks in its centre.
 * @type {(backdrop: Backdrop, content: Cell, cell: number, lit?: number) => string}
 */
function drawWriting(backdrop, { marks, notes = [], tone = "" }, cell, lit) {
  const [x, y] = corner(backdrop, cell);
  const [firstX, top] = spotOf(backdrop, cell, 1);
  const foot = y + CELL - 12;
  const [left, right] = [firstX, 2 * x + CELL - firstX];
  const wide = backdrop.symbols.some((symbol) => symbol.length > 1);
  /** @param {number} digit */
  const glyph = (digit) =>
    `<tspan class="${digit === lit ? "lit" : ""}">${symbolOf(backdrop, digit)}</tspan>`;
  /** @type {(digits: number[], most: number) => number[][]} */
  const linesOf = (digits, most) =>
    Array.from({ length: Math.ceil(digits.length / most) }, (_, i) =>
      digits.slice(most * i, most * (i + 1)),
    );

  const across = Math.max(2, Math.ceil(notes.length / 2));
  const corners = linesOf(notes, across).flatMap((line, row) =>
    line.map((digit, i) => {
      const at = `x="${left + ((right - left) * i) / (across - 1)}" y="${row ? foot : top}"`;
      return `<text class="note ${tone}" ${at} font-size="${Math.min(16, 64 / across)}">${glyph(digit)}</text>`;
    }),
  );

  const rows = notes.length > 0 ? 1 : Math.ceil(Math.sqrt(marks.length / (wide ? 2 : 4)));
  const lines = linesOf(marks, Math.ceil(marks.length / rows) || 1);
  const length = (lines[0]?.length ?? 1) * (wide ? 2.2 : 1);
  const size = Math.min(18, (1.6 * (right - left + 14)) / length, (foot - top + 12) / lines.length);
  const centre = lines.map((line, row) => {
    const at = `x="${x + CELL / 2}" y="${(top + foot) / 2 + size * (row - (lines.length - 1) / 2)}"`;
    return `<text class="centre ${tone}" ${at} font-size="${size}">${line.map(glyph).join(wide ? " " : "")}</text>`;
  });
  return [...corners, ...centre].join("");
}

/** @type {(backdrop: Backdrop, content: Cell, cell: number, roles: Map<number, string>) => string} */
function drawCell(backdrop, { digit, given, marks, tone = "" }, cell, roles) {
  if (digit) {
    const [x, y] = corner(backdrop, cell).map((edge) => edge + CELL / 2);
    return `<text class="${given ? "given" : "filled"} ${tone}" x="${x}" y="${y}">${symbolOf(backdrop, digit)}</text>`;
  }
  /** @param {number} mark */
  const drawMark = (mark) => {
    const role = roles.get(keyOf(backdrop, cell, mark));
    if (!role && !marks.includes(mark)) return "";
    const [x, y] = spotOf(backdrop, cell, mark);
    if (!role)
      return `<text class="mark ${tone}" x="${x}" y="${y}">${symbolOf(backdrop, mark)}</text>`;
    return `<g class="spot ${role}"><circle cx="${x}" cy="${y}" r="${8.5 * zoomOf(backdrop)}"/>
      <text x="${x}" y="${y}">${symbolOf(backdrop, mark)}</text></g>`;
  };
  return backdrop.symbols.map((_, i) => drawMark(i + 1)).join("");
}

/**
 * @typedef {object} Overlay
 * @property {Step} [step]
 * @property {Link[][]} [chains] The chains to draw, if not all of the step's.
 * @property {number[][]} [houses] The cells of each house to shade.
 * @property {boolean} [axes] Whether rows and columns are named.
 * @property {number} [lit] The digit that stands out among a player's notes and marks.
 */

/**
 * The drawing's edges, from the grid's top left corner, and the length of the grid.
 * @param {Backdrop} backdrop
 * @param {boolean} [axes]
 */
export function frameOf(backdrop, axes) {
  const grid = backdrop.side * CELL;
  const margin = scaled(backdrop, backdrop.margin);
  const before = margin + (axes ? 24 : 2);
  const width = before + grid + margin + 2;
  return { grid, margin, before, width, height: width + scaled(backdrop, backdrop.foot) };
}

/** @type {(backdrop: Backdrop, cells: Cell[], overlay?: Overlay) => string} */
export function drawBoard(backdrop, cells, overlay = {}) {
  const { step, chains = step?.pattern.chains ?? [], houses = [], axes, lit } = overlay;
  const { base, cover, extra } = step?.pattern ?? {};
  const shaded = [...houses, ...(base?.house_cells ?? []), ...(extra?.house_cells ?? [])];
  const roles = step ? rolesOf(backdrop, step, chains) : new Map();
  const { grid, margin, before, width, height } = frameOf(backdrop, axes);
  const view = [-before, -before, width, height].join(" ");
  const wide = backdrop.symbols.some((symbol) => symbol.length > 1);
  const style = `--zoom:${zoomOf(backdrop) * (wide ? 0.85 : 1)}`;
  return [
    `<svg class="board" viewBox="${view}" style="${style}" aria-hidden="true">`,
    `<rect class="sheet" width="${grid}" height="${grid}"/>`,
    ...shaded.map((house) => drawHouse(backdrop, house, "house")),
    ...(cover?.house_cells ?? []).map((house) => drawHouse(backdrop, house, "crossing")),
    step?.summed ? drawHouse(backdrop, step.summed, "summed") : "",
    step?.matched ? drawHouse(backdrop, step.matched, "matched") : "",
    ...cells.map((content, cell) => drawGround(backdrop, content, cell)),
    `<g class="backdrop" transform="scale(${scaled(backdrop, 1)})">${backdrop.svg}</g>`,
    ...(axes ? drawAxes(backdrop.side, margin) : []),
    ...contradictions(chains).map((candidate) => drawBurst(backdrop, candidate)),
    ...chains.flatMap((chain) => drawChain(backdrop, chain)),
    ...cells.map((content, cell) =>
      content.notes && !content.digit && !step
        ? drawWriting(backdrop, content, cell, lit)
        : drawCell(backdrop, content, cell, roles),
    ),
    "</svg>",
  ].join("");
}

/**
 * The digits row by row, for those who cannot see the drawing.
 * @type {(backdrop: Backdrop, cells: Cell[]) => string}
 */
export function describeBoard({ side, symbols }, cells) {
  const words = cells.map(({ digit, tone }, cell) => {
    const start = cell % side === 0 ? `Row ${cell / side + 1}: ` : "";
    const fault = tone === "fault" ? " at fault" : "";
    return `${start}${symbols[digit - 1] ?? "blank"}${fault}${(cell + 1) % side === 0 ? "." : ","}`;
  });
  return words.join(" ");
}
