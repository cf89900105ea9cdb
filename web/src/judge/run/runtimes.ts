// The languages that the page can run.
import { python, type Tool } from "virtual:tools";
import type { Run } from "nonet/internal";
import { phrase } from "../../language/translate";
import type { Runnable } from "../draft";
import { CLANG } from "./clang/toolchain";
import type { Task } from "./protocol";
import { Sandbox } from "./Sandbox";
import { addressOf } from "./tools";
import { C_YARDSTICK, JAVASCRIPT_YARDSTICK, PYTHON_YARDSTICK } from "./yardsticks";

export interface Program {
  /** How the compiling, or the check of the syntax, went. */
  built: Run;
  run(input: string, seconds: number, signal: AbortSignal): Promise<Run>;
}

export interface Toolchain {
  /** What must be fetched, and given to `sandbox`, before anything is built. */
  tool?: Tool;
  sandbox: Sandbox;
  build(files: Task["files"], own: string, signal: AbortSignal): Promise<Program>;
}

export interface Runtime extends Toolchain {
  name: string;
  suffix: string;
  /** A fixed program, and about how long it takes on an online judge. */
  yardstick: { file: string; code: string; seconds: number };
  cure?: string;
}

const SECONDS_TO_CHECK = 20;

function interpreter(sandbox: Sandbox): Toolchain {
  return {
    sandbox,
    build: async (files, own, signal) => ({
      built: await sandbox.run({ files, check: own, input: "", seconds: SECONDS_TO_CHECK }, signal),
      run: (input, seconds, signal) => sandbox.run({ files, input, seconds }, signal),
    }),
  };
}

function pythonWorker(): Worker {
  const worker = new Worker(new URL("./python.ts", import.meta.url), { type: "module" });
  worker.postMessage(addressOf(python.folder));
  return worker;
}

function javascriptWorker(): Worker {
  return new Worker(new URL("./javascript.ts", import.meta.url), { type: "module" });
}

const NATIVE = { ...CLANG, yardstick: { file: "Main.c", code: C_YARDSTICK, seconds: 0.05 } };

export const RUNTIMES: Record<Runnable, Runtime> = {
  python: {
    ...interpreter(new Sandbox(pythonWorker, 0.5)),
    tool: python,
    name: "Python",
    suffix: "py",
    yardstick: { file: "Main.py", code: PYTHON_YARDSTICK, seconds: 0.04 },
    cure: phrase(
      "The cheapest cure is to submit it as PyPy, which often runs it several times faster.",
    ),
  },
  cpp: { ...NATIVE, name: "C++", suffix: "cpp" },
  c: { ...NATIVE, name: "C", suffix: "c" },
  javascript: {
    ...interpreter(new Sandbox(javascriptWorker, 0.1)),
    name: "JavaScript",
    suffix: "js",
    yardstick: { file: "Main.js", code: JAVASCRIPT_YARDSTICK, seconds: 0.12 },
  },
};
