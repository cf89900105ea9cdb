// Turns this device's seconds into an online judge's. A device's speed changes with whatever else
// it is doing, so it is timed again beside every run whose verdict could depend on that.
import type { Run } from "nonet/internal";

/** A timing beyond these says more of a hiccup than of the device. */
const [LEAST_SLOWNESS, MOST_SLOWNESS] = [0.5, 40];
/** Long enough to share the processor as a test does. A shorter run may have it all to itself. */
const SECONDS_TO_TIME = 0.3;
/** Two timings that differ by less are the same, but for noise. */
const NOISE = 1.25;
const MOST_ATTEMPTS = 3;

export class Clock {
  /** How many times as long a program took here, when that was last timed. */
  slowness = 1;

  /** `yardstick` runs a fixed program, which takes `expected` seconds on an online judge. */
  constructor(
    private readonly yardstick: () => Promise<number>,
    private readonly expected: number,
  ) {}

  async time(): Promise<void> {
    let [runs, seconds] = [0, 0];
    while (seconds < SECONDS_TO_TIME && runs * this.expected < SECONDS_TO_TIME) {
      seconds += await this.yardstick();
      runs++;
    }
    const slowness = seconds / runs / this.expected;
    this.slowness = Math.min(Math.max(slowness, LEAST_SLOWNESS), MOST_SLOWNESS);
  }

  /** A run that decides no verdict, with its limit and its time in an online judge's seconds. */
  async probe(run: (seconds: number) => Promise<Run>, limit: number): Promise<Run> {
    return scaled(await run(limit * this.slowness), this.slowness, limit);
  }

  /** The same for a test. It is repeated if the timings before and after it give two verdicts. */
  async test(run: (seconds: number) => Promise<Run>, limit: number): Promise<Run> {
    for (let attempt = 1; ; attempt++) {
      const before = this.slowness;
      const result = await run(limit * before);
      const stopped = result.ending === "timed out";
      const safe = !stopped && result.seconds <= limit * LEAST_SLOWNESS;
      if (safe) return scaled(result, before, limit);
      await this.time();
      const after = this.slowness;
      const doubtful = stopped ? after > before * NOISE : result.seconds > limit * after;
      if (!doubtful || attempt === MOST_ATTEMPTS) return scaled(result, after, limit);
    }
  }
}

function scaled(run: Run, slowness: number, limit: number): Run {
  const seconds = run.seconds / slowness;
  const late = run.ending === "timed out" || seconds > limit;
  return late ? { ...run, ending: "timed out", seconds: limit } : { ...run, seconds };
}
