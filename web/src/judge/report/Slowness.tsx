// Why a program ran out of time.
import { cellsOf } from "@board/position.js";
import type { Judgement, Work } from "nonet/internal";
import type { JSX } from "preact";
import { CLASSIC } from "../../ui/classic";
import { counted, withCommas } from "../../ui/text";
import { Figure } from "./Boards";

const PREFIXES = { measured: "", over: "over ", projected: "about " };

/** Seconds against calls, as bars. The limit is half way along. */
export function Pace({ limit, timings }: NonNullable<Judgement["pace"]>): JSX.Element {
  return (
    <table class="pace">
      <caption>Your time, against the calls that plain backtracking makes</caption>
      <thead>
        <tr>
          <th>Calls</th>
          <th>Limit</th>
          <th>Seconds</th>
        </tr>
      </thead>
      <tbody>
        {timings.map(({ kind, seconds, calls }) => (
          <tr key={calls} class={seconds < limit ? "good" : "bad"}>
            <td>{withCommas(calls)}</td>
            <td>
              <i class={kind} style={{ width: `${50 * Math.min(seconds / limit, 2)}%` }} />
            </td>
            <td>{PREFIXES[kind] + seconds.toFixed(seconds < 10 ? 2 : 0)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const callsOf = ({ calls, finished }: Work): string =>
  `${finished ? "" : "over "}${counted(calls, "call")}`;

/** Where two orders of search spend their tries, on one scale. */
export function Comparison(comparison: NonNullable<Judgement["comparison"]>): JSX.Element {
  const { puzzle, tables, fewest, hottest_rows: rows, percent } = comparison;
  const hottest = Math.max(...tables.heat, ...fewest.heat);
  const heated = ({ heat }: Work) =>
    cellsOf(CLASSIC, puzzle).map((cell, i) => ({
      ...cell,
      heat: Math.sqrt((heat[i] ?? 0) / hottest),
    }));
  return (
    <>
      <p>
        Row by row, {percent}% of the tries fall in rows {rows[0]} and {rows[1]}. Filling the blank
        with the fewest digits first takes <strong>{callsOf(fewest)}</strong>.
      </p>
      <div class="evidence">
        <Figure cells={heated(tables)} caption={`Row by row: ${callsOf(tables)}`} />
        <Figure cells={heated(fewest)} caption={`Fewest first: ${callsOf(fewest)}`} />
      </div>
    </>
  );
}
