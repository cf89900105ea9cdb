// Steps through the puzzles of the page. The address remembers the place, as #puzzle-step.

const $ = (id) => document.getElementById(id);
const puzzles = [...document.querySelectorAll(".puzzle")].map((node) => JSON.parse(node.text));
const SINGLES = ["Last value", "Hidden single", "Naked single"];
const VERDICTS = {
  multiple: "It has more than one solution.",
  none: "It has no solution.",
  clash: "Two of its givens conflict.",
};

let puzzle = puzzles[0];
let at = 0; // The step on show. One past the last shows where they all lead.

const ratingOf = (step) => step.rating.toFixed(1) + (step.at_least ? "+" : "");
const boxOf = (cell) => 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3);
const sees = (a, b) =>
  a % 9 === b % 9 || Math.floor(a / 9) === Math.floor(b / 9) || boxOf(a) === boxOf(b);

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function hardestStep() {
  const worth = puzzle.steps.map((step) => (step.at_least ? Infinity : step.rating));
  return worth.indexOf(Math.max(...worth));
}

function cellsBefore(count) {
  const cells = [...puzzle.givens].map((given, cell) => ({
    digit: Number(given) || 0,
    given: given !== ".",
    marks: [...(puzzle.marks ?? "").slice(9 * cell, 9 * cell + 9)].map(Number).filter(Boolean),
  }));
  const erase = (cell, digit) => (cells[cell].marks = cells[cell].marks.filter((d) => d !== digit));
  for (const step of puzzle.steps.slice(0, count)) {
    for (const gone of step.eliminations) erase(cellOf(gone), gone.digit);
    for (const placed of step.placements) {
      cells[cellOf(placed)].digit = placed.digit;
      cells.forEach((_, cell) => sees(cell, cellOf(placed)) && erase(cell, placed.digit));
    }
  }
  return cells;
}

// Draws every chain of the step, or only one.
function showBoard(only = -1) {
  const step = puzzle.steps[at];
  const chains = (step?.pattern.chains ?? []).filter((_, i) => only < 0 || i === only);
  $("board").innerHTML = drawBoard(cellsBefore(at), step, chains);
  for (const entry of $("key").children) {
    entry.hidden = !$("board").querySelector(`.${entry.className}`);
  }
  [...$("chains").children].forEach((button, i) => {
    button.ariaPressed = String(i === only);
    button.onclick = () => showBoard(i === only ? -1 : i);
  });
}

function closingWords() {
  if (puzzle.status !== "ok") {
    return { title: "No explanation", result: puzzle.status, reason: VERDICTS[puzzle.status] };
  }
  const solved = cellsBefore(at).every((cell) => cell.digit);
  return { title: solved ? "Solved" : "End of the hint" };
}

function showStep(index) {
  const total = puzzle.steps.length;
  at = Math.max(0, Math.min(index, total));
  const step = puzzle.steps[at];
  const text = step?.text ?? closingWords();
  $("count").textContent = step ? `Step ${at + 1} of ${total} \u00b7 rated ${ratingOf(step)}` : "";
  for (const id of ["title", "result", "reason"]) $(id).textContent = text[id] ?? "";
  const title = "Draw this chain alone";
  $("chains").replaceChildren(...(text.chains ?? []).map((c) => element("button", { title }, c)));
  showBoard();

  for (const id of ["first", "back"]) $(id).disabled = at === 0;
  for (const id of ["next", "skip", "last"]) $(id).disabled = at === total;
  const rows = [...$("steps").querySelectorAll("button")];
  rows.forEach((row, i) => (row.ariaCurrent = String(i === at)));
  if (step) $("steps").scrollTop = rows[at].offsetTop - $("steps").clientHeight / 3;
  history.replaceState(null, "", `#${puzzles.indexOf(puzzle) + 1}-${at + 1}`);
}

function listRow(step, i) {
  const { title: name, result: outcome } = step.text;
  const fields = Object.entries({ number: i + 1, name, outcome, rating: ratingOf(step) });
  const spans = fields.map(([className, text]) => element("span", { className }, text));
  return element("li", {}, element("button", { onclick: () => showStep(i) }, ...spans));
}

function showPuzzle(index, step = 0) {
  puzzle = puzzles[index] ?? puzzles[0];
  $("puzzles").selectedIndex = puzzles.indexOf(puzzle);
  const hardest = puzzle.steps[hardestStep()];
  $("hardest").disabled = !hardest;
  $("summary").textContent = hardest ? `Hardest: ${hardest.technique}, ${ratingOf(hardest)}` : "";
  $("steps").replaceChildren(...puzzle.steps.map(listRow));
  showStep(step);
}

function showAddress() {
  const [number, step] = location.hash.slice(1).split("-").map((text) => parseInt(text, 10));
  showPuzzle(number - 1, step - 1 || 0);
}

const moves = {
  first: () => 0,
  back: () => at - 1,
  next: () => at + 1,
  skip() {
    const found = puzzle.steps.findIndex((step, i) => i > at && !SINGLES.includes(step.technique));
    return found < 0 ? Infinity : found;
  },
  hardest: hardestStep,
  last: () => Infinity,
};
for (const [id, move] of Object.entries(moves)) $(id).onclick = () => showStep(move());

addEventListener("keydown", (event) => {
  const right = event.shiftKey ? "skip" : "next";
  const keys = { ArrowLeft: "back", ArrowRight: right, Home: "first", End: "last", h: "hardest" };
  const move = moves[keys[event.key]];
  if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.target === $("puzzles")) return;
  event.preventDefault();
  showStep(move());
});
addEventListener("hashchange", showAddress);

$("puzzles").append(...puzzles.map(({ label }) => element("option", {}, label)));
$("puzzles").hidden = puzzles.length < 2;
$("puzzles").onchange = () => showPuzzle($("puzzles").selectedIndex);
if (puzzles.length > 0) showAddress();
