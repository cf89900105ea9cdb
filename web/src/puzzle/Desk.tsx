import type { Rating } from "nonet";
import type { Diagnosis } from "nonet/internal";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useAnswer } from "../engine/useJob";
import { phrase, t, translated } from "../language/translate";
import { linkTo, type Params, replace } from "../shell/route";
import { Board } from "../ui/Board";
import { Button } from "../ui/Button";
import { Choice, optionOf } from "../ui/Choice";
import { CopyButton } from "../ui/CopyButton";
import { Notice } from "../ui/Notice";
import { JobStatus } from "../ui/Working";
import { Bench } from "./Bench";
import { Explain, STYLES } from "./Explain";
import { startOf } from "./game";
import type { Sheet, Subject } from "./jobs";
import { BAND_NAMES, kindOf } from "./names";
import { Play } from "./Play";
import { PrintDialog } from "./PrintDialog";
import { figureOf } from "./RatingCard";
import { Solve } from "./Solve";
import { deskShape } from "./shape";
import { shelve } from "./shelve";
import { harmlessReason, VerdictNotice, withDiagnosis } from "./Verdict";

const VIEWS = {
  play: phrase("view|Play"),
  solve: phrase("view|Solve"),
  explain: phrase("view|Explain"),
  bench: phrase("view|Bench"),
};

function Heading({ sheet, rating }: { sheet: Sheet; rating?: Rating }): JSX.Element {
  const name = sheet.title || kindOf(sheet);
  const band = rating?.band && t(BAND_NAMES[rating.band]);
  return (
    <div class="heading">
      <h1>{name || band || t("Puzzle")}</h1>
      {rating && band && (
        <span class="tag info" title={t("Its rating")}>
          {name && <span class="band">{band} </span>}
          {figureOf(rating)}
        </span>
      )}
    </div>
  );
}

function Actions({ sheet, params }: { sheet: Sheet; params: Params }): JSX.Element {
  const [printing, setPrinting] = useState(false);
  const link = new URL(linkTo("puzzle", { ...params, puzzle: sheet.puzzle }), location.href);
  return (
    <div class="actions">
      <CopyButton icon="link" label={t("Copy a link to this puzzle")} text={link.href} />
      <Button icon="print" label={t("Print")} onClick={() => setPrinting(true)} />
      <Button icon="plus" href={linkTo("puzzle", { view: "new" })}>
        {t("puzzle|New")}
      </Button>
      {printing && <PrintDialog records={[sheet]} onClose={() => setPrinting(false)} />}
    </div>
  );
}

/** Says that a puzzle has not exactly one solution, and gives none of them away. */
function Faulty({ diagnosis, params }: { diagnosis: Diagnosis; params: Params }): JSX.Element {
  return (
    <VerdictNotice verdict={diagnosis.verdict}>
      <p>{harmlessReason(diagnosis) || t("Is a given or a clue missing?")}</p>
      <a href={linkTo("puzzle", { ...params, view: "bench" })}>{t("Examine it on the bench")}</a>
    </VerdictNotice>
  );
}

/** Without `onIgnore`, the answers are already by the rules that were read. */
function Unread({ what, onIgnore }: { what: string; onIgnore?(): void }): JSX.Element {
  const unread = <p>{t("Not read: {what}", { what })}</p>;
  if (!onIgnore) {
    return (
      <Notice tone="info" title={t("This is by the rules that were read")}>
        {unread}
      </Notice>
    );
  }
  return (
    <Notice tone="bad" title={t("It may have a rule that no solver can read")}>
      <p>{t("The rules that were read do not lead to the setter’s one solution.")}</p>
      {unread}
      <Button onClick={onIgnore}>{t("Answer by the rules that were read")}</Button>
    </Notice>
  );
}

/** One puzzle of any size and rules, and all that can be done with it. The link holds the view. */
export function Desk({ sheet, params }: { sheet: Sheet; params: Params }): JSX.Element {
  const { puzzle, size, passedOver, backdrop } = sheet;
  const view = optionOf(VIEWS, params.view) ?? "play";
  const style = optionOf(STYLES, params.style) ?? "players";
  const answers = view === "solve" || view === "explain";
  const nested = answers && params.nested === "on";
  const ignoreProse = params.prose === "ignore";
  const show = (change: Params): void => replace("puzzle", { ...params, ...change });
  useLayoutEffect(() => shelve(sheet), [sheet]);

  const subject: Subject = { puzzle, size, ignoreProse };
  const checking = useAnswer("verdict", subject, passedOver);
  const rating = useAnswer("rate", subject, nested);
  const diagnosis = checking.result ?? undefined;
  const refused = checking.result === null;
  const unique = diagnosis?.verdict === "unique";

  const caveat = (refused || (ignoreProse && passedOver)) && (
    <Unread what={passedOver} onIgnore={refused ? () => show({ prose: "ignore" }) : undefined} />
  );
  const fault = diagnosis && !unique && <Faulty diagnosis={diagnosis} params={params} />;
  const hasAnswer = view === "solve" ? !!diagnosis : unique;
  return (
    <>
      <div class="desk-top">
        <Heading sheet={sheet} rating={rating.result} />
        {/* Links, since arrow keys in a group of radio buttons would pass through the solution. */}
        <nav class="choice views" aria-label={t("View")}>
          {Object.entries(VIEWS).map(([name, words]) => (
            <a
              key={name}
              href={linkTo("puzzle", { ...params, view: name })}
              aria-current={name === view ? "page" : undefined}
            >
              {t(words)}
            </a>
          ))}
        </nav>
        {view === "explain" && unique && (
          <Choice
            label={t("Style")}
            options={translated(STYLES)}
            value={style}
            onChange={(next) => show({ style: next, step: undefined })}
          />
        )}
        <Actions sheet={sheet} params={params} />
      </div>
      {answers && caveat}
      {answers && rating.result?.at_least && sheet.classic && !nested && (
        <Notice tone="info">
          <div class="row spread">
            {t("This puzzle needs nested chains, which can take minutes to find.")}
            <Button onClick={() => show({ nested: "on" })}>{t("Find them")}</Button>
          </div>
        </Notice>
      )}
      {view === "play" && (
        <Play sheet={sheet} subject={subject}>
          {caveat}
          {fault}
        </Play>
      )}
      {view === "solve" && diagnosis && (
        <Solve sheet={sheet} subject={subject} diagnosis={diagnosis} rating={rating} />
      )}
      {view === "explain" && unique && (
        <Explain
          subject={subject}
          backdrop={backdrop}
          style={style}
          nested={nested}
          at={Math.max(0, (Number.parseInt(params.step ?? "", 10) || 1) - 1)}
          onStep={(at) => show({ step: `${at + 1}` })}
        />
      )}
      {answers && !hasAnswer && (
        <div class="desk" style={deskShape(backdrop)}>
          <Board
            label={t("The puzzle")}
            backdrop={backdrop}
            cells={diagnosis ? withDiagnosis(startOf(sheet), diagnosis) : startOf(sheet)}
            axes={!!diagnosis}
          />
          <div class="stack side">
            <JobStatus job={checking}>{t("Checking it")}</JobStatus>
            {fault}
          </div>
        </div>
      )}
      {view === "bench" && <Bench sheet={sheet} params={params} onChange={show} />}
    </>
  );
}
