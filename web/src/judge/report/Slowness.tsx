// Why a program ran out of time.

import { cellsOf } from "@board/position.js";
import type { Judgement, Timing, Work } from "nonet/internal";
import type { JSX } from "preact";
import { t, tx } from "../../language/translate";
import { CLASSIC } from "../../ui/classic";
import { withCommas } from "../../ui/text";
import { Figure } from "./Boards";

function secondsOf({ kind, seconds: exact }: Timing): string {
  const seconds = exact.toFixed(exact < 10 ? 2 : 0);
  if (kind === "measured") return seconds;
  return kind === "over" ? t("over {seconds}", { seconds }) : t("about {seconds}", { seconds });
}

/** Seconds against calls, as bars. The limit is half way along. */
export function Pace({ limit, timings }: NonNullable<Judgement["pace"]>): JSX.Element {
  return (
    <table class="pace">
      <caption>{t("Your time, against the calls that plain backtracking makes")}</caption>
      <thead>
        <tr>
          <th>{t("Calls")}</th>
          <th>{t("Limit")}</th>
          <th>{t("Seconds")}</th>
        </tr>
      </thead>
      <tbody>
        {timings.map(({ kind, seconds, calls }) => (
          <tr key={calls} class={seconds < limit ? "good" : "bad"}>
            <td>{withCommas(calls)}</td>
            <td>
              <i class={kind} style={{ width: `${50 * Math.min(seconds / limit, 2)}%` }} />
            </td>
            <td>{secondsOf({ kind, seconds, calls })}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const callsOf = ({ calls, finished }: Work): string =>
  finished ? t("{calls} calls", { calls }) : t("over {calls} calls", { calls });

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
        {tx(
          "Row by row, {percent}% of the tries fall in rows {upper} and {lower}. Filling the blank with the fewest digits first takes {calls}.",
          { percent, upper: rows[0], lower: rows[1], calls: <strong>{callsOf(fewest)}</strong> },
        )}
      </p>
      <div class="evidence">
        <Figure
          cells={heated(tables)}
          caption={t("Row by row: {calls}", { calls: callsOf(tables) })}
        />
        <Figure
          cells={heated(fewest)}
          caption={t("Fewest first: {calls}", { calls: callsOf(fewest) })}
        />
      </div>
    </>
  );
}
