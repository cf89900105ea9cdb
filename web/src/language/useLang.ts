import { useEffect, useState } from "preact/hooks";
import { type Params, replace, type Screen } from "../shell/route";
import { type Slot, useStored } from "../shell/storage";
import { type Lang, lang, speak } from "./translate";

const isLang = (value: unknown): value is Lang => value === "en" || value === "ko";

/** Empty while the language follows the browser. */
const CHOSEN: Slot<Lang | ""> = { name: "lang", version: 1, initial: "", accepts: isLang };

const browserLang = (): Lang => (/^ko\b/.test(navigator.language) ? "ko" : "en");

/**
 * The language that is shown, once its catalogue is here, and a way to choose another. A link's
 * `lang` counts as a choice, so it lasts from screen to screen.
 */
export function useLang(screen: Screen, params: Params): [Lang | undefined, (lang: Lang) => void] {
  const [chosen, setChosen] = useStored(CHOSEN);
  const [shown, setShown] = useState<Lang>();
  const linked = isLang(params.lang) ? params.lang : undefined;
  const wanted = linked ?? (chosen || browserLang());

  useEffect(() => {
    if (linked) setChosen(linked);
  }, [linked]);

  useEffect(() => {
    // Without its catalogue, the site stays in the language that it has.
    speak(wanted)
      .catch(console.error)
      .then(() => {
        document.documentElement.lang = lang();
        setShown(lang());
      });
  }, [wanted]);

  const choose = (next: Lang): void => {
    setChosen(next);
    if (linked) replace(screen, { ...params, lang: next });
  };
  return [shown, choose];
}
