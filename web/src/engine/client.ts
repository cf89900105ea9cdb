// Runs jobs in workers. The engine cannot be interrupted, so to cancel a job is to end its worker.
import type { ArgumentsOf, JobName, Message, Progress, Request, ResultOf } from "./jobs";

const idle: Worker[] = [];

interface RunOptions {
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

export function run<Name extends JobName>(
  name: Name,
  args: ArgumentsOf<Name>,
  { signal, onProgress }: RunOptions = {},
): Promise<ResultOf<Name>> {
  const worker =
    idle.pop() ?? new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  return new Promise((resolve, reject) => {
    const end = (reason: Error): void => {
      worker.terminate();
      reject(reason);
    };
    const abort = (): void => end(signal?.reason);
    signal?.addEventListener("abort", abort);
    worker.onerror = () =>
      end(new Error("The engine could not start. Reload when you are online."));
    worker.onmessage = ({ data }: MessageEvent<Message>) => {
      if ("progress" in data) return onProgress?.(data.progress);
      signal?.removeEventListener("abort", abort);
      idle.push(worker);
      if ("error" in data) reject(new Error(data.error));
      else resolve(data.result as ResultOf<Name>);
    };
    worker.postMessage({ name, args } satisfies Request);
  });
}
