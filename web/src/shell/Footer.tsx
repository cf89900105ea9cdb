import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../language/translate";
import { Button, FileButton } from "../ui/Button";
import { download } from "../ui/download";
import { Notice, type Tone } from "../ui/Notice";
import { backup, loadBackup } from "./work";

export function SaveWork(): JSX.Element {
  return (
    <Button kind="quiet" icon="download" onClick={() => download("nonet-work.json", backup())}>
      {t("Save my work to a file")}
    </Button>
  );
}

function outcomeOf(failed?: number): { tone: Tone; words: string } {
  if (failed === undefined) {
    return { tone: "bad", words: t("That is not a file of saved work. Nothing was changed.") };
  }
  if (failed > 0) {
    const words = t("Loaded, but for entries that are damaged or did not fit: {failed}.", {
      failed,
    });
    return { tone: "warn", words };
  }
  return { tone: "good", words: t("Loaded. Its games and code were added to those here.") };
}

export function Footer(): JSX.Element {
  const [outcome, setOutcome] = useState<ReturnType<typeof outcomeOf>>();
  const load = async (file: File): Promise<void> =>
    setOutcome(outcomeOf(loadBackup(await file.text().catch(() => ""))));
  return (
    <footer class="colophon stack">
      {outcome && <Notice tone={outcome.tone}>{outcome.words}</Notice>}
      <div class="row spread">
        {t("Everything runs on this device, and nothing that you type leaves it.")}
        <div class="row">
          <SaveWork />
          <FileButton kind="quiet" onFile={load}>
            {t("Load saved work")}
          </FileButton>
        </div>
      </div>
    </footer>
  );
}
