// A right solver in each language, for each problem.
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

/** This is both C and C++. */
const NATIVE = `int board[9][9];
bool rows[9][10], cols[9][10], boxes[9][10];

bool search(int cell) {
    if (cell == 81) return true;
    int r = cell / 9, c = cell % 9, b = r / 3 * 3 + c / 3;
    if (board[r][c] != 0) return search(cell + 1);
    for (int d = 1; d <= 9; d++) {
        if (rows[r][d] || cols[c][d] || boxes[b][d]) continue;
        board[r][c] = d;
        rows[r][d] = cols[c][d] = boxes[b][d] = true;
        if (search(cell + 1)) return true;
        rows[r][d] = cols[c][d] = boxes[b][d] = false;
        board[r][c] = 0;
    }
    return false;
}

void solve() {
    for (int r = 0; r < 9; r++) {
        for (int c = 0; c < 9; c++) {
            int d = board[r][c], b = r / 3 * 3 + c / 3;
            rows[r][d] = cols[c][d] = boxes[b][d] = true;
        }
    }
    search(0);
}
`;

const nativeProgram = (headers: string, read: string, print: string): string => `${headers}

${NATIVE}
int main() {
    for (int i = 0; i < 81; i++) ${read}
    solve();
    for (int r = 0; r < 9; r++) {
        for (int c = 0; c < 9; c++) ${print}
    }
    return 0;
}
`;

const C_HEADERS = "#include <stdbool.h>\n#include <stdio.h>";

const cProgram = (gap: string): string =>
  nativeProgram(
    C_HEADERS,
    'scanf("%1d", &board[i / 9][i % 9]);',
    `printf("%d%s", board[r][c], c < 8 ? "${gap}" : "\\n");`,
  );

const cppProgram = (gap: string): string =>
  nativeProgram(
    "#include <iostream>",
    `{
        char digit;
        std::cin >> digit;
        board[i / 9][i % 9] = digit - '0';
    }`,
    `std::cout << board[r][c] << (c < 8 ? "${gap}" : "\\n");`,
  );

const NATIVE_FUNCTION = `{
    for (int i = 0; i < 81; i++) {
        char cell = cells[i / 9][i % 9];
        board[i / 9][i % 9] = cell == '.' ? 0 : cell - '0';
    }
    solve();
    for (int i = 0; i < 81; i++) {
        int d = board[i / 9][i % 9];
        cells[i / 9][i % 9] = d == 0 ? '.' : '0' + d;
    }
}`;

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

export const RIGHT: Record<Runnable, Record<Problem, string>> = {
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
  cpp: {
    2580: cppProgram(" "),
    2239: cppProgram(""),
    37: `${NATIVE}
class Solution {
public:
    void solveSudoku(vector<vector<char>>& cells) ${NATIVE_FUNCTION.replaceAll("\n", "\n    ")}
};
`,
  },
  c: {
    2580: cProgram(" "),
    2239: cProgram(""),
    37: `${NATIVE}\nvoid solveSudoku(char** cells, int size, int* widths) ${NATIVE_FUNCTION}\n`,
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
