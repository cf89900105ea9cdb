// A worker that runs compiled programs, each in a memory of its own.
import * as shim from "@bjorn3/browser_wasi_shim";
import type { Ended, Task } from "../protocol";
import { Streams, send, serve, writerTo } from "../worker";
import { checkMemory, checks, describe, Fault } from "./checks";
import { STACK_BYTES } from "./recipe";

/** As a shell reports a program that a signal has ended. */
const ABORTED = 134;

interface Exports {
  memory: WebAssembly.Memory;
  __stack_pointer: WebAssembly.Global;
  _start(): void;
}

function systemFor(input: string, streams: Streams): shim.WASI {
  const given = new shim.File(new TextEncoder().encode(input), { readonly: true });
  const print = (text: string): void => {
    streams.print(text);
    if (streams.flooded) throw new shim.WASIProcExit(1);
  };
  const files = [
    new shim.OpenFile(given),
    new shim.ConsoleStdout(writerTo(print).write),
    new shim.ConsoleStdout(writerTo((text) => streams.complain(text)).write),
    new shim.PreopenDirectory("/", new Map([["dev", new shim.Directory([["stdin", given]])]])),
  ];
  return new shim.WASI(["Main"], [], files, { debug: false });
}

/** A trap's message differs between browsers, and speaks of WebAssembly. */
function reword(error: Error, stackPointer: number): Error {
  const overflowed = stackPointer < 0 || stackPointer > STACK_BYTES;
  if (overflowed || /call stack|recursion/.test(error.message)) error.message = "stack overflow";
  else if (/unreachable/i.test(error.message)) error.message = "the program was aborted";
  return error;
}

function perform({ program, input }: Task): Ended {
  const streams = new Streams();
  const wasi = systemFor(input, streams);
  const said = new Set<string>();
  const env = checks(
    () => exports.memory,
    (remark) => {
      if (!said.has(remark)) streams.explain(remark);
      said.add(remark);
    },
  );
  let exports: Exports;
  let began = performance.now();
  const ended = (status: number): Ended => {
    const seconds = (performance.now() - began) / 1000;
    return { ending: status === 0 ? "finished" : "failed", status, seconds, reusable: true };
  };
  try {
    const imports = { wasi_snapshot_preview1: wasi.wasiImport, env };
    exports = new WebAssembly.Instance(program as WebAssembly.Module, imports).exports as never;
  } catch {
    streams.explain(describe(new Fault("out of memory")));
    return ended(ABORTED);
  }
  try {
    checkMemory(exports.memory.buffer.byteLength);
    began = performance.now();
    return ended(wasi.start({ exports }) & 255);
  } catch (error) {
    streams.explain(describe(reword(error as Error, exports.__stack_pointer.value)));
    return ended(ABORTED);
  }
}

// The learner's own call may be many frames above a fault in the library.
Error.stackTraceLimit = 40;
serve((task) => send(perform(task)));
