// A worker that runs one JavaScript program, and is then thrown away.
import { parse } from "acorn";
import { nodeGlobals } from "./node";
import type { Task } from "./protocol";
import { Streams, send, serve } from "./worker";

const streams = new Streams();
const schedule = setTimeout.bind(self);
const repeat = setInterval.bind(self);
const unschedule = clearTimeout.bind(self);
let began = 0;
let ended = false;

/** The page kills the worker when it hears this, whatever the program then goes on to do. */
function end(status: number): void {
  const seconds = (performance.now() - began) / 1000;
  if (!ended) send({ ending: status === 0 ? "finished" : "failed", status, seconds });
  ended = true;
}

function exit(status: number): never {
  end(Math.trunc(status) & 255);
  throw new Error("exit");
}

function crash(error: unknown): void {
  const places = String((error as Error)?.stack).match(/Main\.js:\d+:\d+/g) ?? [];
  const trace = [...new Set(places)].map((place) => `    at ${place}\n`);
  streams.explain(`${String(error)}\n${trace.join("")}`);
  end(1);
}

/** Browsers do not all say on which line a syntax error is, so a parser finds it. */
function check(code: string): void {
  try {
    parse(code, { ecmaVersion: "latest", allowReturnOutsideFunction: true });
    end(0);
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc: { line: number } };
    const cause = message.includes("sourceType")
      ? "Use require, and not import or export"
      : message.replace(/ \(\d+:\d+\)$/, "");
    streams.explain(`Main.js:${loc.line}\nSyntaxError: ${cause}\n`);
    end(1);
  }
}

// The program has finished once none of its timers is left.
const timers = new Set<unknown>();
const endIfIdle = (): void => void schedule(() => timers.size === 0 && end(0));

function later(callback: (...values: unknown[]) => void, wait = 0, ...values: unknown[]): unknown {
  const timer = schedule(() => {
    timers.delete(timer);
    callback(...values);
    // A promise that was rejected is reported in a task of its own, which must come first.
    schedule(endIfIdle);
  }, wait);
  timers.add(timer);
  return timer;
}

function every(callback: (...values: unknown[]) => void, wait = 0, ...values: unknown[]): unknown {
  const timer = repeat(callback, wait, ...values);
  timers.add(timer);
  return timer;
}

function cancel(timer: number): void {
  timers.delete(timer);
  unschedule(timer);
  schedule(endIfIdle);
}

function print(text: string): void {
  streams.print(text);
  if (streams.flooded) exit(1);
}

function run(code: string, input: string): void {
  const complain = (text: string): void => streams.complain(text);
  const names = nodeGlobals({ input, print, complain, exit, later });
  const clocks = { setTimeout: later, setInterval: every };
  const cancels = { clearTimeout: cancel, clearInterval: cancel, clearImmediate: cancel };
  Object.assign(self, names, clocks, cancels);
  self.eval(`(function () {${code}\n})();\n//# sourceURL=Main.js`);
}

function perform(task: Task): void {
  began = performance.now();
  const code = (task.files["Main.js"] ?? "").replace(/^#!/, "//");
  if (task.check) check(code);
  else run(code, task.input);
}

addEventListener("error", (event) => {
  event.preventDefault();
  crash(event.error);
});
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  crash(event.reason);
});
serve(perform);
