import { type Cell, withTone } from "@board/position.js";
import type { Verdict } from "nonet";
import type { Diagnosis } from "nonet/internal";
import type { ComponentChildren, JSX } from "preact";
import { useAnswer } from "../engine/useJob";
import { phrase, t, tx } from "../language/translate";
import { Notice, type Tone } from "../ui/Notice";
import { JobStatus } from "../ui/Working";
import type { Subject } from "./jobs";

const VERDICTS: Record<Verdict, { tone: Tone; title: string }> = {
  unique: { tone: "good", title: phrase("Exactly one solution") },
  multiple: { tone: "warn", title: phrase("More than one solution") },
  none: { tone: "bad", title: phrase("No solution") },
  clash: { tone: "bad", title: phrase("Two givens conflict") },
};

interface VerdictProps {
  verdict: Verdict;
  children?: ComponentChildren;
}

export function VerdictNotice({ verdict, children }: VerdictProps): JSX.Element {
  const { tone, title } = VERDICTS[verdict];
  return (
    <Notice tone={tone} title={t(title)}>
      {children}
    </Notice>
  );
}

/** The reason for several solutions quotes their digits, so it is only for those who ask. */
export const harmlessReason = ({ verdict, reason }: Diagnosis): string =>
  verdict === "multiple" ? "" : reason;

/** Sets apart the cells that the reason is about. */
export const withDiagnosis = (cells: Cell[], diagnosis: Diagnosis): Cell[] =>
  withTone(cells, diagnosis.cells, diagnosis.verdict === "multiple" ? "focus" : "fault");

/** Three figures, with a power of ten from a thousand million. */
function roughly(number: number): JSX.Element {
  const [figures = "", power = ""] = number.toExponential(2).split("e+");
  if (Number(power) < 9) return <>{Number(number.toPrecision(3)).toLocaleString("en")}</>;
  return (
    <>
      {figures} × 10<sup>{power}</sup>
    </>
  );
}

/** How many solutions a puzzle has: exactly if that is quick, and else an estimate. */
export function Solutions({ subject }: { subject: Subject }): JSX.Element {
  const job = useAnswer("estimate", subject);
  if (!job.result) return <JobStatus job={job}>{t("Counting the solutions")}</JobStatus>;
  const { count, estimate = 0, standard_error: error = 0 } = job.result;
  return (
    <p class="solutions" role="status">
      {count === undefined
        ? tx("It has about {count} solutions, ±{percent}%.", {
            count: <strong>{roughly(estimate)}</strong>,
            percent: Math.ceil((100 * error) / estimate),
          })
        : tx("It has {count} solutions.", { count: <strong>{count.toLocaleString("en")}</strong> })}
    </p>
  );
}
