import type { JudgeVerdict } from "nonet/internal";
import type { JSX } from "preact";
import { t } from "../../language/translate";

interface StripProps {
  /** One for each test. A test that has not been run has none. */
  verdicts: (JudgeVerdict | undefined)[];
  current?: number;
}

export const toneOf = (verdict?: JudgeVerdict): string =>
  !verdict || verdict === "running" ? "" : verdict === "accepted" ? "good" : "bad";

/** The tests as a row of cells, which fill as they are passed. */
export function Strip({ verdicts, current }: StripProps): JSX.Element {
  const passed = verdicts.filter((verdict) => verdict === "accepted").length;
  return (
    <div
      class="strip"
      role="img"
      aria-label={t("{passed} of {count} tests passed", { passed, count: verdicts.length })}
    >
      {verdicts.map((verdict, i) => (
        <i key={i} class={`${toneOf(verdict)} ${i === current ? "current" : ""}`} />
      ))}
    </div>
  );
}
