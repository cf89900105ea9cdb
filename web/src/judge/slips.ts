// Slips in pasting, which a compiler would report only as some syntax error.
import type { Language } from "./draft";

/** Marks that hardly occur in any other language. The first to match wins. */
const MARKS: [Language, RegExp][] = [
  ["other", /^\s*import java\.|\bpublic (static )?void \w+\(|\bSystem\.(out|in)\b/m],
  ["cpp", /^\s*(using namespace|#\s*include\s*<(\w+|bits\/.*)>|public:)|\bstd::\w|vector<vector</m],
  ["c", /^\s*(#\s*include\s*[<"]|(int|void) (main|solveSudoku)\s*\()/m],
  ["python", /^\s*(def \w+\(.*\).*:|for \w+ in range\(.*:|import sys)\s*$/m],
  ["javascript", /\brequire\(["']|\bconsole\.log\(|^\s*(var \w+ = )?function\b[\w ]*\(/m],
];

/** The language that code seems to be in, if that is not the chosen one. */
export function otherLanguage(code: string, chosen: Language): Language | undefined {
  const fitting = MARKS.filter(([, mark]) => mark.test(code)).map(([language]) => language);
  // C++ takes C as it is, but the marks of C do not show that code is not C++.
  const isCpp = fitting.includes("cpp");
  const fits = chosen === "cpp" ? isCpp || fitting.includes("c") : fitting.includes(chosen);
  return fits && !(chosen === "c" && isCpp) ? undefined : fitting[0];
}

/** Blogs put these in place of spaces. */
const ODD_SPACE = /[\u00a0\u2002-\u200a\u202f\u3000]/g;
const INVISIBLE = /[\u200b\u2060\ufeff]/g;

export const withPlainSpaces = (code: string): string =>
  code.replace(ODD_SPACE, " ").replace(INVISIBLE, "");
