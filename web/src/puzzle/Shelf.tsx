import type { Cell } from "@board/position.js";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../engine/useJob";
import { t } from "../language/translate";
import { go } from "../shell/route";
import { remove, storedKeys, useStorage } from "../shell/storage";
import { Button } from "../ui/Button";
import { JobStatus } from "../ui/Working";
import { asGivens } from "./draft";
import { digitsIn, isFull } from "./game";
import type { Drawn } from "./jobs";
import { kindOf } from "./names";
import { addressOf, cellsIn, type Saved, savedGames } from "./saved";
import { Thumbnail } from "./Thumbnail";
import { startFor } from "./useGame";

const AT_A_TIME = 24;

interface Item extends Saved {
  record: Drawn;
  cells: Cell[];
}

function stateOf({ kind, cells }: Item, fault?: string): string {
  if (kind === "draft") return t("Being typed");
  if (isFull(cells)) return fault === "" ? t("Solved") : t("Full");
  return t("{count} to go", { count: cells.filter(({ digit }) => !digit).length });
}

function Items({ items }: { items: Item[] }): JSX.Element {
  const full = items.filter(({ cells }) => isFull(cells));
  const grids = full.map(({ record: { puzzle, size }, cells }) => ({
    puzzle,
    size,
    digits: digitsIn(cells),
  }));
  const faults = useAnswer("faults", grids).result ?? [];
  const thumbnail = (item: Item): JSX.Element => {
    const { kind, slot, record, cells } = item;
    const name = record.title || kindOf(record);
    const state = stateOf(item, faults[full.indexOf(item)]);
    return (
      <Thumbnail
        key={slot.name}
        backdrop={record.backdrop}
        cells={kind === "draft" ? asGivens(cells) : cells}
        caption={name ? `${state} · ${name}` : state}
        onClick={() => go("puzzle", addressOf(item))}
      >
        <Button
          kind="quiet"
          icon="close"
          label={t("Delete this game")}
          onClick={() => confirm(t("Delete this game for good?")) && remove(slot)}
        />
      </Thumbnail>
    );
  };
  return <ul class="gallery">{items.map(thumbnail)}</ul>;
}

/** Every puzzle that was opened or typed here, until it is deleted. */
export function Shelf(): JSX.Element | null {
  useStorage(() => storedKeys().sort().join());
  const [most, setMost] = useState(AT_A_TIME);
  const saved = savedGames();
  const shown = saved.slice(0, most);
  const job = useAnswer(
    "thumbnails",
    shown.map(({ game }) => game.puzzle),
  );
  if (saved.length === 0) return null;
  const items = shown.flatMap((each, i) => {
    const record = job.result?.[i];
    return record
      ? { ...each, record, cells: cellsIn(each.game, startFor(each.kind, record)) }
      : [];
  });
  return (
    <section class="stack shelf">
      <h2>{t("Carry on")}</h2>
      <JobStatus job={job}>{t("Reading")}</JobStatus>
      {items.length > 0 && <Items items={items} />}
      {saved.length > most && (
        <Button onClick={() => setMost(most + AT_A_TIME)}>{t("Show older games")}</Button>
      )}
    </section>
  );
}
