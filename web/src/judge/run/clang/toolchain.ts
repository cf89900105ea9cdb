// The page's side of C and C++: one worker compiles, and another runs, so that a program can be
// killed without losing the compiler.
import { clang } from "virtual:tools";
import { t } from "../../../language/translate";
import type { Toolchain } from "../runtimes";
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

export const CLANG: Toolchain = {
  tool: clang,
  sandbox: compiler,
  async build(files, own, signal) {
    const task = { files, input: "", seconds: SECONDS_TO_COMPILE };
    const { program, ...built } = await compiler.run({ ...task, check: own }, signal);
    const feature = program ? undefined : lackedFeature(built.errors);
    if (feature) {
      throw new Error(
        t(
          "The compiler in this page lacks {feature}, so it cannot judge this code. The command nonet judge can.",
          { feature },
        ),
      );
    }
    const located = new Map<string, string>();
    const locate = async (errors: string): Promise<string> => {
      if (!errors.match(ADDRESSES)) return errors;
      if (!located.has(errors)) {
        located.set(errors, (await compiler.run({ ...task, input: errors }, signal)).output);
      }
      return located.get(errors) ?? errors;
    };
    return {
      built,
      async run(input, seconds, signal) {
        const run = await runner.run({ files: {}, program, input, seconds }, signal);
        return { ...run, errors: await locate(run.errors) };
      },
    };
  },
};
