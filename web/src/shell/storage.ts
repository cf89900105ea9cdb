// What survives a reload. Nothing that a person wrote is lost, by three rules: every tab follows
// the others; a write is merged with whatever its writer had not seen; and nothing is evicted.
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** A place in the browser's storage. Raise `version` when the shape of the value changes. */
export interface Slot<Value> {
  name: string;
  version: number;
  initial: Value;
  /** A stored value that fails this is not used, and is set aside before it is written over. */
  accepts(value: unknown): boolean;
  /** Keeps what was written in both. A mere setting needs none: the last choice wins. */
  merge?(incoming: Value, stored: Value): Value;
}

const PREFIX = "nonet.";
const CHANGED = "nonet-stored";

// Each version has a key of its own, so none misreads or overwrites another's.
export const keyOf = ({ name, version }: Slot<unknown>): string => `${PREFIX}${name}.v${version}`;

/** Each key's text when it was last read, and its value. */
const known = new Map<string, { text: string | null; value: unknown }>();
/** Keys that the browser refused, being full or set to store nothing. They last for the visit. */
const unsaved = new Set<string>();

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

const textAt = (key: string): string | null => attempt(() => localStorage.getItem(key)) ?? null;

export function parse<Value>(slot: Slot<Value>, text: string | null): Value | undefined {
  return attempt(() => {
    const value = JSON.parse(text ?? "");
    return slot.accepts(value) ? value : undefined;
  });
}

const merged = <Value>(slot: Slot<Value>, incoming: Value, stored: Value): Value =>
  slot.merge ? slot.merge(incoming, stored) : incoming;

/** The same object for as long as the stored value stays the same. */
export function load<Value>(slot: Slot<Value>): Value {
  const key = keyOf(slot);
  const text = textAt(key);
  const last = known.get(key);
  if (last?.text === text) return last.value as Value;
  const stored = parse(slot, text) ?? slot.initial;
  const value = unsaved.has(key) ? merged(slot, last?.value as Value, stored) : stored;
  known.set(key, { text, value });
  return value;
}

/** Stores a value that was made from `seen`, and gives what is stored after any merge. */
export function save<Value>(slot: Slot<Value>, incoming: Value, seen?: Value): Value {
  const key = keyOf(slot);
  const stored = load(slot);
  const value = stored === seen ? incoming : merged(slot, incoming, stored);
  try {
    const before = textAt(key);
    const damaged = before !== null && slot.merge && parse(slot, before) === undefined;
    if (damaged) localStorage.setItem(`${key}.damaged.${Date.now()}`, before);
    localStorage.setItem(key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.add(key);
  }
  known.set(key, { text: textAt(key), value });
  dispatchEvent(new Event(CHANGED));
  return value;
}

/** Only for what a person asks to delete, and what has been stored in another slot. */
export function remove(slot: Slot<unknown>): void {
  const key = keyOf(slot);
  attempt(() => localStorage.removeItem(key));
  unsaved.delete(key);
  known.delete(key);
  dispatchEvent(new Event(CHANGED));
}

export function storedKeys(): string[] {
  const keys = new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...unsaved]);
  return [...keys].filter((key) => key.startsWith(PREFIX));
}

/** The text under each key, with what the browser refused. */
export function everything(): Record<string, string> {
  const textOf = (key: string): string =>
    unsaved.has(key) ? JSON.stringify(known.get(key)?.value) : (textAt(key) ?? "");
  return Object.fromEntries(storedKeys().map((key) => [key, textOf(key)]));
}

/** Stores a text of `everything` unless its key is taken, and says whether the key then has one. */
export function adopt(key: string, text: string): boolean {
  if (!key.startsWith(PREFIX)) return false;
  if (textAt(key) === null) attempt(() => localStorage.setItem(key, text));
  dispatchEvent(new Event(CHANGED));
  return textAt(key) !== null;
}

/** Whether something would be lost in a reload. */
export const hasUnsaved = (): boolean => unsaved.size > 0;

/** Renders again whenever what `read` gives has changed, in this tab or in another. */
export function useStorage<Value>(read: () => Value): Value {
  const value = read();
  const [, render] = useState({});
  useLayoutEffect(() => {
    const follow = (): void => {
      if (read() !== value) render({});
    };
    // A tab that was asleep has missed the others' events.
    const events = [CHANGED, "storage", "pageshow", "focus"];
    for (const event of events) addEventListener(event, follow);
    follow();
    return () => {
      for (const event of events) removeEventListener(event, follow);
    };
  });
  return value;
}

/** Like `useState`, with the value kept in a slot. */
export function useStored<Value>(slot: Slot<Value>): [Value, (value: Value) => void] {
  const value = useStorage(() => load(slot));
  const seen = useRef(value);
  seen.current = value;
  const store = (next: Value): void => {
    seen.current = save(slot, next, seen.current);
  };
  return [value, store];
}

export const useUnsaved = (): boolean => useStorage(hasUnsaved);
