import type { Rating } from "nonet";
import type { JSX } from "preact";
import { capitalised } from "../ui/text";

export const figureOf = ({ rating = 0, at_least }: Rating): string =>
  rating.toFixed(1) + (at_least ? "+" : "");

/** The top of the scale of Sudoku Explainer. */
const HIGHEST = 12;

export function RatingCard({ rating }: { rating: Rating }): JSX.Element | null {
  const { band = "", technique, counts = {} } = rating;
  if (!rating.rating) return null;
  return (
    <section class="card stack rating" aria-label="Rating">
      <div class="rating-top">
        <b>{figureOf(rating)}</b>
        <div>
          <h2>{capitalised(band)}</h2>
          <p class="muted small">Hardest step: {technique}</p>
        </div>
      </div>
      <div class="scale" style={{ "--share": (rating.rating - 1) / (HIGHEST - 1) }}>
        <span>1</span>
        <span>The scale of Sudoku Explainer</span>
        <span>{HIGHEST}</span>
      </div>
      <ul class="counts" aria-label="Steps by technique">
        {Object.entries(counts).map(([name, count]) => (
          <li key={name}>
            {name} <b>{count}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}
