import { useEffect, useRef } from "preact/hooks";
import { linkTo, type Params } from "../shell/route";
import type { Playback } from "./usePlayback";

/** Safari refuses to change the address much more often. */
const WRITE_EVERY_MS = 400;

/** Keeps `step` in the address. A link that has one opens there, paused. */
export function useLinkedStep(params: Params, { at, length, open }: Playback): void {
  useEffect(() => {
    if (/^\d+$/.test(params.step ?? "")) open(Number(params.step));
  }, [params]);

  const step = useRef<number | undefined>(undefined);
  step.current = length > 0 ? at : undefined;
  useEffect(() => {
    let address = location.hash;
    const write = (): void => {
      if (step.current === undefined || location.hash !== address) return;
      const next = linkTo("watch", { ...params, step: step.current ? String(step.current) : "" });
      // This is no change of route, so nothing is drawn again.
      if (next !== address) history.replaceState(null, "", next);
      address = location.hash;
    };
    const timer = setInterval(write, WRITE_EVERY_MS);
    return () => clearInterval(timer);
  }, [params]);
}
