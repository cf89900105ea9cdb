// The key to a drawn step.

const DOT = '<circle r="6"/>';
const SQUARE = '<rect x="-7" y="-7" width="14" height="14"/>';
const ARROW = '<path d="M-11 0H5"/><polygon points="11,0 3,-3.5 3,3.5"/>';
const BURST = "0,-10 2,-5 7,-7 5,-2 10,0 5,2 7,7 2,5 0,10 -2,5 -7,7 -5,2 -10,0 -5,-2 -7,-7 -2,-5";

/** @type {[classes: string, shape: string, meaning: string][]} */
const SIGNS = [
  ["spot placed", DOT, "placed"],
  ["spot eliminated", DOT, "eliminated"],
  ["spot base", DOT, "pattern"],
  ["spot cover", DOT, "acts through"],
  ["spot extra", DOT, "extra"],
  ["ring", '<circle r="7"/>', "assumed"],
  ["spot on", DOT, "true"],
  ["spot off", DOT, "false"],
  ["arrow on", ARROW, "makes true"],
  ["arrow off", ARROW, "makes false"],
  ["contradiction", `<polygon points="${BURST}"/>`, "contradiction: both true and false"],
  ["summed", SQUARE, "clues that are added up"],
  ["matched", SQUARE, "first set, which matches the yellow"],
  ["ground fault", SQUARE, "at fault"],
];

/**
 * An item of a list for each sign that the board uses.
 * @param {Element} board
 */
export function drawKey(board) {
  return SIGNS.filter(([classes]) => board.getElementsByClassName(classes).length > 0)
    .map(
      ([classes, shape, meaning]) =>
        `<li><svg class="sign" viewBox="-12 -10 24 20" aria-hidden="true">
          <g class="${classes}">${shape}</g></svg>${meaning}</li>`,
    )
    .join("");
}
