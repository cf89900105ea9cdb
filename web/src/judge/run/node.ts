// As much of Node.js as programs for online judges use: standard input and output, and exit.

export interface System {
  input: string;
  print(text: string): void;
  complain(text: string): void;
  exit(status: number): never;
  /** Calls back once the program's own code has returned, as Node.js does with input. */
  later(callback: () => void): void;
}

type Listener = (value?: unknown) => void;
const STANDARD_INPUT: unknown[] = [0, "/dev/stdin", "dev/stdin", "./dev/stdin"];

class Bytes extends Uint8Array {
  override toString(_encoding?: string, start?: number, end?: number): string {
    return new TextDecoder().decode(this.subarray(start, end));
  }
}

const bytesOf = (text: string): Bytes => new Bytes(new TextEncoder().encode(text));

const BUFFER = {
  from: bytesOf,
  alloc: (size: number) => new Bytes(size),
  concat: (parts: Bytes[]) => bytesOf(parts.join("")),
};

function emitter() {
  const listeners: [string, Listener][] = [];
  return {
    on(event: string, listener: Listener) {
      listeners.push([event, listener]);
      return this;
    },
    once(event: string, listener: Listener) {
      let heard = false;
      return this.on(event, (value) => {
        if (!heard) listener(value);
        heard = true;
      });
    },
    emit(event: string, value?: unknown): void {
      for (const [name, listener] of [...listeners]) if (name === event) listener(value);
    },
  };
}

function standardInput({ input, later }: System) {
  let content: string | Bytes = bytesOf(input);
  const stream = {
    ...emitter(),
    fd: 0,
    resume: () => stream,
    pause: () => stream,
    setEncoding() {
      content = input;
      return stream;
    },
    async *[Symbol.asyncIterator]() {
      yield content;
    },
  };
  later(() => {
    stream.emit("data", content);
    stream.emit("end");
    stream.emit("close");
  });
  return stream;
}

function lineReader({ input, later }: System) {
  const lines = input.trimEnd().split("\n");
  let closed = false;
  let asked: Listener | undefined;
  const reader = {
    ...emitter(),
    question(_prompt: string, answer: Listener): void {
      asked = answer;
    },
    close(): void {
      if (closed) return;
      closed = true;
      reader.emit("close");
    },
    async *[Symbol.asyncIterator]() {
      yield* lines;
    },
  };
  later(() => {
    for (const line of lines) {
      const answer = asked ?? ((text) => reader.emit("line", text));
      asked = undefined;
      answer(line);
    }
    reader.close();
  });
  return reader;
}

function fileSystem({ input, print, complain }: System) {
  let unread: Uint8Array = bytesOf(input);
  const write = (file: unknown, text: unknown): void => (file === 2 ? complain : print)(`${text}`);
  return {
    existsSync: (path: unknown) => STANDARD_INPUT.includes(path),
    readFileSync(path: unknown, encoding?: unknown): string | Bytes {
      if (STANDARD_INPUT.includes(path)) return encoding ? input : bytesOf(input);
      throw new Error(`ENOENT: no such file or directory, open '${path}'`);
    },
    readSync(_file: number, into: Uint8Array, offset = 0, most = into.length - offset): number {
      const piece = unread.subarray(0, most);
      into.set(piece, offset);
      unread = unread.subarray(piece.length);
      return piece.length;
    },
    writeSync: write,
    writeFileSync: write,
  };
}

/** What `console.log` makes of a value. Arrays keep their brackets, so that the judge sees them. */
function inspect(value: unknown, depth = 0): string {
  if (typeof value === "string" && depth > 0) return `'${value}'`;
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (depth > 2) return "[Object]";
  const shown = (item: unknown): string => inspect(item, depth + 1);
  if (Symbol.iterator in value) return `[ ${Array.from(value as unknown[], shown).join(", ")} ]`;
  const fields = Object.entries(value).map(([key, item]) => `${key}: ${shown(item)}`);
  return `{ ${fields.join(", ")} }`;
}

function format(values: unknown[]): string {
  const [first, ...rest] = values;
  const fill = (code: string): string => (rest.length > 0 ? inspect(rest.shift()) : code);
  const start = typeof first === "string" ? first.replace(/%[sdi]/g, fill) : inspect(first);
  return values.length > 0 ? [start, ...rest.map((value) => inspect(value))].join(" ") : "";
}

/** The names that Node.js gives to a program. */
export function nodeGlobals(system: System): Record<string, unknown> {
  const { print, complain, exit } = system;
  const process = {
    ...emitter(),
    platform: "linux",
    argv: ["node", "Main.js"],
    env: {},
    stdin: standardInput(system),
    stdout: { fd: 1, write: (text: unknown) => print(`${text}`) },
    stderr: { fd: 2, write: (text: unknown) => complain(`${text}`) },
    nextTick: queueMicrotask.bind(self),
    exit: (status = 0) => exit(status),
  };
  const join = (...parts: string[]): string => parts.join("/");
  const modules = new Map<string, unknown>([
    ["fs", fileSystem(system)],
    ["os", { EOL: "\n" }],
    ["path", { join, resolve: join }],
    ["process", process],
    ["readline", { createInterface: () => lineReader(system) }],
  ]);
  const require = (name: string): unknown => {
    const found = modules.get(name.replace(/^node:/, ""));
    if (found) return found;
    throw new Error(`Cannot find module '${name}'; there are ${[...modules.keys()].join(", ")}`);
  };
  const module = { exports: {} };
  const log = (...values: unknown[]): void => print(`${format(values)}\n`);
  const error = (...values: unknown[]): void => complain(`${format(values)}\n`);
  return {
    require: Object.assign(require, { main: module }),
    module,
    exports: module.exports,
    process,
    Buffer: BUFFER,
    global: self,
    __dirname: ".",
    console: { ...console, log, info: log, debug: log, error, warn: error },
    setImmediate: system.later,
  };
}
