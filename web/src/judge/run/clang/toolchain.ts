// The page's side of C and C++: one worker compiles, and another runs, so that a program can be
// killed without losing the compiler.
import { clang } from "virtual:tools";
import { t } from "../../../language/translate";
import type { Task } from "../protocol";
import type { Program, Toolchain } from "../runtimes";
import { Sandbox } from "../Sandbox";
import { addressOf } from "../tools";
import { lackedFeature } from "./gcc";
import { ADDRESSES } from "./places";

/** Generous, since a phone takes many seconds over its first program. */
const SECONDS_TO_COMPILE = 120;

const compiler = new Sandbox((files) => {
  const worker = new Worker(new URL("./compiler.ts", import.meta.url), { type: "module" });
  worker.postMessage({ address: addressOf(clang.folder), files });
  return worker;
}, 0);

const runner = new Sandbox(
  () => new Worker(new URL("./program.ts", import.meta.url), { type: "module" }),
  0.05,
);

/**
 * Checking each index makes a solver two or three times slower. A run that needs more than this
 * share of its limit is made again without the checks, so that they never cost a verdict.
 */
const CHECKED_SHARE = 0.25;

async function compile(
  source: Omit<Task, "input" | "seconds">,
  signal: AbortSignal,
): Promise<Program> {
  const task = { ...source, input: "", seconds: SECONDS_TO_COMPILE };
  const { program, ...built } = await compiler.run(task, signal);
  const located = new Map<string, string>();
  const locate = async (errors: string, signal: AbortSignal): Promise<string> => {
    if (!errors.match(ADDRESSES)) return errors;
    if (!located.has(errors)) {
      const { output } = await compiler.run({ ...task, check: undefined, input: errors }, signal);
      located.set(errors, output);
    }
    return located.get(errors) ?? errors;
  };
  return {
    built,
    async run(input, seconds, signal) {
      const run = await runner.run({ files: {}, program, input, seconds }, signal);
      return { ...run, errors: await locate(run.errors, signal) };
    },
  };
}

export const CLANG: Toolchain = {
  tool: clang,
  sandbox: compiler,
  async build(files, own, signal) {
    const checked = await compile({ files, check: own }, signal);
    const feature = checked.built.ending === "failed" && lackedFeature(checked.built.errors);
    if (feature) {
      throw new Error(
        t(
          "The compiler in this page lacks {feature}, so it cannot judge this code. The command nonet judge can.",
          { feature },
        ),
      );
    }
    let unchecked: Program | undefined;
    return {
      built: checked.built,
      async run(input, seconds, signal) {
        const first = await checked.run(input, seconds * CHECKED_SHARE, signal);
        if (first.ending !== "timed out") return first;
        unchecked ??= await compile({ files, check: own, unchecked: true }, signal);
        const second = await unchecked.run(input, seconds, signal);
        return { ...second, errors: second.errors || first.errors };
      },
    };
  },
};
