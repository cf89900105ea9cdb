// The report's sentences.
import type { Judgement, JudgeVerdict, Problem } from "nonet/internal";
import { phrase, t } from "../../language/translate";
import { PROBLEMS } from "../draft";
import { megabytes } from "../Notices";
import type { Entry, Judging } from "../useJudging";

export const VERDICTS: Record<JudgeVerdict, string> = {
  running: phrase("Judging"),
  accepted: phrase("Accepted"),
  "wrong answer": phrase("Wrong answer"),
  "time limit": phrase("Time limit exceeded"),
  "memory limit": phrase("Memory limit exceeded"),
  "run-time error": phrase("Run-time error"),
  "compile error": phrase("Compile error"),
};

export function headlineOf({ judgement, stage, error }: Judging): string {
  if (judgement && judgement.verdict !== "running") return t(VERDICTS[judgement.verdict]);
  if (error) return t("Not judged");
  return stage === "cancelled" ? t("Cancelled") : t("Judging");
}

export function summaryOf({ verdict, tests }: Judgement): string {
  const count = tests.length;
  if (verdict === "compile error") return t("No test was run.");
  if (verdict !== "accepted") {
    return t("On test {number}: {name}.", { number: count, name: tests.at(-1)?.name ?? "" });
  }
  const seconds = Math.max(...tests.map((test) => test.seconds)).toFixed(2);
  return t("All {count} tests, in at most {seconds} s each.", { count, seconds });
}

export function activityOf({ stage, entry, judgement, terms, download }: Judging): string {
  const { name } = entry.runtime;
  if (stage === "fetching" && download) {
    const [done, total] = [megabytes(download.done), megabytes(download.total)];
    return t("Fetching {name}: {done} of {total} MB…", { name, done, total });
  }
  if (stage === "starting") return t("Starting {name}…", { name });
  if (stage === "building") return t("Compiling…");
  if (stage === "timing") return t("Timing this device…");
  if (judgement?.counterexample) return t("Looking for the likely mistake…");
  if (judgement && judgement.verdict !== "running") {
    return t("Looking for a simpler input that fails…");
  }
  const number = (judgement?.tests.length ?? 0) + 1;
  return t("Test {number} of {count}…", { number, count: terms?.tests ?? 0 });
}

export function termsOf(entry: Entry, terms: NonNullable<Judging["terms"]>): string {
  return t(
    "Judged as {problem}, with {seconds} s for each test. Times are an online judge's: {name} took about {slowness} times as long on this device.",
    {
      problem: t(PROBLEMS[terms.problem]),
      seconds: entry.seconds,
      name: entry.runtime.name,
      slowness: terms.slowness.toFixed(1),
    },
  );
}

/** What the page's own runners write to standard error, in workers that have no catalogue. */
const REMARKS = [
  phrase("It was stopped here."),
  phrase("Use require, and not import or export"),
  phrase("this function ended without returning a value"),
  phrase("use of a null pointer"),
  phrase("the program was aborted"),
];

export const withRemarksTranslated = (errors: string): string =>
  REMARKS.reduce((text, remark) => text.replaceAll(remark, t(remark)), errors);

/** The lines of the learner's file that a compiler's messages warn of. */
export const warnedLines = (messages = ""): number[] =>
  Array.from(messages.matchAll(/^main\.\w+:(\d+):\d+: warning:/gm), (match) => Number(match[1]));

/** A puzzle as the problem's own site takes it, for a test of one's own. */
export function inputOf(puzzle: string, problem: Problem): string {
  const rows = (puzzle.match(/.{9}/g) ?? []).map((row) => [...row]);
  if (problem === "37") return JSON.stringify(rows);
  const lines = rows.map((row) => `${row.join(problem === "2239" ? "" : " ")}\n`);
  return lines.join("").replaceAll(".", "0");
}

/** The engine gives a reason without its full stop. */
export const sentence = (reason: string): string => (reason.endsWith(".") ? reason : `${reason}.`);
