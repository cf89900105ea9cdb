// Files that the learner opens.
import { type Language, MOST_CODE } from "./draft";

const SUFFIXES: [RegExp, Language][] = [
  [/\.py$/i, "python"],
  [/\.[cm]?js$/i, "javascript"],
  [/\.(c|cc|cpp|cxx|c\+\+|java|kt|rs|go|cs)$/i, "other"],
];

export const languageOf = (file: File): Language | undefined =>
  SUFFIXES.find(([suffix]) => suffix.test(file.name))?.[1];

/** UTF-8, or UTF-16 with a byte order mark, as Notepad and PowerShell write it. */
export async function textOf(file: File): Promise<string> {
  if (file.size > MOST_CODE) throw new Error(`${file.name} is over ${MOST_CODE >> 10} KB.`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const mark = bytes.subarray(0, 2).join();
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[mark] ?? "utf-8";
  const text = new TextDecoder(encoding).decode(bytes);
  if (text.includes("\0")) throw new Error(`${file.name} is not plain text. Save it as UTF-8.`);
  return text.replace(/\r\n?/g, "\n");
}
