// What the workers of all languages share.
import { MOST_OUTPUT, type Report, type Task } from "./protocol";

const MOST_ERRORS = 1 << 14;
/** An online judge offers no network, and the site's own storage is not the program's. */
const WITHDRAWN = `fetch XMLHttpRequest WebSocket WebSocketStream WebTransport EventSource Worker
  BroadcastChannel caches indexedDB navigator importScripts postMessage close`.split(/\s+/);

export const send: (report: Report) => void = postMessage.bind(self);

/** Takes tasks from now on. */
export function serve(perform: (task: Task) => void): void {
  for (const name of WITHDRAWN) {
    for (let owner = self; owner; owner = Object.getPrototypeOf(owner)) {
      Reflect.deleteProperty(owner, name);
    }
  }
  addEventListener("message", ({ data }: MessageEvent<Task>) => perform(data));
  send({ ready: true });
}

/** Takes bytes as a file does, and passes them on as text. */
export function writerTo(take: (text: string) => void): { write(bytes: Uint8Array): number } {
  const decoder = new TextDecoder();
  return {
    write(bytes) {
      take(decoder.decode(bytes, { stream: true }));
      return bytes.length;
    },
  };
}

/** The standard output and error of one run. Neither can flood the page. */
export class Streams {
  private printed = 0;
  private complained = 0;
  private midLine = false;

  get flooded(): boolean {
    return this.printed > MOST_OUTPUT;
  }

  print(text: string): void {
    if (text && !this.flooded) send({ output: text.slice(0, MOST_OUTPUT + 1 - this.printed) });
    this.printed += text.length;
  }

  complain(text: string): void {
    if (text && this.complained < MOST_ERRORS) send({ errors: text.slice(0, MOST_ERRORS) });
    this.complained += text.length;
    if (text) this.midLine = !text.endsWith("\n");
  }

  /** Says why the program ended, however much it has complained before. */
  explain(text: string): void {
    if (!text) return;
    send({ errors: (this.midLine ? "\n" : "") + text.slice(-MOST_ERRORS) });
    this.midLine = false;
  }
}
