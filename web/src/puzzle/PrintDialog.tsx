import type { ConvertOptions } from "nonet";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useAnswer } from "../engine/useJob";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { download } from "../ui/download";
import { counted } from "../ui/text";
import { JobStatus } from "../ui/Working";

const PER_PAGE = { 1: "1 a page", 2: "2", 4: "4", 6: "6" };

/** Shows the sheets of `--to html`, to print or to save. */
export function PrintDialog(props: { puzzles: string[]; onClose(): void }): JSX.Element {
  const [perPage, setPerPage] = useState(props.puzzles.length === 1 ? "1" : "4");
  const options = { to: "html", perPage: Number(perPage) } as ConvertOptions;
  const job = useAnswer("convert", props.puzzles, options);
  const frame = useRef<HTMLIFrameElement>(null);
  const sheets = job.result;
  return (
    <Dialog title={`Print ${counted(props.puzzles.length, "puzzle")}`} onClose={props.onClose}>
      <div class="preview">
        {sheets && (
          <iframe
            ref={frame}
            title="The sheets"
            sandbox="allow-same-origin allow-modals"
            srcdoc={sheets}
          />
        )}
      </div>
      <JobStatus job={job}>Drawing the sheets</JobStatus>
      <div class="row spread">
        <Choice<string>
          label="Puzzles on a page"
          options={PER_PAGE}
          value={perPage}
          onChange={setPerPage}
        />
        <div class="row">
          <Button
            icon="download"
            disabled={!sheets}
            onClick={() => download("sudoku.html", sheets ?? "")}
          >
            Save
          </Button>
          <Button
            kind="primary"
            icon="print"
            disabled={!sheets}
            onClick={() => frame.current?.contentWindow?.print()}
          >
            Print
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
