// Chooses among the puzzles of the page. The address remembers the place, as #puzzle-step.

import { cellsAfter, cellsOf, withTone } from "./position.js";
import { hardestOf, ratingOf, Walk } from "./walk.js";

/** @import { Backdrop, Step } from "./position.js" */
/** @import { Story } from "./walk.js" */

/**
 * @typedef {object} Entry
 * @property {string} label
 * @property {string} status
 * @property {string} [reason]
 * @property {number[]} [cells] Those that the reason is about.
 * @property {Backdrop} backdrop
 * @property {string} givens
 * @property {string} [marks]
 * @property {Step[]} steps
 */

/** @type {Record<string, string>} */
const VERDICTS = {
  multiple: "It has more than one solution",
  none: "It has no solution",
  clash: "Two of its givens conflict",
  unreadable: "It could not be read",
};

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {Entry[]} */
const entries = [...document.querySelectorAll(".puzzle")].map((node) => JSON.parse(node.innerHTML));
const chooser = /** @type {HTMLSelectElement} */ (byId("puzzles"));
const walk = new Walk(byId("walk"), (at) =>
  history.replaceState(null, "", `#${chooser.selectedIndex + 1}-${at + 1}`),
);

/** @type {(entry: Entry) => Story} */
function storyOf({ status, reason = "", cells = [], backdrop, givens, marks, steps }) {
  const start = cellsOf(backdrop, givens, "", marks);
  if (status === "ok") {
    const solved = cellsAfter(backdrop, start, steps).every((cell) => cell.digit);
    return { backdrop, start, steps, ending: { title: solved ? "Solved" : "End of the hint" } };
  }
  return {
    backdrop,
    start: withTone(start, cells, status === "multiple" ? "focus" : "fault"),
    steps,
    ending: { title: VERDICTS[status] ?? "It is no puzzle", result: `Status: ${status}`, reason },
  };
}

/** @param {number} index */
function showPuzzle(index, step = 0) {
  chooser.selectedIndex = entries[index] ? index : 0;
  const entry = entries[chooser.selectedIndex];
  if (!entry) return;
  const hardest = entry.steps[hardestOf(entry.steps)];
  byId("label").textContent = byId("label").title = entry.label;
  byId("summary").textContent = hardest
    ? `Hardest: ${hardest.technique}, ${ratingOf(hardest)}`
    : "";
  walk.show(storyOf(entry), step);
}

function showAddress() {
  const [number = 1, step = 1] = (location.hash.match(/\d+/g) ?? []).map(Number);
  showPuzzle(number - 1, step - 1);
}

for (const { label, status } of entries) {
  chooser.add(new Option(status === "ok" ? label : `(${status}) ${label}`));
}
chooser.hidden = entries.length < 2;
chooser.onchange = () => showPuzzle(chooser.selectedIndex);
if (entries.length > 0) addEventListener("keydown", (event) => walk.press(event));
addEventListener("hashchange", showAddress);
showAddress();
