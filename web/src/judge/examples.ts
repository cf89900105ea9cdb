// The classic ways to spoil a right solver.
import type { Problem } from "nonet/internal";
import { phrase } from "../language/translate";
import type { Runnable } from "./draft";
import { RIGHT } from "./solvers";

type Edit = [right: string | RegExp, wrong: string];

/** The edits for C serve C++ too. */
export interface Example extends Partial<Record<Exclude<Runnable, "cpp">, Edit>> {
  title: string;
  summary: string;
  /** The nine cells of a box: a digit or a dot, and then ! if it is at fault. */
  emblem: string;
}

export const EXAMPLES = {
  boxes: {
    title: phrase("Forgets the boxes"),
    summary: phrase("Checks only rows and columns."),
    emblem: "5! . 3 . 8 . 1 . 5!",
    python: [" or box[d]:", ":"],
    c: [" || boxes[b][d])", ")"],
    javascript: [" || box[d])", ")"],
  },
  undo: {
    title: phrase("Does not back up"),
    summary: phrase("Leaves a wrong try in its tables."),
    emblem: "4 2 7 9 .! .! . . 6",
    python: [/ +row\[d\] = .* False\n/, ""],
    c: [/ +rows\[r\]\[d\] = .* false;\n/, ""],
    javascript: [/ +row\[d\] = .* false;\n/, ""],
  },
  stop: {
    title: phrase("Undoes its answer"),
    summary: phrase("Searches on after it has won."),
    emblem: ".! 6 .! 2 .! 9 .! 4 .!",
    python: [/if (search\(filled \+ 1\)):\n.*/, "$1"],
    c: [/if \((search\(cell \+ 1\))\) return true/, "$1"],
    javascript: [/if \((search\(filled \+ 1\))\) return true/, "$1"],
  },
  index: {
    title: phrase("Runs off the end"),
    summary: phrase("Uses an index that is one too large."),
    emblem: "1 2 3 4 5 6 7 8 ?!",
    python: [/\* 10/g, "* 9"],
    c: [/\[10\]/g, "[9]"],
    javascript: ["filled === blanks.length", "filled > blanks.length"],
  },
  slow: {
    title: phrase("Copies the board"),
    summary: phrase("Right, but far too slow."),
    emblem: "1 2 3 4 5 . . . .",
    python: [
      /^([\s\S]*?)( +)(board\[r\]\[c\] = d)/,
      "import copy\n\n$1$2before = copy.deepcopy(board)\n$2$3",
    ],
    c: [
      /( +)(if \(rows\[r\]\[d\])/,
      `$1volatile int before[4][81];
$1for (int i = 0; i < 81; i++) {
$1    before[0][i] = board[i / 9][i % 9];
$1    before[1][i] = rows[i / 9][i % 9 + 1];
$1    before[2][i] = cols[i / 9][i % 9 + 1];
$1    before[3][i] = boxes[i / 9][i % 9 + 1];
$1}
$1if (before[0][cell] != 0) break;
$1$2`,
    ],
    javascript: [
      /( +)(board\[r\]\[c\] = d)/,
      "$1const before = structuredClone([board, rows, cols, boxes]);\n$1$2",
    ],
  },
  right: {
    title: phrase("No mistake"),
    summary: phrase("Plain backtracking, with tables."),
    emblem: "2 7 6 9 5 1 4 3 8",
  },
} satisfies Record<string, Example>;

export type ExampleName = keyof typeof EXAMPLES;

export function codeOf(name: ExampleName, language: Runnable, problem: Problem): string {
  const edit = (EXAMPLES[name] as Example)[language === "cpp" ? "c" : language];
  const right = RIGHT[language][problem];
  return edit ? right.replace(...edit) : right;
}
