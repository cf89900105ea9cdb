// Draws cells, and a step over them, as SVG. The page and the site both use it, with board.css.
// Only numbers and fixed words go into the markup, so no input can add to it.

import { cellOf } from "./position.js";

/** @import { Candidate, Cell, Link, Step } from "./position.js" */
/** @typedef {[x: number, y: number]} Point */

const CELL = 60;
const SIDE = 9 * CELL;

/** @type {(cell: number) => Point} */
const corner = (cell) => [(cell % 9) * CELL, Math.floor(cell / 9) * CELL];

/** @type {(cell: number, digit: number) => Point} */
function spotOf(cell, digit) {
  const [x, y] = corner(cell);
  return [x + 12 + ((digit - 1) % 3) * 18, y + 12 + Math.floor((digit - 1) / 3) * 18];
}

/** @param {Candidate} candidate */
const keyOf = (candidate) => 10 * cellOf(candidate) + candidate.digit;

/** @type {(name: string, style: string) => string} */
function drawHouse(name, style) {
  const [kind, number] = name.split(" ");
  const i = Number(number) - 1;
  const line = kind === "row" ? [0, i, 9, 1] : [i, 0, 1, 9];
  const area = kind === "box" ? [3 * (i % 3), 3 * Math.floor(i / 3), 3, 3] : line;
  const [x, y, width, height] = area.map((cells) => cells * CELL);
  return `<rect class="${style}" x="${x}" y="${y}" width="${width}" height="${height}"/>`;
}

function drawRules() {
  /** @param {number[]} places */
  const path = (places) => places.map((i) => `M${i * CELL} 0V${SIDE}M0 ${i * CELL}H${SIDE}`);
  return `<path class="thin" d="${path([1, 2, 4, 5, 7, 8]).join("")}"/>
    <path class="thick" d="${path([3, 6]).join("")}"/>
    <rect class="frame" width="${SIDE}" height="${SIDE}" rx="3"/>`;
}

function drawAxes() {
  return [1, 2, 3, 4, 5, 6, 7, 8, 9].map(
    (i) => `<text class="axis" x="${(i - 0.5) * CELL}" y="-12">c${i}</text>
      <text class="axis" x="-13" y="${(i - 0.5) * CELL}">r${i}</text>`,
  );
}

/**
 * A curve that stops short of both spots. It bows so that links along one line do not overlap.
 * @type {(from: Link, to: Link) => string}
 */
function drawArrow(from, to) {
  const a = spotOf(cellOf(from), from.digit);
  const b = spotOf(cellOf(to), to.digit);
  const length = Math.hypot(b[0] - a[0], b[1] - a[1]);
  if (length === 0) return "";
  const bow = (length < 45 ? 20 : Math.min(14 + length / 10, 42)) / length;
  /** @type {Point} */
  const via = [(a[0] + b[0]) / 2 + (b[1] - a[1]) * bow, (a[1] + b[1]) / 2 - (b[0] - a[0]) * bow];
  /** @param {Point} end */
  const shortOf = ([x, y]) => {
    const share = 9 / Math.hypot(via[0] - x, via[1] - y);
    return [x + (via[0] - x) * share, y + (via[1] - y) * share];
  };
  const angle = (Math.atan2(b[1] - via[1], b[0] - via[0]) * 180) / Math.PI;
  const tip = `translate(${shortOf(b)}) rotate(${angle})`;
  return `<g class="arrow ${to.holds ? "on" : "off"}">
    <path d="M${shortOf(a)}Q${via} ${shortOf(b)}"/>
    <polygon points="1,0 -7,-3.5 -7,3.5" transform="${tip}"/></g>`;
}

/** @param {Link[]} chain */
function drawChain(chain) {
  return chain.flatMap((link) => {
    if (link.parents.length > 0) {
      return link.parents.flatMap((i) => chain[i] ?? []).map((from) => drawArrow(from, link));
    }
    const [x, y] = spotOf(cellOf(link), link.digit);
    return `<circle class="ring" cx="${x}" cy="${y}" r="11"/>`;
  });
}

/**
 * The candidates that one assumption makes both true and false: the ends of two chains.
 * @param {Link[][]} chains
 */
function contradictions(chains) {
  /** @type {(a?: Link, b?: Link) => boolean} */
  const sameSpot = (a, b) => !!a && !!b && keyOf(a) === keyOf(b);
  /** @type {(a: Link[], b: Link[]) => boolean} */
  const opposed = (a, b) =>
    sameSpot(a[0], b[0]) &&
    a[0]?.holds === b[0]?.holds &&
    sameSpot(a.at(-1), b.at(-1)) &&
    a.at(-1)?.holds === true &&
    b.at(-1)?.holds === false;
  return chains.filter((a) => chains.some((b) => opposed(a, b))).flatMap((a) => a.slice(-1));
}

