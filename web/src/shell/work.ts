// All that is stored, as one file. Loading it adds to what is here, and replaces nothing.
import type { Problem } from "nonet/internal";
import { DESK, PROBLEMS } from "../judge/draft";
import { outputsSlot } from "../judge/useOutputs";
import { PASTED } from "../puzzle/pasted";
import { FIRST_GAMES, slotAt, takeOver } from "../puzzle/saved";
import { adopt, everything, keyOf, parse, type Slot, save } from "./storage";

const FORMAT = "nonet work";

export const backup = (): string => JSON.stringify({ format: FORMAT, stored: everything() });

/** The slots that hold writing. Any other key is a setting. */
function slotFor(key: string): Slot<unknown> | undefined {
  const outputs = (Object.keys(PROBLEMS) as Problem[]).map(outputsSlot);
  const named: Slot<unknown>[] = [DESK, PASTED, FIRST_GAMES, ...outputs];
  return slotAt(key)?.slot ?? named.find((slot) => keyOf(slot) === key);
}

function loadEntry(key: string, text: unknown): boolean {
  if (typeof text !== "string") return false;
  const slot = slotFor(key);
  if (!slot) return adopt(key, text);
  if (slot === FIRST_GAMES) return takeOver(parse(FIRST_GAMES, text) ?? []).length === 0;
  const value = parse(slot, text);
  if (value !== undefined) save(slot, value);
  return value !== undefined;
}

/** Gives the number of entries that could not be loaded, or nothing if it is no such file. */
export function loadBackup(text: string): number | undefined {
  let entries: [string, unknown][];
  try {
    const { format, stored } = JSON.parse(text);
    if (format !== FORMAT) return undefined;
    entries = Object.entries(stored);
  } catch {
    return undefined;
  }
  return entries.filter(([key, value]) => !loadEntry(key, value)).length;
}
