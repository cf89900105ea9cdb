// The view that walks through an explanation. The page and the site both use it, with walk.css.

import { describeBoard, drawBoard } from "./board.js";
import { drawKey } from "./key.js";
import { cellsAfter, cellsWithout } from "./position.js";

/** @import { Backdrop, Cell, Link, Proof, Step } from "./position.js" */

/**
 * @typedef {object} Story
 * @property {Backdrop} backdrop
 * @property {Cell[]} start
 * @property {Step[]} steps
 * @property {{title: string, result?: string, reason?: string}} [ending] Follows the last step.
 */

/**
 * What the board shows: a step, or the proof of one of its links, on the cells where it holds.
 * @typedef {{cells: Cell[], step: Step | undefined}} Scene
 */

const SINGLES = ["Last value", "Hidden single", "Naked single"];

const SKELETON = `
  <div class="walk-stage">
    <div class="walk-board" role="img"></div>
    <ul class="walk-key" aria-label="Key"></ul>
  </div>
  <div class="walk-moves" role="group" aria-label="Steps">
    <button data-move="first" title="Home" aria-label="First step">&laquo;</button>
    <button data-move="back" title="Left arrow">Back</button>
    <button data-move="next" title="Right arrow">Next</button>
    <button data-move="last" title="End" aria-label="Last step">&raquo;</button>
    <button data-move="skip" title="Shift and right arrow">Skip singles</button>
    <button data-move="hardest" title="H">Hardest</button>
  </div>
  <article class="walk-words" aria-live="polite" tabindex="0">
    <p class="walk-count"></p>
    <h2 class="walk-title"></h2>
    <p class="walk-result"></p>
    <p class="walk-reason"></p>
    <div class="walk-chains"></div>
  </article>
  <ol class="walk-list" aria-label="All steps"></ol>`;

/** @type {Record<string, string>} */
const KEYS = { arrowleft: "back", arrowright: "next", home: "first", end: "last", h: "hardest" };

/** @param {Step} step */
export const ratingOf = (step) => step.rating.toFixed(1) + (step.at_least ? "+" : "");

/** @type {(number: number, count: number, rating: string) => string} */
const captionOf = (number, count, rating) => `Step ${number} of ${count} · rated ${rating}`;

/** @param {Step[]} steps */
export function hardestOf(steps) {
  const worth = steps.map((step) => (step.at_least ? Infinity : step.rating));
  return worth.indexOf(Math.max(...worth));
}

/** @type {(tag: string, properties: object, ...children: (Node | string)[]) => HTMLElement} */
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/**
 * The links of a chain that are the first to need each of its proofs.
 * @type {(chain: Link[]) => (Link & {proof: Proof})[]}
 */
const proved = (chain) =>
  chain
    .flatMap(({ proof, ...link }) => (proof ? { ...link, proof } : []))
    .filter(
      (link, i, all) => i === all.findIndex(({ proof }) => proof.number === link.proof.number),
    );

/** @type {(step: Step) => string[]} */
const inFull = ({ text, pattern }) => [
  text.reason,
  ...text.chains,
  ...proved(pattern.chains.flat()).flatMap(({ proof }) => [
    `Proof ${proof.number}. ${proof.text.title}: ${proof.text.result}.`,
    ...inFull(proof),
  ]),
];

export class Walk {
  /** `show` sets it, before any move can be made. */
  #story = /** @type {Story} */ ({});
  /** The step on show. One past the last shows where they all lead. */
  #at = 0;
  #root;
  #onStep;
  #caption;

  /**
   * @param {HTMLElement} root An empty element, which the view fills.
   * @param {(at: number) => void} [onStep]
   * @param {typeof captionOf} [caption] Says which step is on show, in the reader's language.
   */
  constructor(root, onStep, caption = captionOf) {
    this.#root = root;
    this.#onStep = onStep;
    this.#caption = caption;
    root.classList.add("walk");
    root.innerHTML = SKELETON;
    for (const button of root.querySelectorAll("button")) {
      button.onclick = () => this.#move(button.dataset.move ?? "");
    }
  }

  /** @type {(story: Story, at?: number) => void} */
  show(story, at = 0) {
    this.#story = story;
    this.#part("list").replaceChildren(...story.steps.map((step, i) => this.#row(step, i)));
    this.#goTo(at);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const move = KEYS[event.key.toLowerCase()];
    if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.#move(move === "next" && event.shiftKey ? "skip" : move);
  }

  /** @param {string} name */
  #part(name) {
    return /** @type {HTMLElement} */ (this.#root.querySelector(`.walk-${name}`));
  }

