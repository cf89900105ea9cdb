import { type Cell, withTone } from "@board/position.js";
import type { Verdict } from "nonet";
import type { JSX } from "preact";
import { Notice, type Tone } from "../ui/Notice";

export interface Diagnosis {
  verdict: Verdict;
  reason?: string;
  /** Those that the reason is about. */
  cells?: number[];
}

const VERDICTS: Record<Verdict, { tone: Tone; title: string }> = {
  unique: { tone: "good", title: "Exactly one solution" },
  multiple: { tone: "warn", title: "More than one solution" },
  none: { tone: "bad", title: "No solution" },
  clash: { tone: "bad", title: "Two givens conflict" },
};

export function VerdictNotice({ verdict, reason }: Diagnosis): JSX.Element {
  return <Notice {...VERDICTS[verdict]}>{reason}</Notice>;
}

/** Sets apart the cells that the reason is about. */
export const withDiagnosis = (cells: Cell[], diagnosis: Diagnosis): Cell[] =>
  withTone(cells, diagnosis.cells ?? [], diagnosis.verdict === "multiple" ? "focus" : "fault");
