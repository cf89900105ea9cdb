// The languages that the page can run, and how fast this device is at each.
import { version } from "pyodide/package.json";
import { Sandbox } from "./Sandbox";

export interface Runtime {
  name: string;
  suffix: string;
  /** What to say until the sandbox has started. */
  loading: string;
  sandbox: Sandbox;
  /** A fixed program, and about how long it takes in CPython or Node.js on an online judge. */
  yardstick: string;
  yardstickSeconds: number;
  cure?: string;
}

// Both count the ways to place queens, which is work of the same kind as a solver's.
const PYTHON_YARDSTICK = `
def place(row, n, columns, rising, falling):
    if row == n:
        return 1
    ways = 0
    for c in range(n):
        if not (columns[c] or rising[row + c] or falling[row - c]):
            columns[c] = rising[row + c] = falling[row - c] = True
            ways += place(row + 1, n, columns, rising, falling)
            columns[c] = rising[row + c] = falling[row - c] = False
    return ways
print(place(0, 10, [False] * 10, [False] * 20, [False] * 20))
`;

const JAVASCRIPT_YARDSTICK = `
const n = 12;
const [columns, rising, falling] = [1, 2, 2].map((times) => Array(times * n).fill(false));
function place(row) {
  if (row === n) return 1;
  let ways = 0;
  for (let c = 0; c < n; c++) {
    if (columns[c] || rising[row + c] || falling[row - c + n]) continue;
    columns[c] = rising[row + c] = falling[row - c + n] = true;
    ways += place(row + 1);
    columns[c] = rising[row + c] = falling[row - c + n] = false;
  }
  return ways;
}
console.log(place(0));
`;

function pythonWorker(): Worker {
  const worker = new Worker(new URL("./python.ts", import.meta.url), { type: "module" });
  worker.postMessage(new URL(`python-${version}/`, document.baseURI).href);
  return worker;
}

function javascriptWorker(): Worker {
  return new Worker(new URL("./javascript.ts", import.meta.url), { type: "module" });
}

export const RUNTIMES = {
  python: {
    name: "Python",
    suffix: "py",
    loading: "Starting Python. The first time, that is 14 MB to fetch…",
    sandbox: new Sandbox(pythonWorker, 0.5),
    yardstick: PYTHON_YARDSTICK,
    yardstickSeconds: 0.04,
    cure: "The cheapest cure is to submit it as PyPy, which often runs it several times faster.",
  },
  javascript: {
    name: "JavaScript",
    suffix: "js",
    loading: "Starting…",
    sandbox: new Sandbox(javascriptWorker, 0.1),
    yardstick: JAVASCRIPT_YARDSTICK,
    yardstickSeconds: 0.12,
  },
} satisfies Record<string, Runtime>;

const TIMINGS = 3;
/** A timing beyond these says more of a hiccup than of the device. */
const [LEAST_SLOWNESS, MOST_SLOWNESS] = [0.5, 10];

/** How many times as long a program takes here, to one decimal place. */
export async function slownessOf(runtime: Runtime, signal: AbortSignal): Promise<number> {
  const files = { [`Main.${runtime.suffix}`]: runtime.yardstick };
  let best = MOST_SLOWNESS;
  for (let i = 0; i < TIMINGS; i++) {
    const { seconds } = await runtime.sandbox.run({ files, input: "", seconds: 10 }, signal);
    best = Math.min(best, seconds / runtime.yardstickSeconds);
  }
  return Math.max(LEAST_SLOWNESS, Math.round(10 * best) / 10);
}
