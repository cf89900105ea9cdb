// Draws a position and a step as SVG. A cell is 60 units wide.
"use strict";

const CELL = 60;
const cellOf = ({ row, column }) => 9 * (row - 1) + column - 1;
const corner = (cell) => [(cell % 9) * CELL, Math.floor(cell / 9) * CELL];

function spotOf(cell, digit) {
  const [x, y] = corner(cell);
  return [x + 12 + ((digit - 1) % 3) * 18, y + 12 + Math.floor((digit - 1) / 3) * 18];
}

function drawHouse(name, style) {
  const [kind, number] = name.split(" ");
  const i = number - 1;
  const [x, y, width, height] = {
    row: [0, i, 9, 1],
    column: [i, 0, 1, 9],
    box: [3 * (i % 3), 3 * Math.floor(i / 3), 3, 3],
  }[kind].map((cells) => cells * CELL);
  return `<rect class="${style}" x="${x}" y="${y}" width="${width}" height="${height}"/>`;
}

function drawRules() {
  const rule = (i, style) =>
    `<path class="${style}" d="M${i * CELL} 0V${9 * CELL}M0 ${i * CELL}H${9 * CELL}"/>`;
  let svg = [1, 2, 4, 5, 7, 8].map((i) => rule(i, "thin")).join("");
  svg += [0, 3, 6, 9].map((i) => rule(i, "thick")).join("");
  for (let i = 1; i <= 9; i++) {
    const middle = (i - 0.5) * CELL;
    svg += `<text class="axis" x="${middle}" y="-13">c${i}</text>`;
    svg += `<text class="axis" x="-14" y="${middle}">r${i}</text>`;
  }
  return svg;
}

// A curve that stops short of both spots. It bows so that links along one line do not overlap.
function drawArrow(from, to) {
  const [a, b] = [from, to].map((link) => spotOf(cellOf(link), link.digit));
  const length = Math.hypot(b[0] - a[0], b[1] - a[1]);
  const bow = (length < 45 ? 20 : Math.min(14 + length / 10, 42)) / length;
  const via = [(a[0] + b[0]) / 2 + (b[1] - a[1]) * bow, (a[1] + b[1]) / 2 - (b[0] - a[0]) * bow];
  const shortOf = ([x, y]) => {
    const share = 9 / Math.hypot(via[0] - x, via[1] - y);
    return [x + (via[0] - x) * share, y + (via[1] - y) * share];
  };
  const angle = (Math.atan2(b[1] - via[1], b[0] - via[0]) * 180) / Math.PI;
  return `<g class="arrow ${to.holds ? "on" : "off"}">
    <path d="M${shortOf(a)}Q${via} ${shortOf(b)}"/>
    <polygon points="1,0 -7,-3.5 -7,3.5" transform="translate(${shortOf(b)}) rotate(${angle})"/></g>`;
}

function drawChain(chain) {
  const [x, y] = spotOf(cellOf(chain[0]), chain[0].digit);
  const arrows = chain.flatMap((link) => link.parents.map((i) => drawArrow(chain[i], link)));
  return `${arrows.join("")}<circle class="ring" cx="${x}" cy="${y}" r="11"/>`;
}

// The role of each candidate that has one, by 10 * cell + digit. Later roles win.
function rolesOf(step, chains) {
  const roles = new Map();
  const give = (candidates, role) =>
    candidates.forEach((candidate) => roles.set(10 * cellOf(candidate) + candidate.digit, role));
  for (const part of ["base", "cover", "extra"]) give(step.pattern[part].candidates, part);
  for (const link of chains.flat()) give([link], link.holds ? "on" : "off");
  give(step.eliminations, "eliminated");
  give(step.placements, "placed");
  return roles;
}

function drawCell({ digit, given, marks }, cell, roles) {
  if (digit) {
    const [x, y] = corner(cell).map((edge) => edge + CELL / 2);
    return `<text class="${given ? "given" : "filled"}" x="${x}" y="${y}">${digit}</text>`;
  }
  const drawMark = (mark) => {
    const [x, y] = spotOf(cell, mark);
    const role = roles.get(10 * cell + mark);
    if (!role) return `<text class="mark" x="${x}" y="${y}">${mark}</text>`;
    return `<g class="spot ${role}"><circle cx="${x}" cy="${y}" r="8"/>
      <text x="${x}" y="${y}">${mark}</text></g>`;
  };
  return marks.map(drawMark).join("");
}

// `chains` are those of the step that are to be shown. There is no step once the last is done.
function drawBoard(cells, step, chains) {
  const houses = (part, style) =>
    step ? step.pattern[part].houses.map((house) => drawHouse(house, style)) : [];
  const roles = step ? rolesOf(step, chains) : new Map();
  return [
    `<rect class="sheet" width="${9 * CELL}" height="${9 * CELL}"/>`,
    ...houses("base", "house"),
    ...houses("cover", "crossing"),
    ...houses("extra", "house"),
    drawRules(),
    ...chains.map(drawChain),
    ...cells.map((content, cell) => drawCell(content, cell, roles)),
  ].join("");
}
