// The code in the editor, with its settings. When other code takes the place of the learner's own,
// theirs goes on a shelf.
import type { Problem } from "nonet/internal";
import { phrase } from "../language/translate";
import type { Params } from "../shell/route";
import type { Slot } from "../shell/storage";
import { optionOf } from "../ui/Choice";
import { codeOf, EXAMPLES, type ExampleName } from "./examples";

/** "other" is judged by hand, which serves any language. */
export const LANGUAGES = {
  python: "Python",
  cpp: "C++",
  c: "C",
  javascript: "JavaScript",
  other: "Java",
};
export type Language = keyof typeof LANGUAGES;
export type Runnable = Exclude<Language, "other">;

export const PROBLEMS: Record<Problem, string> = {
  2580: phrase("Baekjoon 2580"),
  2239: phrase("Baekjoon 2239"),
  37: phrase("LeetCode 37"),
};

export const LIMITS = { 1: phrase("1 s"), 2: phrase("2 s"), 5: phrase("5 s"), 10: phrase("10 s") };
export type Limit = `${keyof typeof LIMITS}`;

/** C and C++ have a limit of their own, since online judges give them less time. */
export const NATIVE_LIMIT: Slot<Limit> = {
  name: "native-limit",
  version: 1,
  initial: "1",
  accepts: (value) => !!optionOf(LIMITS, value),
};

export const MOST_CODE = 256 << 10;

export interface Draft {
  language: Language;
  problem: Problem;
  code: string;
  /** Where the code came from, until it is edited. */
  origin?: ExampleName | "link";
}

export interface Desk extends Draft {
  limit: Limit;
  shelf: Draft[];
}

function isDraft({ language, problem, code, origin = "link" }: Draft): boolean {
  const known = origin === "link" || origin in EXAMPLES;
  return language in LANGUAGES && problem in PROBLEMS && typeof code === "string" && known;
}

export const DESK: Slot<Desk> = {
  name: "judge",
  version: 1,
  initial: { ...example("boxes", { language: "python", problem: "2580" }), limit: "10", shelf: [] },
  accepts: (value) => {
    const desk = value as Desk;
    return isDraft(desk) && desk.limit in LIMITS && desk.shelf.every(isDraft);
  },
  merge: (incoming, stored) => shelving(incoming, [...ownCode(stored), ...stored.shelf]),
};

export function example(
  origin: ExampleName,
  { language, problem }: Pick<Draft, "language" | "problem">,
): Draft {
  const code = codeOf(origin, language === "other" ? "python" : language, problem);
  return { language, problem, code, origin };
}

function ownCode({ language, problem, code, origin }: Draft): Draft[] {
  return origin || code.trim() === "" ? [] : [{ language, problem, code }];
}

/** Puts drafts on top of the shelf. No code is kept twice. */
function shelving(desk: Desk, drafts: Draft[]): Desk {
  const kept = new Set(ownCode(desk).map(({ code }) => code));
  const shelf = [...drafts, ...desk.shelf].filter(({ code }) => !kept.has(code) && kept.add(code));
  return { ...desk, shelf };
}

export function withDraft(desk: Desk, draft: Draft): Desk {
  const { language, problem, code, origin } = draft;
  return shelving({ ...desk, language, problem, code, origin }, ownCode(desk));
}

/** An example follows the settings. Other code stays as it is. */
export function withSettings(desk: Desk, settings: Partial<Desk>): Desk {
  const next = { ...desk, ...settings };
  return next.origin && next.origin !== "link" ? { ...next, ...example(next.origin, next) } : next;
}

export function linked({ code, language, problem }: Params): Draft | undefined {
  if (!code) return undefined;
  return {
    language: optionOf(LANGUAGES, language) ?? "python",
    problem: optionOf(PROBLEMS, problem) ?? "2580",
    code: code.replace(/\r\n?/g, "\n"),
    origin: "link",
  };
}
