// One judging from start to end: the engine asks for runs, and a sandbox makes them.
import type { Judgement, Problem } from "nonet/internal";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { run } from "../engine/client";
import { lang, t } from "../language/translate";
import { Clock } from "./run/Clock";
import { MOST_BYTES } from "./run/protocol";
import type { Program, Runtime } from "./run/runtimes";
import { type Download, fetchTool } from "./run/tools";

export interface Entry {
  runtime: Runtime;
  code: string;
  problem: Problem;
  /** The limit on an online judge. */
  seconds: number;
}

export interface Judging {
  entry: Entry;
  stage: "fetching" | "starting" | "building" | "timing" | "testing" | "finished" | "cancelled";
  download?: Download;
  /** What is known once the tests have begun. */
  terms?: { problem: Problem; tests: number; slowness: number };
  judgement?: Judgement;
  /** The first index outside an array in any run. It need not have changed the verdict. */
  overrun?: { line: number; message: string };
  error?: string;
}

export const isBusy = ({ stage }: Judging): boolean =>
  stage !== "finished" && stage !== "cancelled";

type Tell = (news: Partial<Judging>) => void;

async function prepare({ tool, sandbox, name }: Runtime, signal: AbortSignal, tell: Tell) {
  if (tool && !sandbox.files) {
    const show = (download: Download): void => tell({ stage: "fetching", download });
    sandbox.files = await fetchTool(tool, signal, show).catch(() => {
      throw new Error(t("{name} could not be fetched. Try again when you are online.", { name }));
    });
  }
  tell({ stage: "starting" });
  await sandbox.start(signal);
}

const yardsticks = new Map<Runtime["yardstick"], Program>();

async function clockFor({ build, yardstick }: Runtime, signal: AbortSignal): Promise<Clock> {
  const { file, code, seconds } = yardstick;
  const program = yardsticks.get(yardstick) ?? (await build({ [file]: code }, file, signal));
  // The browser optimises code only once it has run.
  if (!yardsticks.has(yardstick)) await program.run("", 10, signal);
  yardsticks.set(yardstick, program);
  return new Clock(async () => (await program.run("", 10, signal)).seconds, seconds);
}

function overrunIn(errors: string, own: string): Judging["overrun"] {
  const pattern = new RegExp(`^${own}:(\\d+): runtime error: (.*index.* out of bounds.*)`, "m");
  const [, line, message] = errors.match(pattern) ?? [];
  return message ? { line: Number(line), message } : undefined;
}

let judgings = 0;

async function judge(entry: Entry, signal: AbortSignal, tell: Tell): Promise<void> {
  const { runtime, code, problem, seconds } = entry;
  const source = { name: `main.${runtime.suffix}`, code, problem, lang: lang() };
  const [{ files, own, leetcode, tests }] = await Promise.all([
    run("submit", [source], { signal }),
    prepare(runtime, signal, tell),
  ]);

  tell({ stage: "building" });
  const clock = await clockFor(runtime, signal);
  const program = await runtime.build(files, own, signal);
  const runs = [program.built];
  if (program.built.ending === "finished") {
    tell({ stage: "timing" });
    await clock.time();
  }

  const judgedAs = leetcode ? "37" : problem === "37" ? "2580" : problem;
  const history = { id: ++judgings, source, limits: { seconds, bytes: MOST_BYTES }, runs };
  let overrun: Judging["overrun"];
  while (true) {
    const { judgement, next } = await run("judgeStep", [history], { signal });
    const terms = { problem: judgedAs, tests, slowness: clock.slowness } as const;
    tell({ judgement, terms, overrun, stage: next ? "testing" : "finished" });
    if (!next) return;
    const attempt = (seconds: number) => program.run(next.input, seconds, signal);
    const deciding = judgement.verdict === "running";
    const result = await clock[deciding ? "test" : "probe"](attempt, next.seconds);
    overrun ??= overrunIn(result.errors, own);
    runs.push(result);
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
    show({ entry, stage: "starting" });
    judge(entry, signal, tell).catch((error) => tell({ stage: "finished", error: error.message }));
  };
  return { judging, start, cancel };
}
