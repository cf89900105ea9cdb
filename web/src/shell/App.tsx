import type { ComponentType, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../language/translate";
import { useLang } from "../language/useLang";
import { Notice } from "../ui/Notice";
import { Footer, SaveWork } from "./Footer";
import { Header, TITLES } from "./Header";
import { type Screen, type ScreenProps, useRoute } from "./route";
import { useUnsaved } from "./storage";

type View = ComponentType<ScreenProps>;

// A screen is fetched when it is first opened.
const LOADERS: Record<Screen, () => Promise<View>> = {
  judge: async () => (await import("../judge/Judge")).Judge,
  watch: async () => (await import("../watch/Watch")).Watch,
  puzzle: async () => (await import("../puzzle/Puzzle")).Puzzle,
};

function Missing(): JSX.Element {
  return (
    <Notice tone="bad">{t("This screen could not be fetched. Reload when you are online.")}</Notice>
  );
}

export function App(): JSX.Element | null {
  const { screen, params } = useRoute();
  const [views, setViews] = useState<Partial<Record<Screen, View>>>({});
  const main = useRef<HTMLElement>(null);
  const unsaved = useUnsaved();
  const [lang, setLang] = useLang(screen, params);

  useEffect(() => {
    document.title = `${t(TITLES[screen])} · nonet`;
  }, [screen, lang]);

  useEffect(() => {
    scrollTo(0, 0);
    LOADERS[screen]()
      .catch(() => Missing)
      .then((view) => setViews((known) => ({ ...known, [screen]: view })));
  }, [screen]);

  // A link that was followed may be gone, and the keyboard's place with it.
  const first = useRef(location.hash);
  useEffect(() => {
    if (location.hash === first.current) return;
    first.current = "";
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, [params]);

  if (!lang) return null;
  const Shown = views[screen];
  return (
    <>
      <button type="button" class="button skip" onClick={() => main.current?.focus()}>
        {t("Skip to the content")}
      </button>
      <Header screen={screen} onLang={setLang} />
      <main ref={main} tabIndex={-1} aria-label={t(TITLES[screen])} aria-busy={!Shown}>
        {unsaved && (
          <Notice tone="warn">
            <div class="row spread">
              {t("This browser is full or stores nothing, so a reload loses your work.")}
              <SaveWork />
            </div>
          </Notice>
        )}
        {Shown && <Shown params={params} />}
      </main>
      <Footer />
    </>
  );
}
