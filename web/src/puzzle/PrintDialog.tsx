import type { PuzzleRecord } from "nonet/internal";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAnswer } from "../engine/useJob";
import { t } from "../language/translate";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { download } from "../ui/download";
import { JobStatus } from "../ui/Working";
import { legendOf } from "./keys";

/** Shows the sheets of `--to html`, to print or to save. */
export function PrintDialog(props: { records: PuzzleRecord[]; onClose(): void }): JSX.Element {
  const { records, onClose } = props;
  const count = records.length;
  const [perPage, setPerPage] = useState(count === 1 ? "1" : "4");
  const job = useAnswer(
    "sheets",
    records.map(({ puzzle, size }) => ({ puzzle, size })),
    Number(perPage),
  );
  const frame = useRef<HTMLIFrameElement>(null);
  const sheets = job.result;
  const print = (): void => frame.current?.contentWindow?.print();

  // The browser's own shortcut would print this dialog.
  const hear = (event: KeyboardEvent): void => {
    if (!(event.ctrlKey || event.metaKey) || legendOf(event) !== "P") return;
    event.preventDefault();
    print();
  };
  useLayoutEffect(() => {
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  }, []);

  return (
    <Dialog
      title={count === 1 ? t("Print the puzzle") : t("Print {count} puzzles", { count })}
      onClose={onClose}
    >
      <div class="preview">
        {sheets && (
          <iframe
            ref={frame}
            title={t("The sheets")}
            sandbox="allow-same-origin allow-modals"
            srcdoc={sheets}
            onLoad={() => frame.current?.contentWindow?.addEventListener("keydown", hear)}
          />
        )}
      </div>
      <JobStatus job={job}>{t("Drawing the sheets")}</JobStatus>
      <div class="row spread">
        <Choice<string>
          label={t("Puzzles on a page")}
          options={{ 1: t("1 a page"), 2: "2", 4: "4", 6: "6" }}
          value={perPage}
          onChange={setPerPage}
        />
        <div class="row">
          <Button
            icon="download"
            disabled={!sheets}
            onClick={() => download("sudoku.html", sheets ?? "")}
          >
            {t("Save")}
          </Button>
          <Button kind="primary" icon="print" disabled={!sheets} onClick={print}>
            {t("Print")}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