/** @param {Candidate} candidate */
function drawBurst(candidate) {
  const [x, y] = spotOf(cellOf(candidate), candidate.digit);
  const points = Array.from({ length: 20 }, (_, i) => {
    const radius = i % 2 ? 10.5 : 17;
    return [x + radius * Math.sin((i * Math.PI) / 10), y + radius * Math.cos((i * Math.PI) / 10)];
  });
  return `<polygon class="contradiction" points="${points.join(" ")}"/>`;
}

/**
 * The role of each candidate that has one, by `keyOf`. Later roles win.
 * @type {(step: Step, chains: Link[][]) => Map<number, string>}
 */
function rolesOf(step, chains) {
  /** @type {(candidates: Candidate[], role: string) => [number, string][]} */
  const give = (candidates, role) => candidates.map((candidate) => [keyOf(candidate), role]);
  return new Map([
    ...give(step.pattern.base.candidates, "base"),
    ...give(step.pattern.cover.candidates, "cover"),
    ...give(step.pattern.extra.candidates, "extra"),
    ...chains.flat().flatMap((link) => give([link], link.holds ? "on" : "off")),
    ...give(step.eliminations, "eliminated"),
    ...give(step.placements, "placed"),
  ]);
}

/** @type {(content: Cell, cell: number) => string} */
function drawGround({ tone, heat }, cell) {
  const [x, y] = corner(cell);
  const square = `x="${x}" y="${y}" width="${CELL}" height="${CELL}"`;
  const glow = heat ? `<rect class="heat" style="--heat:${heat.toFixed(2)}" ${square}/>` : "";
  return glow + (tone ? `<rect class="ground ${tone}" ${square}/>` : "");
}

/** @type {(content: Cell, cell: number, roles: Map<number, string>) => string} */
function drawCell({ digit, given, marks, tone = "" }, cell, roles) {
  if (digit) {
    const [x, y] = corner(cell).map((edge) => edge + CELL / 2);
    return `<text class="${given ? "given" : "filled"} ${tone}" x="${x}" y="${y}">${digit}</text>`;
  }
  /** @param {number} mark */
  const drawMark = (mark) => {
    const role = roles.get(10 * cell + mark);
    if (!role && !marks.includes(mark)) return "";
    const [x, y] = spotOf(cell, mark);
    if (!role) return `<text class="mark ${tone}" x="${x}" y="${y}">${mark}</text>`;
    return `<g class="spot ${role}"><circle cx="${x}" cy="${y}" r="8.5"/>
      <text x="${x}" y="${y}">${mark}</text></g>`;
  };
  return [1, 2, 3, 4, 5, 6, 7, 8, 9].map(drawMark).join("");
}

/**
 * @typedef {object} Overlay
 * @property {Step} [step]
 * @property {Link[][]} [chains] The chains to draw, if not all of the step's.
 * @property {string[]} [houses] Houses to shade, such as "row 4".
 * @property {boolean} [axes] Whether rows and columns are named.
 */

/** @type {(cells: Cell[], overlay?: Overlay) => string} */
export function drawBoard(cells, overlay = {}) {
  const { step, chains = step?.pattern.chains ?? [], houses = [], axes } = overlay;
  const { base, cover, extra } = step?.pattern ?? {};
  const shaded = [...houses, ...(base?.houses ?? []), ...(extra?.houses ?? [])];
  const roles = step ? rolesOf(step, chains) : new Map();
  const margin = axes ? 24 : 2;
  const side = SIDE + margin + 2;
  return [
    `<svg class="board" viewBox="${-margin} ${-margin} ${side} ${side}" aria-hidden="true">`,
    `<rect class="sheet" width="${SIDE}" height="${SIDE}" rx="3"/>`,
    ...shaded.map((house) => drawHouse(house, "house")),
    ...(cover?.houses ?? []).map((house) => drawHouse(house, "crossing")),
    ...cells.map(drawGround),
    drawRules(),
    ...(axes ? drawAxes() : []),
    ...contradictions(chains).map(drawBurst),
    ...chains.flatMap(drawChain),
    ...cells.map((content, cell) => drawCell(content, cell, roles)),
    "</svg>",
  ].join("");
}

/**
 * The digits row by row, for those who cannot see the drawing.
 * @param {Cell[]} cells
 */
export function describeBoard(cells) {
  const words = cells.map(({ digit, tone }, cell) => {
    const start = cell % 9 === 0 ? `Row ${cell / 9 + 1}: ` : "";
    const fault = tone === "fault" ? " at fault" : "";
    return `${start}${digit || "blank"}${fault}${cell % 9 === 8 ? "." : ","}`;
  });
  return words.join(" ");
}
