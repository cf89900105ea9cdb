import type { Overlay } from "@board/board.js";
import { type Cell, cellOf, cellsAfter, regionOf, type Step, withTone } from "@board/position.js";
import type { Hint } from "nonet";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ResultOf } from "../engine/jobs";
import { type Job, useJob } from "../engine/useJob";
import { CLASSIC } from "../ui/classic";
import { erase, fillMarks, present, toggleMark } from "./game";
import type { Table } from "./useGame";

export const WHOLE = 3;

export interface Help {
  job: Job<never, ResultOf<"hints">>;
  /** From 1 to `WHOLE`, or 0 while no hint is asked for. */
  level: number;
  /** Asks for a hint, or for its next level. */
  more(): void;
  close(): void;
  /** Takes the step, or mends the mistakes. */
  apply(): void;
  /** What the board shows in place of the game. */
  cells?: Cell[];
  overlay?: Overlay;
}

/** A step that strikes candidates, or needs them struck, cannot be seen without them. */
const cellsFor = (cells: Cell[], step: Step): Cell[] =>
  step.eliminations.length > 0 ? fillMarks(cells) : cells;

function mended(cells: Cell[], mistakes: NonNullable<Hint["mistakes"]>): Cell[] {
  return mistakes.reduce(
    (before, { kind, digit, ...place }) =>
      kind === "entry"
        ? erase(before, cellOf(CLASSIC, place))
        : toggleMark(before, cellOf(CLASSIC, place), digit),
    cells,
  );
}

function pictureOf(cells: Cell[], hint: ResultOf<"hints">, level: number): Partial<Help> {
  const step = hint.steps?.[0];
  if (step && level === WHOLE) return { cells: cellsFor(cells, step), overlay: { step } };
  if (step) return { overlay: { houses: step.look_at } };
  const faulty = (hint.mistakes ?? []).map((mistake) => cellOf(CLASSIC, mistake));
  if (level > 1) return { cells: withTone(cells, faulty, "fault"), overlay: {} };
  const regions = new Set(faulty.flatMap((cell) => regionOf(CLASSIC, cell)));
  return { overlay: { houses: regions.size > 0 ? [[...regions]] : [] } };
}

export function useHint({ game, cells, write }: Table): Help {
  const job = useJob("hints");
  const [level, setLevel] = useState(0);
  const following = useRef(false);
  const position = present(game);

  const ask = (): void => job.start({ puzzle: game.puzzle, ...position });
  const close = (): void => {
    job.clear();
    setLevel(0);
  };
  // A hint is of one position, so a move ends it, unless it was its own step towards the next digit.
  useLayoutEffect(() => {
    if (following.current) ask();
    else close();
    following.current = false;
  }, [position]);

  const more = (): void => {
    if (!job.result && !job.busy) ask();
    setLevel(job.result ? Math.min(level + 1, WHOLE) : 1);
  };
  const apply = (): void => {
    const { steps: [step, next] = [], mistakes = [] } = job.result ?? {};
    following.current = !!next;
    write(step ? cellsAfter(CLASSIC, cellsFor(cells, step), [step]) : mended(cells, mistakes));
  };
  return { job, level, more, close, apply, ...(job.result && pictureOf(cells, job.result, level)) };
}
