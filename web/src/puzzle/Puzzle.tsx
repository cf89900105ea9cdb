import "./puzzle.css";
import "./play.css";
import "./start.css";
import type { JSX } from "preact";
import { useAnswer } from "../engine/useJob";
import type { Params, ScreenProps } from "../shell/route";
import { load } from "../shell/storage";
import { JobStatus } from "../ui/Working";
import { Desk } from "./Desk";
import { Editor, EMPTY } from "./Editor";
import { GAMES } from "./game";
import { Start } from "./Start";
import { VariantDesk } from "./VariantDesk";

function Opened({ text, params }: { text: string; params: Params }): JSX.Element {
  const job = useAnswer("open", text);
  if (job.error) return <Start text={text} problem={job.error} />;
  if (!job.result) return <JobStatus job={job}>Opening the puzzle</JobStatus>;
  if ("variant" in job.result) return <VariantDesk variant={job.result.variant} />;
  const { study } = job.result;
  if (params.view === "edit") return <Editor start={study.givens} />;
  return <Desk study={study} params={params} />;
}

/** The link holds `puzzle` and `view`. Without them, the last game goes on. */
export function Puzzle({ params }: ScreenProps): JSX.Element {
  const text = params.puzzle ?? (params.view === "edit" ? EMPTY : load(GAMES)[0]?.puzzle);
  if (!text || params.view === "new") return <Start />;
  return <Opened key={text} text={text} params={params} />;
}
