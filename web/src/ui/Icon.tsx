import type { JSX } from "preact";

/** Strokes on a square of 20. */
const PATHS = {
  alert: "M10 2.5a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15M10 6v4.5M10 13.6v.1",
  back: "M5 4.5v11M15.5 4.5 8 10l7.5 5.5z",
  bulb: "M7.5 14c0-2.2-2.5-3-2.5-6.3a5 5 0 0 1 10 0c0 3.3-2.5 4.1-2.5 6.3zM8.3 17.2h3.4",
  check: "m4 10.5 4 4 8-9",
  close: "m5 5 10 10M15 5 5 15",
  contrast: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14v14M12.2 4v12M14.4 5v10",
  copy: "M7.5 7.5h9v9h-9zM12.5 4.5v-1h-9v9h1",
  download: "M10 3v10M6 9.5l4 4 4-4M4 17h12",
  end: "M3.5 5l5 5-5 5M9 5l5 5-5 5M17 4.5v11",
  erase: "M7.5 4.5H17v11H7.5L2.5 10zM9.7 8l4 4M13.7 8l-4 4",
  eye: "M2 10c4-7.3 12-7.3 16 0-4 7.3-12 7.3-16 0M10 8a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  file: "M2.5 15.5v-11h5l2 2h8v9z",
  fill: "M4 5h2M9 5h2M14 5h2M4 10h2M14 10h2M9 15h2M14 15h2",
  flame:
    "M10 2.5c.5 3.5 5 5.3 5 10a5 5 0 0 1-10 0c0-1.8 1-3.2 2-4 .3 1.2.8 1.7 1.5 2 0-3 0-5.5 1.5-8",
  grid: "M3 3h14v14H3zM7.7 3v14M12.3 3v14M3 7.7h14M3 12.3h14",
  info: "M10 2.5a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15M10 14V9.5M10 6.3v.1",
  link: "m8 12 4-4M9 5.5l1.3-1.3a3.9 3.9 0 0 1 5.5 5.5L14.5 11M11 14.5l-1.3 1.3a3.9 3.9 0 0 1-5.5-5.5L5.5 9",
  marks: "M3 3h14v14H3zM7 10h.1M10 10h.1M13 10h.1",
  notes: "M3 3h14v14H3zM6.5 6.5h.1M13.5 6.5h.1M6.5 13.5h.1",
  pause: "M7 4.5v11M13 4.5v11",
  pencil: "m3.5 16.5 1-4 9-9 3 3-9 9zM11.5 5.5l3 3",
  play: "M6 4v12l10-6z",
  plus: "M10 4v12M4 10h12",
  print: "M6 7V3h8v4M6 14H3V7h14v7h-3M6 11.5h8V17H6z",
  redo: "m13 4 3.5 3.5L13 11M16 7.5H8a4.2 4.2 0 0 0 0 8.5h3",
  restart: "M4 3.5v4h4M4.3 7.3A6.4 6.4 0 1 1 3.8 11.5",
  step: "M15 4.5v11M4.5 4.5 12 10l-7.5 5.5z",
  stop: "M5 5h10v10H5z",
  undo: "M7 4 3.5 7.5 7 11M4 7.5h8a4.2 4.2 0 0 1 0 8.5H9",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
