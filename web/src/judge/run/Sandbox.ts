// Runs the learner's code in a worker, and kills that at the limit.
import type { Run } from "nonet/internal";
import { t } from "../../language/translate";
import type { Ended, Report, Task } from "./protocol";

export class Sandbox {
  /** Those of the tool that its workers need, once they are fetched. */
  files?: Record<string, Blob>;
  private worker?: Promise<Worker>;
  private kill = (): void => {};

  /** `grace` is how many seconds past the limit a worker gets, to say how its run ended. */
  constructor(
    private readonly create: (files?: Record<string, Blob>) => Worker,
    private readonly grace: number,
  ) {}

  /** Settles when a worker is ready for a task. */
  start(signal: AbortSignal): Promise<Worker> {
    signal.throwIfAborted();
    this.worker ??= new Promise((resolve, reject) => {
      const worker = this.create(this.files);
      this.kill = () => {
        worker.terminate();
        this.worker = undefined;
      };
      const fail = (why: string): void => {
        signal.removeEventListener("abort", abort);
        this.kill();
        reject(new Error(why));
      };
      const abort = (): void => fail("Cancelled.");
      signal.addEventListener("abort", abort);
      const giveUp = (): void =>
        fail(t("The code could not be started. Try again when you are online."));
      worker.onerror = giveUp;
      worker.onmessage = ({ data }: MessageEvent<Report>) => {
        if ("unable" in data) return giveUp();
        signal.removeEventListener("abort", abort);
        worker.onerror = null;
        resolve(worker);
      };
    });
    return this.worker;
  }

  async run(task: Task, signal: AbortSignal): Promise<Run & Pick<Ended, "program">> {
    const worker = await this.start(signal);
    return new Promise((resolve, reject) => {
      const text = { output: "", errors: "" };
      const late = { ending: "timed out", seconds: task.seconds } as const;
      const end = ({ reusable, ...ended }: Ended): void => {
        clearTimeout(timer);
        signal.removeEventListener("abort", stop);
        worker.onmessage = null;
        if (!reusable) this.kill();
        if (signal.aborted) reject(signal.reason);
        else resolve({ ...text, ...(ended.seconds > task.seconds ? late : ended) });
      };
      const stop = (): void => end(late);
      const timer = setTimeout(stop, 1000 * (task.seconds + this.grace));
      signal.addEventListener("abort", stop);
      worker.onmessage = ({ data }: MessageEvent<Report>) => {
        if ("ending" in data) end(data);
        if ("errors" in data) text.errors += data.errors;
        if ("output" in data) text.output += data.output;
      };
      worker.postMessage(task);
    });
  }
}
