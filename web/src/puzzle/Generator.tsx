import type { Band, GenerateOptions } from "nonet";
import type { PuzzleRecord } from "nonet/internal";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswer, useJob } from "../engine/useJob";
import { phrase, t, translated } from "../language/translate";
import { type Slot, useStored } from "../shell/storage";
import { Button } from "../ui/Button";
import { Choice, Select } from "../ui/Choice";
import { JobStatus } from "../ui/Working";
import { BAND_NAMES, SIZES } from "./names";
import { PrintDialog } from "./PrintDialog";

/** The dots are those of a box that are left filled, as a picture of the difficulty. */
const BANDS: Record<Band, { needs: string; dots: number[] }> = {
  easy: { needs: phrase("Hidden singles in boxes"), dots: [0, 1, 2, 3, 5, 6, 7, 8] },
  medium: { needs: phrase("Singles of every kind"), dots: [0, 2, 4, 6, 8] },
  hard: { needs: phrase("Pairs, fish and wings"), dots: [2, 4, 6] },
  diabolical: { needs: phrase("Chains, and patience"), dots: [4] },
};
const AMOUNTS = { 1: phrase("To play"), 12: phrase("12 to print"), 48: phrase("48 to print") };

type Rule = NonNullable<GenerateOptions["rules"]>[number];

const RULES: Record<Rule, string> = {
  killer: phrase("Killer"),
  jigsaw: phrase("Jigsaw"),
  diagonal: phrase("Diagonal"),
  windoku: phrase("Windoku"),
  antiknight: phrase("Anti-knight"),
  antiking: phrase("Anti-king"),
  nonconsecutive: phrase("Non-consecutive"),
  disjoint: phrase("Disjoint groups"),
};

interface Kind {
  size: number;
  rules: Rule[];
}

/** The kind of puzzle that was last asked for. */
const KIND: Slot<Kind> = {
  name: "kind",
  version: 1,
  initial: { size: 9, rules: [] },
  accepts: (value) => {
    const { size, rules } = value as Kind;
    return size in SIZES && rules.every((rule) => rule in RULES);
  },
};

function KindChooser({ kind, onChange }: { kind: Kind; onChange(kind: Kind): void }): JSX.Element {
  const all = Object.keys(RULES) as Rule[];
  const names = [SIZES[kind.size], ...kind.rules.map((rule) => t(RULES[rule]))];
  const flip = (rule: Rule): void =>
    onChange({
      ...kind,
      rules: all.filter((each) => kind.rules.includes(each) !== (each === rule)),
    });
  return (
    <details class="kind">
      <summary>{t("Size and rules: {kind}", { kind: names.join(", ") })}</summary>
      <Select
        label={t("Size")}
        options={SIZES}
        value={`${kind.size}`}
        onChange={(size) => onChange({ ...kind, size: Number(size) })}
      />
      <fieldset class="chips">
        <legend>{t("Further rules")}</legend>
        {all.map((rule) => (
          <label key={rule}>
            <input
              type="checkbox"
              checked={kind.rules.includes(rule)}
              onChange={() => flip(rule)}
            />
            {t(RULES[rule])}
          </label>
        ))}
      </fieldset>
    </details>
  );
}

function Die({ dots }: { dots: number[] }): JSX.Element {
  return (
    <span class="die" aria-hidden="true">
      {[0, 1, 2, 3, 4, 5, 6, 7, 8].map((i) => (
        <i key={i} class={dots.includes(i) ? "on" : undefined} />
      ))}
    </span>
  );
}

/** Makes puzzles of any kind by difficulty, and classic ones by the technique that they need. */
export function Generator({ onPick }: { onPick(record: PuzzleRecord): void }): JSX.Element {
  const [amount, setAmount] = useState("1");
  const [kind, setKind] = useStored(KIND);
  const classic = kind.size === 9 && kind.rules.length === 0;
  const symmetry = kind.rules.includes("killer") ? undefined : "rotate180";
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
        <h2>{t("Make one")}</h2>
        <Choice<string>
          label={t("How many")}
          options={translated(AMOUNTS)}
          value={amount}
          onChange={setAmount}
        />
      </div>
      <KindChooser kind={kind} onChange={setKind} />
      <div class="bands">
        {(Object.keys(BANDS) as Band[]).map((difficulty) => (
          <button
            key={difficulty}
            type="button"
            onClick={() => make({ ...kind, difficulty, symmetry })}
          >
            <Die dots={BANDS[difficulty].dots} />
            <b>{t(BAND_NAMES[difficulty])}</b> <small>{t(BANDS[difficulty].needs)}</small>
          </button>
        ))}
      </div>
      <JobStatus job={job} fraction={n > 1 ? ready / n : undefined}>
        {attempts > 0 ? t("Searching: {count} tried", { count: attempts }) : t("Searching")}
      </JobStatus>
      {classic && (
        <div class="export">
          <Select
            label={t("Or practise a technique")}
            options={techniques}
            value={technique}
            onChange={setTechnique}
          />
          <Button onClick={() => make({ technique })}>{t("Make it")}</Button>
        </div>
      )}
      {job.result?.[1] && <PrintDialog records={job.result} onClose={job.clear} />}
    </section>
  );
}
