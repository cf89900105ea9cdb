import type { Method } from "nonet";
import type { Trace } from "nonet/internal";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { type Job, useJob } from "../engine/useJob";
import { Reel } from "./reel";

/** The calls that can be watched. Beyond them a method runs unseen, and only its end is shown. */
export const FILMED_CALLS = 250_000;

export interface Run {
  method: Method;
  reel?: Reel;
  filming: Job<never, unknown>;
  finishing: Job<never, Trace>;
  finish(): void;
}

/** One method's work on a puzzle, or nothing without a method. It waits for its puzzle. */
export function useRun(puzzle?: string, method?: Method): Run | undefined {
  const filming = useJob("film");
  const finishing = useJob("finish");
  useLayoutEffect(() => {
    finishing.clear();
    if (puzzle && method) filming.start(puzzle, method, FILMED_CALLS);
    else filming.clear();
  }, [puzzle, method]);
  const reel = useMemo(() => filming.result && new Reel(filming.result), [filming.result]);
  return (
    method && {
      method,
      reel,
      filming,
      finishing,
      finish: () => puzzle && finishing.start(puzzle, method),
    }
  );
}
