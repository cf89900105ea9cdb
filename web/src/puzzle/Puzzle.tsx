import "./puzzle.css";
import "./play.css";
import "./start.css";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useAnswer } from "../engine/useJob";
import { t } from "../language/translate";
import { type Params, replace, type ScreenProps } from "../shell/route";
import { JobStatus } from "../ui/Working";
import { Desk } from "./Desk";
import { Editor } from "./Editor";
import { emptyGrid } from "./names";
import { Start } from "./Start";
import { addressOf, savedGames, upgradeStorage } from "./saved";

upgradeStorage();

function Opened({ text, params }: { text: string; params: Params }): JSX.Element {
  const job = useAnswer("open", text);
  const sheet = job.result;
  if (job.error) return <Start text={text} problem={job.error} />;
  if (!sheet) return <JobStatus job={job}>{t("Opening the puzzle")}</JobStatus>;
  return params.view === "edit" ? <Editor sheet={sheet} /> : <Desk sheet={sheet} params={params} />;
}

/** The link holds `puzzle` and `view`. Without them, the last game goes on. */
export function Puzzle({ params }: ScreenProps): JSX.Element | null {
  const text = params.puzzle ?? (params.view === "edit" ? emptyGrid(9) : undefined);
  const last = text === undefined && params.view !== "new" ? savedGames()[0] : undefined;
  useLayoutEffect(() => {
    if (last) replace("puzzle", { ...addressOf(last), ...params });
  }, [params]);
  if (last) return null;
  if (!text || params.view === "new") return <Start />;
  return <Opened key={text} text={text} params={params} />;
}
