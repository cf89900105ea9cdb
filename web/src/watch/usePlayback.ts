import { useEffect, useState } from "preact/hooks";

/** In moves a second. */
export const SPEEDS = [1, 3, 10, 30, 100, 300, 1000, 10_000, 100_000, 1_000_000];

export interface Playback {
  /** The moves made so far, up to `length`. */
  at: number;
  length: number;
  playing: boolean;
  /** An index into `SPEEDS`. */
  gear: number;
  setGear(gear: number): void;
  /** Pauses, or plays on. From the end it plays again. */
  toggle(): void;
  /** Pauses there. */
  seek(at: number): void;
  /** The same, before the length is known. */
  open(at: number): void;
}

/** A clock that counts moves. It waits while `length` is 0, and starts afresh for a new `subject`. */
export function usePlayback(subject: string, length: number): Playback {
  const [time, setTime] = useState(0);
  const [wanted, setWanted] = useState(false);
  const [gear, setGear] = useState(3);
  const at = Math.min(Math.floor(time), length);
  const playing = wanted && at < length;

  useEffect(() => {
    setTime(0);
    setWanted(!matchMedia("(prefers-reduced-motion: reduce)").matches);
  }, [subject]);

  useEffect(() => {
    if (!playing) return;
    let before = performance.now();
    const tick = (): void => {
      // A hidden tab gets no frames, and should not leap ahead when it is shown again.
      const seconds = Math.min((performance.now() - before) / 1000, 0.25);
      before = performance.now();
      setTime((last) => last + seconds * (SPEEDS[gear] ?? 1));
      frame = requestAnimationFrame(tick);
    };
    let frame = requestAnimationFrame(tick);
    return () => cancelAnimationFrame(frame);
  }, [playing, gear]);

  const toggle = (): void => {
    if (at === length) setTime(0);
    setWanted(!playing);
  };
  const open = (to: number): void => {
    setWanted(false);
    setTime(to);
  };
  const seek = (to: number): void => open(Math.max(0, Math.min(to, length)));
  return { at, length, playing, gear, setGear, toggle, seek, open };
}
