import type { Problem } from "nonet/internal";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t, translated, tx } from "../language/translate";
import { replace, type ScreenProps } from "../shell/route";
import { useStored } from "../shell/storage";
import { Choice, Select } from "../ui/Choice";
import { Bench } from "./Bench";
import { ByHand } from "./ByHand";
import {
  DESK,
  type Desk,
  LANGUAGES,
  LIMITS,
  type Limit,
  linked,
  NATIVE_LIMIT,
  PROBLEMS,
  withDraft,
  withSettings,
} from "./draft";
import "./judge.css";
import "./editor.css";
import "./report/report.css";

export function Judge({ params }: ScreenProps): JSX.Element {
  const [desk, setDesk] = useStored(DESK);
  const [nativeLimit, setNativeLimit] = useStored(NATIVE_LIMIT);
  const { language, problem } = desk;
  const native = language === "c" || language === "cpp";
  const limit = native ? nativeLimit : desk.limit;
  const change = (settings: Partial<Desk>): void => setDesk(withSettings(desk, settings));

  // Code from a link is only put in the editor. The address forgets it, so a reload keeps any edits.
  useLayoutEffect(() => {
    const draft = linked(params);
    if (!draft) return;
    setDesk(withDraft(desk, draft));
    replace("judge");
  }, [params]);

  return (
    <>
      <div class="judge-head">
        <div class="intro">
          <h1>{tx("Why does my solver {fail}?", { fail: <em>{t("heading|fail")}</em> })}</h1>
          <p>
            {t(
              "Paste your Sudoku solver. Get a verdict, a small puzzle that breaks it, and the likely mistake.",
            )}
          </p>
        </div>
        <div class="judge-settings">
          <Choice
            label={t("Language")}
            options={LANGUAGES}
            value={language}
            onChange={(language) => change({ language })}
          />
          <Select<Problem>
            label={t("Problem")}
            options={translated(PROBLEMS)}
            value={problem}
            onChange={(problem) => change({ problem })}
          />
          {language !== "other" && (
            <Select<Limit>
              label={t("Time limit")}
              options={translated(LIMITS)}
              value={limit}
              onChange={(limit) => (native ? setNativeLimit(limit) : change({ limit }))}
            />
          )}
        </div>
      </div>
      {language === "other" ? (
        <ByHand key={problem} problem={problem} />
      ) : (
        <Bench desk={desk} language={language} seconds={Number(limit)} onChange={setDesk} />
      )}
    </>
  );
}
