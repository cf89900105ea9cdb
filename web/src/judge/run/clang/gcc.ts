// Online judges use GCC and its library. These bridge the differences that solutions meet.

const includesOf = (code: string): string[] =>
  Array.from(code.matchAll(/^\s*#\s*include\s*[<"]\s*([^>"\s]+)/gm), (match) => match[1] ?? "");

const isFromC = (header: string): boolean =>
  /\.h$|^c(assert|ctype|float|limits|math|std\w+|string|time)$/.test(header);

const EVERYTHING = "bits/stdc++.h";
const HEAVY = /^(complex|fstream|functional|map|random|set|sstream|unordered_\w+)$/;
const NAMES_ITS_OWN = /\b(map|set|list)\s*\[/;

/** The flags that load the precompiled header which suits the code. C's own headers need none. */
export function precompiledFor(code: string): string[] {
  const headers = includesOf(code);
  const heavy = headers.some((header) => HEAVY.test(header)) && !NAMES_ITS_OWN.test(code);
  if (headers.includes(EVERYTHING) || heavy) return ["-include-pch", "/everything.pch"];
  return headers.every(isFromC) ? [] : ["-include-pch", "/common.pch"];
}

/** Names that GCC leaves free for a program that does not include their header. */
const DECLARED_BY: Record<string, string> = {
  algorithm: "count merge partition remove replace reverse rotate sample search sort unique",
  "cmath math.h": "j0 j1 y0 y1",
  "cstring string.h": "index",
  variant: "visit",
  "array functional": "array",
  "vector queue": "vector",
  "deque queue stack": "deque",
  bitset: "bitset",
  list: "list",
  map: "map",
  queue: "queue",
  set: "set",
  stack: "stack",
};

/** The program's own names, as in `bool visit[9]`, that clash with this library and not GCC's. */
export function clashesIn(errors: string, code: string): string[] {
  const included = includesOf(code);
  if (included.includes(EVERYTHING)) return [];
  return Object.entries(DECLARED_BY)
    .filter(([headers]) => !headers.split(" ").some((header) => included.includes(header)))
    .flatMap(([, names]) => names.split(" "))
    .filter((name) => new RegExp(`error: (reference to|redefinition of) '${name}'`).test(errors));
}

/** GCC lets `main` go without its type in C++, and be `void` in C. */
export const withTypedMain = (code: string, file: string): string =>
  file.endsWith(".c")
    ? code.replace(/^[ \t]*void(?=\s+main\s*\()/m, "int")
    : code.replace(/(^|[;}>]\s*\n)main\s*\(/, "$1int main(");

/** What GCC has and this compiler lacks, as its errors show it. */
const LACKING: [RegExp, string][] = [
  [/error: cannot use '\w+' with exceptions disabled/, "try, throw"],
  [/error: .*Setjmp\/longjmp/, "setjmp"],
  [/error: .*wasm lacks signal support/, "signal"],
  [/error: '(ext|bits|tr1)\/.*' file not found/, "<ext/…>, <bits/…>"],
  [/\.cpp:.*error: variable-sized object may not be initialized/, "int a[n] = {0}"],
  [/error: .*'_Find_(first|next)'/, "bitset::_Find_first"],
];

/** The feature for want of which a program did not compile, if the fault is not the learner's. */
export const lackedFeature = (errors: string): string | undefined =>
  LACKING.find(([error]) => error.test(errors))?.[1];
