import type { JSX } from "preact";
import { t } from "../language/translate";
import type { Sheet } from "./jobs";
import { kindOf } from "./names";

/** The setter's own words, and each rule that was read. A plain classic puzzle needs none. */
export function RulesCard({ sheet }: { sheet: Sheet }): JSX.Element | null {
  const { title, author, prose, basicRule, ruleWords } = sheet;
  if (!title && !author && !prose && !kindOf(sheet)) return null;
  return (
    <section class="card stack rules" aria-label={t("Rules")}>
      <h2>{title || t("Rules")}</h2>
      {author && <p class="muted">{t("By {author}", { author })}</p>}
      {prose && <blockquote>{prose}</blockquote>}
      <p lang="en">{basicRule}</p>
      {ruleWords.map(({ name, sentence }) => (
        <p key={name}>
          <b>{t(name)}.</b> <span lang="en">{sentence}</span>
        </p>
      ))}
    </section>
  );
}
