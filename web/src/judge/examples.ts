// A right solver in each language and for each problem, and the classic ways to spoil it.
import type { Problem } from "nonet/internal";
import type { Runnable } from "./draft";

const PYTHON = `def solve(board):
    rows = [[False] * 10 for _ in range(9)]
    cols = [[False] * 10 for _ in range(9)]
    boxes = [[False] * 10 for _ in range(9)]
    blanks = []
    for r in range(9):
        for c in range(9):
            b, d = r // 3 * 3 + c // 3, board[r][c]
            rows[r][d] = cols[c][d] = boxes[b][d] = True
            if d == 0:
                blanks.append((r, c, rows[r], cols[c], boxes[b]))

    def search(filled):
        if filled == len(blanks):
            return True
        r, c, row, col, box = blanks[filled]
        for d in range(1, 10):
            if row[d] or col[d] or box[d]:
                continue
            board[r][c] = d
            row[d] = col[d] = box[d] = True
            if search(filled + 1):
                return True
            row[d] = col[d] = box[d] = False
            board[r][c] = 0
        return False

    search(0)

`;

const JAVASCRIPT = `function solve(board) {
  const table = () => board.map(() => Array(10).fill(false));
  const rows = table(), cols = table(), boxes = table();
  const blanks = [];
  for (let r = 0; r < 9; r++) {
    for (let c = 0; c < 9; c++) {
      const b = r - (r % 3) + Math.floor(c / 3), d = board[r][c];
      rows[r][d] = cols[c][d] = boxes[b][d] = true;
      if (d === 0) blanks.push([r, c, rows[r], cols[c], boxes[b]]);
    }
  }

  function search(filled) {
    if (filled === blanks.length) return true;
    const [r, c, row, col, box] = blanks[filled];
    for (let d = 1; d <= 9; d++) {
      if (row[d] || col[d] || box[d]) continue;
      board[r][c] = d;
      row[d] = col[d] = box[d] = true;
      if (search(filled + 1)) return true;
      row[d] = col[d] = box[d] = false;
      board[r][c] = 0;
    }
    return false;
  }

  search(0);
}
`;

const pythonProgram = (read: string, gap: string): string => `${PYTHON}
board = [list(map(int, ${read})) for _ in range(9)]
solve(board)
for row in board:
    print("${gap}".join(map(str, row)))
`;

const javascriptProgram = (gap: string): string => `${JAVASCRIPT}
const lines = require("fs").readFileSync(0, "utf8").trim().split("\\n");
const board = lines.map((line) => line.trim().split("${gap}").map(Number));
solve(board);
console.log(board.map((row) => row.join("${gap}")).join("\\n"));
`;

const RIGHT: Record<Runnable, Record<Problem, string>> = {
  python: {
    2580: pythonProgram("input().split()", " "),
    2239: pythonProgram("input().strip()", ""),
    37: `${PYTHON}
class Solution:
    def solveSudoku(self, board: List[List[str]]) -> None:
        digits = [[0 if c == "." else int(c) for c in row] for row in board]
        solve(digits)
        board[:] = [[str(d or ".") for d in row] for row in digits]
`,
  },
  javascript: {
    2580: javascriptProgram(" "),
    2239: javascriptProgram(""),
    37: `${JAVASCRIPT}
var solveSudoku = function (board) {
  const digits = board.map((row) => row.map((c) => Number(c) || 0));
  solve(digits);
  digits.forEach((row, r) => (board[r] = row.map((d) => String(d || "."))));
};
`,
  },
};

type Edit = [right: string | RegExp, wrong: string];

export interface Example extends Partial<Record<Runnable, Edit>> {
  title: string;
  summary: string;
  /** The nine cells of a box: a digit or a dot, and then ! if it is at fault. */
  emblem: string;
}

export const EXAMPLES = {
  boxes: {
    title: "Forgets the boxes",
    summary: "Checks only rows and columns.",
    emblem: "5! . 3 . 8 . 1 . 5!",
    python: [" or box[d]:", ":"],
    javascript: [" || box[d])", ")"],
  },
  undo: {
    title: "Does not back up",
    summary: "Leaves a wrong try in its tables.",
    emblem: "4 2 7 9 .! .! . . 6",
    python: [/ +row\[d\] = .* False\n/, ""],
    javascript: [/ +row\[d\] = .* false;\n/, ""],
  },
  stop: {
    title: "Undoes its answer",
    summary: "Searches on after it has won.",
    emblem: ".! 6 .! 2 .! 9 .! 4 .!",
    python: [/if (search\(filled \+ 1\)):\n.*/, "$1"],
    javascript: [/if \((search\(filled \+ 1\))\) return true/, "$1"],
  },
  index: {
    title: "Runs off the end",
    summary: "Uses an index that is one too large.",
    emblem: "1 2 3 4 5 6 7 8 ?!",
    python: [/\* 10/g, "* 9"],
    javascript: ["filled === blanks.length", "filled > blanks.length"],
  },
  slow: {
    title: "Copies the board",
    summary: "Right, but far too slow.",
    emblem: "1 2 3 4 5 . . . .",
    python: [
      /^([\s\S]*?)( +)(board\[r\]\[c\] = d)/,
      "import copy\n\n$1$2before = copy.deepcopy(board)\n$2$3",
    ],
    javascript: [/( +)(board\[r\]\[c\] = d)/, "$1const before = structuredClone(board);\n$1$2"],
  },
  right: {
    title: "No mistake",
    summary: "Plain backtracking, with tables.",
    emblem: "2 7 6 9 5 1 4 3 8",
  },
} satisfies Record<string, Example>;

export type ExampleName = keyof typeof EXAMPLES;

export function codeOf(name: ExampleName, language: Runnable, problem: Problem): string {
  const edit = (EXAMPLES[name] as Example)[language];
  const right = RIGHT[language][problem];
  return edit ? right.replace(...edit) : right;
}
