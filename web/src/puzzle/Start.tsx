import type { JSX } from "preact";
import { t, tx } from "../language/translate";
import { linkTo } from "../shell/route";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { Generator } from "./Generator";
import { Shelf } from "./Shelf";
import { Source } from "./Source";
import { open } from "./shelve";

/** The ways to get a puzzle. `text` is that of a link which could not be read, for `problem`. */
export function Start({ text, problem }: { text?: string; problem?: string }): JSX.Element {
  return (
    <>
      <div class="intro">
        <h1>{tx("Play it, solve it, {why}", { why: <em>{t("see why")}</em> })}</h1>
        <p>{t("Any size and rules, with hints that give a reason for every step.")}</p>
      </div>
      {problem && (
        <Notice tone="bad" title={t("The puzzle of this link could not be read")}>
          {problem}
        </Notice>
      )}
      <div class="start">
        <Generator onPick={open} />
        <section class="card stack">
          <div>
            <h2>{t("Bring your own")}</h2>
            <p class="muted">
              {t("Paste almost any layout, a grid of another size, or a link to a variant.")}
            </p>
          </div>
          <Source text={text} onPick={(_, record) => open(record)}>
            <Button icon="grid" href={linkTo("puzzle", { view: "edit" })}>
              {t("Type it in")}
            </Button>
          </Source>
        </section>
      </div>
      <Shelf />
    </>
  );
}
