// What survives a reload.
import { useEffect, useState } from "preact/hooks";

/** A place in the browser's storage. Raise `version` when the shape of the value changes. */
export interface Slot<Value> {
  name: string;
  version: number;
  initial: Value;
  /** A stored value that fails this is ignored. */
  accepts(value: unknown): boolean;
}

// Each version has a key of its own, so none misreads or overwrites another's.
const keyOf = ({ name, version }: Slot<unknown>): string => `nonet.${name}.v${version}`;

/** Values that the browser refused, being full or set to store nothing. They last for the visit. */
const unsaved = new Map<string, unknown>();

export function load<Value>(slot: Slot<Value>): Value {
  if (unsaved.has(keyOf(slot))) return unsaved.get(keyOf(slot)) as Value;
  try {
    const value = JSON.parse(localStorage.getItem(keyOf(slot)) ?? "");
    return slot.accepts(value) ? value : slot.initial;
  } catch {
    return slot.initial;
  }
}

export function save<Value>(slot: Slot<Value>, value: Value): void {
  try {
    localStorage.setItem(keyOf(slot), JSON.stringify(value));
    unsaved.delete(keyOf(slot));
  } catch {
    unsaved.set(keyOf(slot), value);
  }
  dispatchEvent(new Event("saved"));
}

/** Like `useState`, with the value kept in a slot. */
export function useStored<Value>(slot: Slot<Value>): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => load(slot));
  const store = (next: Value): void => {
    setValue(next);
    save(slot, next);
  };
  return [value, store];
}

/** Whether something would be lost in a reload. */
export function useUnsaved(): boolean {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const follow = (): void => setCount(unsaved.size);
    addEventListener("saved", follow);
    return () => removeEventListener("saved", follow);
  }, []);
  return count > 0;
}
