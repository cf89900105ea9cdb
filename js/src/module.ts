// The WebAssembly module, which starts at the first call. core/call.cpp is the other end of this.
import bytes from "./bytes.js";

/** Is told how many guesses, solutions or candidates are done, and how many puzzles are made. */
export type Progress = (done: number, ready: number) => void;

interface Core {
  memory: WebAssembly.Memory;
  _initialize(): void;
  room(size: number): number;
  call(size: number): number;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();
let compiled: WebAssembly.Module | undefined;
let running: Core | undefined;
let listener: Progress | undefined;

function compile(): WebAssembly.Module {
  const binary = new Uint8Array(bytes.length);
  for (let i = 0; i < binary.length; i++) binary[i] = bytes.charCodeAt(i);
  return new WebAssembly.Module(binary);
}

function textAt(core: Core, address = 0, size = 0): string {
  return decoder.decode(new Uint8Array(core.memory.buffer, address, size));
}

function start(): Core {
  compiled ??= compile();
  // The C library asks for the environment, which is empty. It makes any other call only to abort.
  const system: WebAssembly.ModuleImports = {};
  for (const { name } of WebAssembly.Module.imports(compiled)) {
    system[name] = () => {
      throw new Error("nonet ran out of memory, or met a fault of its own");
    };
  }
  system.environ_sizes_get = (countAt: number) => {
    new DataView(core.memory.buffer).setUint32(countAt, 0);
    return 0;
  };
  const host = {
    progress: (done: number, ready: number) => listener?.(done, ready),
    seed: () => crypto.getRandomValues(new BigUint64Array(1))[0],
    remark: (address: number, size: number) => console.warn(textAt(core, address >>> 0, size)),
  };
  const instance = new WebAssembly.Instance(compiled, { host, wasi_snapshot_preview1: system });
  const core = instance.exports as unknown as Core;
  core._initialize();
  return core;
}

/** Copies a request into the module's memory, and gives its size. */
function send(core: Core, head: string, input: string | Uint8Array): number {
  const text = typeof input === "string" ? head + input : head;
  const tail = typeof input === "string" ? undefined : input;
  const most = 3 * text.length + (tail?.length ?? 0);
  const address = core.room(most) >>> 0;
  const room = new Uint8Array(core.memory.buffer, address, most);
  const { written } = encoder.encodeInto(text, room);
  if (tail) room.set(tail, written);
  return written + (tail?.length ?? 0);
}

/** What JSON would change in silence, such as NaN to a blank, goes as text for the core to refuse. */
function carried(this: unknown, name: string, value: unknown): unknown {
  // JSON escapes half of a surrogate pair, which the module's parser would then refuse.
  if (typeof value === "string") return value.replace(/\p{Surrogate}/gu, "\ufffd");
  if (Number.isInteger(value) && !Number.isSafeInteger(value)) {
    throw new RangeError(`${name} is above 2 ** 53, so it must be a bigint`);
  }
  if (ArrayBuffer.isView(value)) return Array.from(value as Uint8Array);
  const isHole = value === undefined && Array.isArray(this);
  const isNoFigure = typeof value === "number" && !Number.isFinite(value);
  return isHole || isNoFigure || typeof value === "bigint" ? String(value) : value;
}

export const toJson = (value: unknown): string => JSON.stringify(value, carried);

/** Calls a function that core/ exports, and throws its refusal if it gives one. */
export function callForText(name: string, input: string | Uint8Array, options?: object): string {
  const head = `${name}\n${options ? toJson(options) : ""}\n`;
  const core = running ?? start();
  // A trap, or a listener that throws, leaves the module in no state to be used again.
  running = undefined;
  const outcome = core.call(send(core, head, input)) >>> 0;
  running = core;
  const [address, size, refused] = new Uint32Array(core.memory.buffer, outcome, 3);
  const text = textAt(core, address, size);
  if (refused) throw new Error(text);
  return text;
}

/** The same for a function that answers in JSON, as most do. */
export function call<Answer>(name: string, input: string | Uint8Array, options?: object): Answer {
  return JSON.parse(callForText(name, input, options));
}

/** Does some work, while `progress` hears how far it has come. */
export function withProgress<Result>(progress: Progress, work: () => Result): Result {
  const before = listener;
  listener = progress;
  try {
    return work();
  } finally {
    listener = before;
  }
}
