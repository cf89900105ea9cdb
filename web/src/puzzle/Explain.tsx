import "@board/walk.css";
import { cellsOf } from "@board/position.js";
import { Walk } from "@board/walk.js";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useAnswer } from "../engine/useJob";
import { CLASSIC } from "../ui/classic";
import { useKeys } from "../ui/useKeys";
import { JobStatus } from "../ui/Working";
import type { Explanation } from "./jobs";

export const STYLES = { players: "Players’ style", explainer: "Explainer’s style" };

/** The view of `explain --to html`, which draws itself. */
function Steps({ explanation }: { explanation: Explanation }): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const walk = useRef<Walk | null>(null);
  useLayoutEffect(() => {
    const { givens, marks, steps } = explanation;
    walk.current = new Walk(root.current as HTMLElement);
    walk.current.show({ backdrop: CLASSIC, start: cellsOf(CLASSIC, givens, "", marks), steps });
  }, [explanation]);
  useKeys((event) => walk.current?.press(event));
  return <div ref={root} />;
}

interface ExplainProps {
  puzzle: string;
  style: keyof typeof STYLES;
  nested: boolean;
}

export function Explain({ puzzle, ...options }: ExplainProps): JSX.Element {
  const job = useAnswer("explanation", puzzle, options);
  if (job.result) return <Steps explanation={job.result} />;
  return <JobStatus job={job}>Working out the steps</JobStatus>;
}
