import { frameOf } from "@board/board.js";
import type { Backdrop } from "@board/position.js";

const MOST_ACROSS = 9;

/** What the desk's layout depends on. The keys lie in rows across a phone, and else in a square. */
export function deskShape(backdrop: Backdrop): Record<string, number> {
  const { side } = backdrop;
  const { width, height } = frameOf(backdrop);
  const rows = Math.ceil(side / MOST_ACROSS);
  return {
    "--aspect": width / height,
    "--rows": rows,
    "--across": Math.ceil(side / rows),
    "--square": side > 4 ? Math.ceil(side / 3) : side,
  };
}
