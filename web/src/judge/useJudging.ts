// One judging from start to end: the engine asks for runs, and a sandbox makes them.
import type { Judgement, Problem } from "nonet/internal";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { run } from "../engine/client";
import { MOST_BYTES } from "./run/protocol";
import { type Runtime, slownessOf } from "./run/runtimes";

export interface Entry {
  runtime: Runtime;
  code: string;
  problem: Problem;
  /** The limit, before it is scaled to the device. */
  seconds: number;
}

export interface Judging {
  entry: Entry;
  stage: "loading" | "timing" | "testing" | "finished" | "cancelled";
  /** What is known once the tests have begun. */
  terms?: { problem: Problem; tests: number; seconds: number; slowness: number };
  judgement?: Judgement;
  error?: string;
}

export const isBusy = ({ stage }: Judging): boolean =>
  stage !== "finished" && stage !== "cancelled";

type Tell = (news: Partial<Judging>) => void;

const SECONDS_TO_COMPILE = 20;
let judgings = 0;

async function judge(entry: Entry, signal: AbortSignal, tell: Tell): Promise<void> {
  const { runtime, code, problem } = entry;
  const { sandbox } = runtime;
  const source = { name: `main.${runtime.suffix}`, code, problem, cure: runtime.cure };
  const [{ files, own, leetcode, tests }] = await Promise.all([
    run("submit", [source], { signal }),
    sandbox.start(signal),
  ]);

  tell({ stage: "timing" });
  const slowness = await slownessOf(runtime, signal);
  const seconds = Math.round(10 * entry.seconds * slowness) / 10;
  const judgedAs = leetcode ? "37" : problem === "37" ? "2580" : problem;
  tell({ stage: "testing", terms: { problem: judgedAs, tests, seconds, slowness } });

  const check = { files, check: own, input: "", seconds: SECONDS_TO_COMPILE };
  const runs = [await sandbox.run(check, signal)];
  const history = { id: ++judgings, source, limits: { seconds, bytes: MOST_BYTES }, runs };
  while (true) {
    const { judgement, next } = await run("judgeStep", [history], { signal });
    tell({ judgement, stage: next ? "testing" : "finished" });
    if (!next) return;
    runs.push(await sandbox.run({ files, ...next }, signal));
  }
}

/** Outlives the screen, so that the report is still there after a visit to Watch. */
let kept: Judging | undefined;

export function useJudging(): { judging?: Judging; start(entry: Entry): void; cancel(): void } {
  const [judging, setJudging] = useState(kept);
  const control = useRef<AbortController | null>(null);
  const show = (next: Judging): void => {
    kept = next;
    setJudging(next);
  };
  const cancel = (): void => {
    control.current?.abort();
    if (kept && isBusy(kept)) show({ ...kept, stage: "cancelled" });
  };
  useLayoutEffect(() => cancel, []);

  const start = (entry: Entry): void => {
    cancel();
    control.current = new AbortController();
    const { signal } = control.current;
    const tell: Tell = (news) => {
      if (kept && !signal.aborted) show({ ...kept, ...news });
    };
    show({ entry, stage: "loading" });
    judge(entry, signal, tell).catch((error) => tell({ stage: "finished", error: error.message }));
  };
  return { judging, start, cancel };
}
