import type { JSX } from "preact";
import { t } from "../language/translate";
import { EXAMPLES, type ExampleName } from "./examples";

function Emblem({ signs }: { signs: string }): JSX.Element {
  return (
    <span class="emblem" aria-hidden="true">
      {signs.split(" ").map((sign, i) => (
        <i key={i} class={sign.endsWith("!") ? "fault" : ""}>
          {sign.replace(/[.!]/g, "")}
        </i>
      ))}
    </span>
  );
}

interface MistakesProps {
  chosen?: string;
  onChoose(name: ExampleName): void;
}

export function Mistakes({ chosen, onChoose }: MistakesProps): JSX.Element {
  return (
    <section class="card stack">
      <div>
        <h2>{t("Try a classic mistake")}</h2>
        <p class="muted">{t("Pick one to see how it is caught. Your own code is kept.")}</p>
      </div>
      <div class="classics">
        {Object.entries(EXAMPLES).map(([name, { title, summary, emblem }]) => (
          <button
            key={name}
            type="button"
            aria-current={name === chosen}
            onClick={() => onChoose(name as ExampleName)}
          >
            <Emblem signs={emblem} />
            <span>
              <strong>{t(title)}</strong> {t(summary)}
            </span>
          </button>
        ))}
      </div>
    </section>
  );
}
