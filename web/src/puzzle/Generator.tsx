import type { Band, GenerateOptions } from "nonet";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswer, useJob } from "../engine/useJob";
import { Button } from "../ui/Button";
import { Choice, Select } from "../ui/Choice";
import { capitalised, counted } from "../ui/text";
import { JobStatus } from "../ui/Working";
import { PrintDialog } from "./PrintDialog";

/** The dots are those of a box that are left filled, as a picture of the difficulty. */
const BANDS: Record<Band, { needs: string; dots: number[] }> = {
  easy: { needs: "Hidden singles in boxes", dots: [0, 1, 2, 3, 5, 6, 7, 8] },
  medium: { needs: "Singles of every kind", dots: [0, 2, 4, 6, 8] },
  hard: { needs: "Pairs, fish and wings", dots: [2, 4, 6] },
  diabolical: { needs: "Chains, and patience", dots: [4] },
};
const AMOUNTS = { 1: "To play", 12: "12 to print", 48: "48 to print" };

function Die({ dots }: { dots: number[] }): JSX.Element {
  return (
    <span class="die" aria-hidden="true">
      {[0, 1, 2, 3, 4, 5, 6, 7, 8].map((i) => (
        <i key={i} class={dots.includes(i) ? "on" : undefined} />
      ))}
    </span>
  );
}

/** Makes puzzles, by difficulty or by the technique that they need. */
export function Generator({ onPick }: { onPick(puzzle: string): void }): JSX.Element {
  const [amount, setAmount] = useState("1");
  const [technique, setTechnique] = useState("X-wing");
  const names = useAnswer("techniques").result ?? [technique];
  const techniques = Object.fromEntries(names.map((name) => [name, name]));
  const job = useJob("generate", ([first, ...others]) => first && !others[0] && onPick(first));
  const n = Number(amount);
  const make = (recipe: GenerateOptions): void => job.start({ ...recipe, n });
  const { done: attempts = 0, ready = 0 } = job.progress ?? {};
  return (
    <section class="card stack">
      <div class="row spread">
        <h2>Make one</h2>
        <Choice<string> label="How many" options={AMOUNTS} value={amount} onChange={setAmount} />
      </div>
      <div class="bands">
        {(Object.keys(BANDS) as Band[]).map((difficulty) => (
          <button
            key={difficulty}
            type="button"
            onClick={() => make({ difficulty, symmetry: "rotate180" })}
          >
            <Die dots={BANDS[difficulty].dots} />
            <b>{capitalised(difficulty)}</b> <small>{BANDS[difficulty].needs}</small>
          </button>
        ))}
      </div>
      <div class="export">
        <Select
          label="Or practise a technique"
          options={techniques}
          value={technique}
          onChange={setTechnique}
        />
        <Button onClick={() => make({ technique })}>Make it</Button>
      </div>
      <JobStatus job={job} fraction={n > 1 ? ready / n : undefined}>
        Searching{attempts > 0 && `: ${counted(attempts, "grid")} tried`}
      </JobStatus>
      {job.result?.[1] && <PrintDialog puzzles={job.result} onClose={job.clear} />}
    </section>
  );
}
