import type { Slot } from "../shell/storage";

/** Text in the box for puzzles that has not been opened as one. */
export const PASTED: Slot<string> = {
  name: "pasted",
  version: 1,
  initial: "",
  accepts: (value) => typeof value === "string",
  merge: (incoming, stored) => (incoming.includes(stored) ? incoming : `${incoming}\n${stored}`),
};
