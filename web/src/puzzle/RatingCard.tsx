import type { Rating } from "nonet";
import type { JSX } from "preact";
import { useAnswer } from "../engine/useJob";
import { t } from "../language/translate";
import type { Subject } from "./jobs";
import { BAND_NAMES } from "./names";

export const figureOf = ({ rating = 0, at_least }: Rating): string =>
  rating.toFixed(1) + (at_least ? "+" : "");

/** The top of the scale of Sudoku Explainer. */
const HIGHEST = 12;

export function RatingCard(props: { subject: Subject; rating: Rating }): JSX.Element | null {
  const { subject, rating } = props;
  const { band, technique = "", counts = {} } = rating;
  const players = useAnswer("hardestForPlayers", subject).result;
  if (!rating.rating || !band) return null;
  return (
    <section class="card stack rating" aria-label={t("Rating")}>
      <div class="rating-top">
        <b>{figureOf(rating)}</b>
        <div>
          <h2>{t(BAND_NAMES[band])}</h2>
          <p class="muted small">{t("Hardest step: {technique}", { technique })}</p>
        </div>
      </div>
      <div class="scale" style={{ "--share": (rating.rating - 1) / (HIGHEST - 1) }}>
        <span>1</span>
        <span>{t("The scale of Sudoku Explainer")}</span>
        <span>{HIGHEST}</span>
      </div>
      {players && players !== technique && !rating.at_least && (
        <p class="small">
          {t(
            "In hints, the hardest step is {technique}. They use the patterns that players know by name, and the scale has only some of those.",
            { technique: players },
          )}
        </p>
      )}
      <ul class="counts" aria-label={t("Steps by technique")}>
        {Object.entries(counts).map(([name, count]) => (
          <li key={name}>
            {name} <b>{count}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}
