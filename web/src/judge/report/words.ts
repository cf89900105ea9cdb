// The report's sentences.
import type { Judgement, Problem } from "nonet/internal";
import { capitalised } from "../../ui/text";
import { PROBLEMS } from "../draft";
import type { Entry, Judging } from "../useJudging";

export function headlineOf({ judgement, stage, error }: Judging): string {
  if (judgement && judgement.verdict !== "running") return capitalised(judgement.verdict);
  if (error) return "Not judged";
  return stage === "cancelled" ? "Cancelled" : "Judging";
}

export function summaryOf({ verdict, tests }: Judgement): string {
  if (verdict === "compile error") return "No test was run.";
  if (verdict !== "accepted") return `On test ${tests.length}: ${tests.at(-1)?.name}.`;
  const longest = Math.max(...tests.map((test) => test.seconds));
  return `All ${tests.length} tests, in at most ${longest.toFixed(2)} s each.`;
}

export function activityOf({ stage, entry, judgement, terms }: Judging): string {
  if (stage === "loading") return entry.runtime.loading;
  if (stage === "timing") return "Timing this device…";
  if (judgement?.counterexample) return "Looking for the likely mistake…";
  if (judgement && judgement.verdict !== "running")
    return "Looking for a simpler input that fails…";
  return `Test ${(judgement?.tests.length ?? 0) + 1} of ${terms?.tests}…`;
}

export function termsOf(entry: Entry, terms: NonNullable<Judging["terms"]>): string {
  return `Judged as ${PROBLEMS[terms.problem]}, with ${terms.seconds} s for each test: the limit of
    ${entry.seconds} s, times ${terms.slowness} for the speed of ${entry.runtime.name} on this device.`;
}

/** A puzzle as the problem's own site takes it, for a test of one's own. */
export function inputOf(puzzle: string, problem: Problem): string {
  const rows = (puzzle.match(/.{9}/g) ?? []).map((row) => [...row]);
  if (problem === "37") return JSON.stringify(rows);
  const lines = rows.map((row) => `${row.join(problem === "2239" ? "" : " ")}\n`);
  return lines.join("").replaceAll(".", "0");
}