  /** @param {string} move */
  #target(move) {
    const { steps } = this.#story;
    const at = this.#at;
    const harder = steps.findIndex((step, i) => i > at && !SINGLES.includes(step.technique));
    const skip = harder < 0 ? steps.length : harder;
    const hardest = hardestOf(steps);
    const targets = { first: 0, back: at - 1, next: at + 1, last: steps.length, skip, hardest };
    return Math.max(0, Math.min(targets[/** @type {keyof typeof targets} */ (move)], steps.length));
  }

  /** @param {string} move */
  #move(move) {
    if (this.#target(move) !== this.#at) this.#turnTo(this.#target(move));
  }

  /** @param {number} index */
  #turnTo(index) {
    this.#goTo(index);
    // On a phone the words scroll with the page, and their start may lie under the board.
    if (getComputedStyle(this.#part("stage")).position === "sticky") this.#root.scrollIntoView();
  }

  /** @param {number} index */
  #goTo(index) {
    this.#at = Math.max(0, Math.min(index, this.#story.steps.length));
    const { backdrop, start, steps } = this.#story;
    const scene = {
      cells: cellsAfter(backdrop, start, steps.slice(0, this.#at)),
      step: steps[this.#at],
    };
    this.#showWords(scene);
    this.#showBoard(scene);
    // A button that is really disabled would drop the keyboard's focus.
    for (const button of this.#part("moves").querySelectorAll("button")) {
      button.ariaDisabled = String(this.#target(button.dataset.move ?? "") === this.#at);
    }
    const list = this.#part("list");
    list.querySelectorAll("button").forEach((row, i) => {
      row.ariaCurrent = String(i === this.#at);
      row.tabIndex = i === this.#at ? 0 : -1;
      if (i === this.#at) list.scrollTop = row.offsetTop - list.clientHeight / 3;
    });
    this.#onStep?.(this.#at);
  }

  /** @param {Scene} scene */
  #showWords(scene) {
    const { steps, ending = { title: "Solved" } } = this.#story;
    const { step } = scene;
    const { title, result = "", reason = "" } = step?.text ?? ending;
    const count = step ? this.#caption(this.#at + 1, steps.length, ratingOf(step)) : "";
    for (const [name, text] of Object.entries({ count, title, result, reason })) {
      this.#part(name).textContent = text;
    }
    this.#part("chains").replaceChildren(...this.#chains(scene));
    this.#part("words").scrollTop = 0;
  }

  /**
   * A button for each chain, and under it the proofs that its links need.
   * @type {(scene: Scene) => HTMLElement[]}
   */
  #chains(scene) {
    return (scene.step?.text.chains ?? []).flatMap((words, i) => {
      const button = element("button", { title: "Draw this chain alone" }, words);
      button.onclick = () =>
        button.ariaPressed === "true" ? this.#showBoard(scene) : this.#showBoard(scene, button, i);
      const chain = scene.step?.pattern.chains[i] ?? [];
      const proofs = proved(chain).map(({ proof, parents }) =>
        this.#proof(
          scene,
          proof,
          parents.flatMap((at) => chain[at] ?? []),
        ),
      );
      return [button, ...proofs];
    });
  }

  /**
   * Opened, it is drawn in place of the step that it is part of.
   * @type {(outer: Scene, proof: Proof, premises: Link[]) => HTMLElement}
   */
  #proof(outer, proof, premises) {
    const { backdrop } = this.#story;
    const scene = { cells: cellsWithout(backdrop, outer.cells, premises), step: proof };
    const { title, result, reason } = proof.text;
    const known = premises.map(
      ({ row, column, digit }) => `r${row}c${column} is not ${backdrop.symbols[digit - 1]}`,
    );
    const details = element(
      "details",
      {},
      element("summary", {}, element("b", {}, `Proof ${proof.number}`), ` ${title}: ${result}`),
      element("p", {}, `Here ${new Intl.ListFormat("en-GB").format(known)}. ${reason}`),
      ...this.#chains(scene),
    );
    details.ontoggle = () => this.#showBoard(details.hasAttribute("open") ? scene : outer);
    return details;
  }

  /**
   * Draws every chain of the step, or only the one whose button is pressed.
   * @type {(scene: Scene, pressed?: HTMLElement, only?: number) => void}
   */
  #showBoard({ cells, step }, pressed, only) {
    const chains = step?.pattern.chains.filter((_, i) => !pressed || i === only);
    const board = this.#part("board");
    board.innerHTML = drawBoard(this.#story.backdrop, cells, { step, chains, axes: true });
    board.ariaLabel = describeBoard(this.#story.backdrop, cells);
    this.#part("key").innerHTML = drawKey(board);
    for (const button of this.#part("chains").querySelectorAll("button")) {
      button.ariaPressed = String(button === pressed);
    }
  }

  /** @type {(step: Step, i: number) => HTMLElement} */
  #row(step, i) {
    const { title: name, result: outcome } = step.text;
    const fields = Object.entries({ number: `${i + 1}`, name, outcome, rating: ratingOf(step) });
    const spans = fields.map(([field, text]) => element("span", { className: field }, text));
    const forPrint = inFull(step).map((text) => element("p", {}, text));
    const button = element("button", { onclick: () => this.#turnTo(i) }, ...spans);
    return element("li", {}, button, ...forPrint);
  }
}
