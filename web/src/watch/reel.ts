import type { Moment, Trace } from "nonet/internal";

export interface Frame extends Moment {
  /** That of the last move. */
  cell?: number;
  /** Absent while the method goes on. */
  ending?: Trace["ending"];
}

export const lastFrame = ({ end, ending }: Trace): Frame => ({ ...end, ending });

/** Plays the moves of a trace, to show where its method stood after any number of them. */
export class Reel {
  #at = Number.POSITIVE_INFINITY;
  #grid: string[] = [];
  #heat: number[] = [];

  constructor(readonly trace: Trace) {}

  /** The moves, and one more frame for the ending. */
  get length(): number {
    return this.trace.moves.length + 1;
  }

  frame(at: number): Frame {
    const { start, moves, calls, inspected } = this.trace;
    if (at >= this.length) return lastFrame(this.trace);
    if (at < this.#at) [this.#at, this.#grid, this.#heat] = [0, [...start.grid], [...start.heat]];
    for (const move of moves.slice(this.#at, at)) this.#play(Math.floor(move / 10), move % 10);
    this.#at = at;
    return {
      moves: at,
      grid: this.#grid.join(""),
      heat: [...this.#heat],
      calls: calls[at - 1] ?? 0,
      inspected: inspected[at - 1] ?? 0,
      cell: at > 0 ? Math.floor((moves[at - 1] ?? 0) / 10) : undefined,
    };
  }

  #play(cell: number, digit: number): void {
    this.#grid[cell] = ".123456789".charAt(digit);
    if (digit) this.#heat[cell] = (this.#heat[cell] ?? 0) + 1;
  }
}
