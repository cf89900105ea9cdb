// A worker that runs Python programs in Pyodide. That takes seconds to start, so the worker stops a
// program itself where it can, and lives on. It is first told where Pyodide's files are.
import type { loadPyodide, PyodideInterface } from "pyodide";
import { type Ended, MOST_BYTES, type Task } from "./protocol";
import runner from "./runner.py?raw";
import { Streams, send, serve, writerTo } from "./worker";

const SIGINT = 2;
const STOPPED = -1;
/** Python looks for a signal far more often than the clock is worth reading. */
const LOOKS_BETWEEN_READINGS = 64;
const WASM_PAGE = 1 << 16;

let streams = new Streams();
let deadline = Number.POSITIVE_INFINITY;
let looks = 0;

/** Python polls this for a signal. A page on any host has no shared memory to set one in. */
const alarm = {
  get 0(): number {
    if (++looks % LOOKS_BETWEEN_READINGS !== 0 || performance.now() < deadline) return 0;
    deadline = Number.POSITIVE_INFINITY;
    return SIGINT;
  },
  set 0(_cleared: number) {},
};

/** Past the limit an allocation fails, which Python turns into a MemoryError. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number) {
    if (this.buffer.byteLength + pages * WASM_PAGE > MOST_BYTES) throw new RangeError("no memory");
    return grow.call(this, pages);
  };
}

function print(text: string): void {
  const before = streams.flooded;
  streams.print(text);
  if (streams.flooded && !before) deadline = 0;
}

function perform(pyodide: PyodideInterface, { files, input, check = "", seconds }: Task): Ended {
  streams = new Streams();
  const began = performance.now();
  const elapsed = (): number => (performance.now() - began) / 1000;
  deadline = began + 1000 * seconds;
  try {
    const [status, message] = pyodide.globals.get("run")(pyodide.toPy(files), input, check).toJs();
    streams.explain(message);
    const ending = status === 0 ? "finished" : status === STOPPED ? "timed out" : "failed";
    return { ending, status, seconds: elapsed(), reusable: true };
  } catch (error) {
    // Pyodide itself has given way, as when a recursion through C uses up the browser's stack.
    streams.explain(`${error}\n`);
    return { ending: "failed", seconds: elapsed() };
  } finally {
    deadline = Number.POSITIVE_INFINITY;
  }
}

async function start(indexURL: string): Promise<void> {
  const loader: { loadPyodide: typeof loadPyodide } = await import(
    /* @vite-ignore */ `${indexURL}pyodide.mjs`
  );
  const pyodide = await loader.loadPyodide({ indexURL, jsglobals: {} });
  pyodide.setStdout(writerTo(print));
  pyodide.setStderr(writerTo((text) => streams.complain(text)));
  pyodide.runPython(runner);
  pyodide.setInterruptBuffer(alarm as unknown as Int32Array);
  limitMemory();
  serve((task) => send(perform(pyodide, task)));
}

addEventListener("message", ({ data }) => start(data).catch(() => send({ unable: true })), {
  once: true,
});
