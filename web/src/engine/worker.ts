// Does one job at a time, off the page's thread. client.ts is the other end.
import { withProgress } from "nonet/internal";
import { jobs, type Message, type Request } from "./jobs";

const REPORT_EVERY_MS = 100;
let reportedAt = 0;

const send = (message: Message): void => postMessage(message);

function report(done: number, ready: number): void {
  if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
  reportedAt = performance.now();
  send({ progress: { done, ready } });
}

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  const job = jobs[data.name] as (...args: unknown[]) => unknown;
  try {
    send({ result: await withProgress(report, () => job(...data.args)) });
  } catch (error) {
    send({ error: (error as Error).message });
  }
});
