import "@board/walk.css";
import { type Backdrop, cellsOf } from "@board/position.js";
import { Walk } from "@board/walk.js";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useAnswer } from "../engine/useJob";
import { lang, phrase, t } from "../language/translate";
import { useKeys } from "../ui/useKeys";
import { JobStatus } from "../ui/Working";
import type { Explanation, Subject } from "./jobs";

export const STYLES = { players: phrase("Players’ style"), explainer: phrase("Explainer’s style") };

const MOVES = {
  back: phrase("step|Back"),
  next: phrase("step|Next"),
  skip: phrase("Skip singles"),
  hardest: phrase("Hardest"),
};

const caption = (number: number, count: number, rating: string): string =>
  t("Step {number} of {count} · rated {rating}", { number, count, rating });

interface StepsProps {
  backdrop: Backdrop;
  /** The index of the step on show. */
  at: number;
  onStep(at: number): void;
}

/** The view of `explain --to html`, which draws itself. */
function Steps(props: StepsProps & { explanation: Explanation }): JSX.Element {
  const { backdrop, explanation, at } = props;
  const root = useRef<HTMLDivElement>(null);
  const walk = useRef<Walk | null>(null);
  const shown = useRef(at);
  const latest = useRef(props);
  latest.current = props;
  const show = (): void => {
    const { givens, marks, steps } = explanation;
    const start = cellsOf(backdrop, givens, "", marks);
    walk.current?.show({ backdrop, start, steps, ending: { title: t("Solved") } }, at);
  };
  useLayoutEffect(() => {
    const follow = (step: number): void => {
      shown.current = step;
      if (step !== latest.current.at) latest.current.onStep(step);
    };
    const element = root.current as HTMLElement;
    walk.current = new Walk(element, follow, caption);
    for (const [move, name] of Object.entries(MOVES)) {
      element.querySelector(`[data-move=${move}]`)?.replaceChildren(t(name));
    }
    show();
  }, [explanation, lang()]);
  useLayoutEffect(() => {
    if (at !== shown.current) show();
  }, [at]);
  useKeys((event) => walk.current?.press(event));
  return <div ref={root} />;
}

interface ExplainProps extends StepsProps {
  subject: Subject;
  style: keyof typeof STYLES;
  nested: boolean;
}

export function Explain({ subject, style, nested, ...steps }: ExplainProps): JSX.Element {
  const job = useAnswer("explanation", subject, { style, nested });
  if (job.result) return <Steps explanation={job.result} {...steps} />;
  return <JobStatus job={job}>{t("Working out the steps")}</JobStatus>;
}
