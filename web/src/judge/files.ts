// Files that the learner opens.
import { t } from "../language/translate";
import { type Language, MOST_CODE } from "./draft";

const SUFFIXES: [RegExp, Language][] = [
  [/\.py$/i, "python"],
  [/\.[cm]?js$/i, "javascript"],
  [/\.c$/i, "c"],
  [/\.(cc|cpp|cxx|c\+\+)$/i, "cpp"],
  [/\.(java|kt|rs|go|cs)$/i, "other"],
];

export const languageOf = (file: File): Language | undefined =>
  SUFFIXES.find(([suffix]) => suffix.test(file.name))?.[1];

/** Visual Studio on a Korean Windows saves in CP949, which browsers call EUC-KR. */
function unmarkedText(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("euc-kr").decode(bytes);
  }
}

/** UTF-8, CP949, or UTF-16 with a byte order mark, as Notepad and PowerShell write it. */
export async function textOf(file: File): Promise<string> {
  const { name } = file;
  if (file.size > MOST_CODE)
    throw new Error(t("{name} is over {size} KB.", { name, size: MOST_CODE >> 10 }));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const mark = bytes.subarray(0, 2).join();
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[mark];
  const text = encoding ? new TextDecoder(encoding).decode(bytes) : unmarkedText(bytes);
  if (text.includes("\0"))
    throw new Error(t("{name} is not plain text. Save it as UTF-8.", { name }));
  return text.replace(/\r\n?/g, "\n");
}
