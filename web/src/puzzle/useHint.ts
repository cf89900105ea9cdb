import type { Overlay } from "@board/board.js";
import {
  type Backdrop,
  type Cell,
  cellOf,
  regionOf,
  type Step,
  withTone,
} from "@board/position.js";
import type { Mistake } from "nonet";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ResultOf } from "../engine/jobs";
import { type Job, useJob } from "../engine/useJob";
import { allowedIn, hasAllMarks, put, strike, toggle, visible } from "./game";
import type { Sheet, Subject } from "./jobs";
import type { Table } from "./useGame";

export const WHOLE = 3;

export interface Help {
  job: Job<never, ResultOf<"hints">>;
  /** From 1 to `WHOLE`, or 0 while no hint is asked for. */
  level: number;
  /** The step on show, and then the others that the next digit needs. */
  steps: Step[];
  /** Asks for a hint, or for its next level. */
  more(): void;
  close(): void;
  /** Takes the step, or mends the mistakes. */
  apply(): void;
  /** What the board shows in place of the game. */
  cells?: Cell[];
  overlay?: Overlay;
}

function afterStep(backdrop: Backdrop, cells: Cell[], step: Step): Cell[] {
  let after = cells;
  for (const gone of step.eliminations) after = strike(after, cellOf(backdrop, gone), gone.digit);
  for (const found of step.placements) after = put(after, cellOf(backdrop, found), found.digit);
  return after;
}

function mended(backdrop: Backdrop, cells: Cell[], mistakes: Mistake[]): Cell[] {
  return mistakes.reduce(
    (before, { kind, digit, ...place }) =>
      kind === "entry"
        ? put(before, cellOf(backdrop, place), 0)
        : toggle(before, cellOf(backdrop, place), "marks", digit),
    cells,
  );
}

/** The candidates that a hint reasons from: the player's marks only if every blank has some. */
function premises({ peers }: Sheet, { cells, start }: Table): Cell[] {
  const shown = visible(cells, peers);
  if (hasAllMarks(shown)) return shown;
  const filled = cells.map((content, at) => ({ ...content, marks: allowedIn(start, peers, at) }));
  return visible(filled, peers);
}

function mistakesShown(backdrop: Backdrop, cells: Cell[], mistakes: Mistake[], level: number) {
  const faulty = mistakes.map((mistake) => cellOf(backdrop, mistake));
  if (level > 1) return { cells: withTone(cells, faulty, "fault"), overlay: { axes: true } };
  const regions = new Set(faulty.flatMap((cell) => regionOf(backdrop, cell)));
  return { overlay: { houses: regions.size > 0 ? [[...regions]] : [], axes: true } };
}

/** A hint shows candidates of its own, and writes none: what the player has noted stays theirs. */
export function useHint(sheet: Sheet, subject: Subject, table: Table): Help {
  const { backdrop, peers } = sheet;
  const { cells, write } = table;
  const job = useJob("hints");
  const [level, setLevel] = useState(0);
  const [taken, setTaken] = useState(0);
  const { steps = [], mistakes } = job.result ?? {};
  const [step, next] = steps.slice(taken);

  const close = (): void => {
    job.clear();
    setLevel(0);
    setTaken(0);
  };
  // A hint is of one position, so a move ends it, unless it was its own step towards the next digit.
  const position = JSON.stringify(cells);
  const expected = useRef("");
  useLayoutEffect(() => {
    if (position !== expected.current) close();
    expected.current = "";
  }, [position]);

  const more = (): void => {
    if (!job.result && !job.busy) job.start(subject, visible(cells, peers));
    setLevel(job.result ? Math.min(level + 1, WHOLE) : 1);
  };
  const apply = (): void => {
    const after = step ? afterStep(backdrop, cells, step) : mended(backdrop, cells, mistakes ?? []);
    if (next) {
      expected.current = JSON.stringify(after);
      setTaken(taken + 1);
    } else close();
    write(after);
  };

  const picture = (): Partial<Help> => {
    if (mistakes) return mistakesShown(backdrop, visible(cells, peers), mistakes, level);
    if (!step) return {};
    if (level < WHOLE) return { overlay: { houses: step.look_at, axes: true } };
    // A step that strikes candidates, or needs them struck, cannot be seen without them.
    const needsMarks = steps.length > 1 || visible(cells, peers).some(({ marks }) => marks.length);
    const from = steps
      .slice(0, taken)
      .reduce((before, earlier) => afterStep(backdrop, before, earlier), premises(sheet, table));
    return { cells: needsMarks ? from : undefined, overlay: { step, axes: true } };
  };
  return { job, level, steps: steps.slice(taken), more, close, apply, ...picture() };
}
